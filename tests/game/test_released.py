"""The rule books and the fights that releases have kept and exported."""

import gzip
import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

import game
from game import documents
from game.combat.registry import rule_set
from game.dice import Dice
from game.scenarios import files as scenario_files
from game.scenarios.schema import WrittenFighter
from tests.support.fights import BOOK
from tests.support.migrations import format_5, migrated_book

DUMP = Path(__file__).parents[1] / "slow" / "e2e" / "released" / "format-1.sql.gz"

# Written by the engine of format 4: a fight for each rule that format 5 corrects, and some at
# random. Each has its export, and for each round the inputs, events, telling and state.
FORMAT_4 = json.loads(
    gzip.decompress((Path(__file__).parent / "released" / "fights-format-4.json.gz").read_bytes())
)
each_of_format_4 = pytest.mark.parametrize("kept", FORMAT_4["fights"], ids=lambda one: one["name"])


@cache
def rows(query):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress(DUMP.read_bytes()).decode())
        return database.execute(query).fetchall()


def first_book():
    [(book,)] = rows("SELECT book FROM records_rulebookversion")
    return json.loads(book)


def test_an_old_book_keeps_its_own_figures_and_takes_the_rest_from_the_shipped_one():
    old = first_book()
    old["luck"]["cap"] = 17
    book = migrated_book(old)
    assert (old["format"], book.format, book.luck.cap) == (1, 5, 17)
    assert (book.armour, book.luck.on_damage) == (BOOK.armour, BOOK.luck.on_damage)


def test_rules_that_work_unasked_stay_off_under_an_old_book():
    options = migrated_book(first_book()).options
    assert (options.study, options.waking, options.counterattacks) == (False, False, True)


def test_a_book_that_lacks_nothing_is_left_as_it_is():
    assert migrated_book(json.loads(BOOK.model_dump_json())) == BOOK


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_kept_fight_plays_again_to_the_same_events_and_state(number):
    rules = rule_set(book=migrated_book(first_book()))

    def entrant(written):
        return WrittenFighter.model_validate(written).entrant(rules.book)

    [(seed, cast, state)] = rows(
        f"SELECT seed, fighters, state FROM records_fightrecord WHERE id = {number}"
    )
    fight = rules.begin([entrant(one) for one in json.loads(cast)])
    steps = rows(
        f"SELECT inputs, events FROM records_fightstep WHERE fight_id = {number} ORDER BY id"
    )
    for inputs, kept in (map(json.loads, step) for step in steps):
        if "joins" in inputs:
            [newcomer] = inputs["joins"]
            fight, events = rules.join(fight, entrant(newcomer))
        else:
            orders = {name: rules.parse(fight, name, one) for name, one in inputs["orders"].items()}
            fight, events = rules.resolve(fight, orders, Dice(seed, fight.round))
        assert events == kept
    kept = rules.load(format_5.upgraded_fight(json.loads(state)))
    assert rules.report(kept) == rules.report(fight)
    assert all(one.gone != one.active for one in kept.fighters.values())


@cache
def rules_of_format_4():
    return rule_set(book=migrated_book(FORMAT_4["book"]))


def replayed(text, tmp_path):
    (path := tmp_path / "fight.yaml").write_text(text)
    return game.replay(path)


def events_of(kept):
    return [event for step in kept["steps"] for event in step["events"]]


def fought(replay):
    return [event for event in replay.events if event["event"] != "fighter"]


@each_of_format_4
def test_a_finished_fight_reads_as_it_was_told(kept):
    rules = rules_of_format_4()
    for step in kept["steps"]:
        fight, events = rules.load(step["state"]), step["events"]
        lines = (
            *rules.narration.story(fight, events).told(None),
            *rules.narration.explain(events, None),
        )
        assert [line.text for line in lines] == step["told"]


@each_of_format_4
def test_a_fight_that_was_going_on_goes_on_by_its_own_rules_from_any_round(kept):
    rules, states = rules_of_format_4(), [kept["begun"], *(one["state"] for one in kept["steps"])]
    for state, step in zip(states, kept["steps"], strict=False):
        fight, typed = rules.load(state), step["inputs"]["orders"]
        orders = {name: rules.parse(fight, name, text) for name, text in typed.items()}
        after, events = rules.resolve(fight, orders, Dice(kept["seed"], fight.round))
        assert (after, events) == (rules.load(step["state"]), step["events"])


@each_of_format_4
def test_an_export_that_names_no_format_plays_as_it_was_fought(kept, tmp_path):
    replay = replayed(kept["export"], tmp_path)
    assert (replay.failures, fought(replay)) == ([], events_of(kept))


@pytest.mark.parametrize(
    "name", ["twin-toss", "twin-weapon", "brawler", "pinned", "distraction", "wimpy"]
)
def test_an_export_that_is_given_this_format_plays_by_the_corrected_rules(name, tmp_path):
    [kept] = [one for one in FORMAT_4["fights"] if one["name"] == name]
    replay = replayed(f"format: {BOOK.format}\n{kept['export']}", tmp_path)
    assert fought(replay) != events_of(kept)


def test_an_export_from_a_later_release_is_refused(tmp_path):
    with pytest.raises(game.DocumentError, match=r"line 1: format: .* from a later release"):
        replayed(f"format: {BOOK.format + 1}\n{FORMAT_4['fights'][0]['export']}", tmp_path)


def test_a_long_line_is_never_ended_in_the_middle_of_a_key(tmp_path):
    for start in range(12):
        orders = {"x" * start + "y": "wait"} | {f"thug {n}": "attack Mei" for n in range(30)}
        (path := tmp_path / "fight.yaml").write_text(scenario_files.dumped({"orders": orders}))
        assert documents.read(path).data == {"orders": orders}
