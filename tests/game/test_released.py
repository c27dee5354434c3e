"""The rule book and the fights that the first release kept in its database."""

import gzip
import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from game.dice import Dice
from game.rulebook import stored
from game.rulesets import rule_set
from game.scenario import WrittenFighter
from tests.game.ring import BOOK

DUMP = Path(__file__).parents[1] / "e2e" / "released" / "format-1.sql.gz"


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
    book = stored(old)
    assert (old["format"], book.format, book.luck.cap) == (1, 5, 17)
    assert (book.armour, book.luck.on_damage) == (BOOK.armour, BOOK.luck.on_damage)


def test_rules_that_work_unasked_stay_off_under_an_old_book():
    options = stored(first_book()).options
    assert (options.study, options.waking, options.counterattacks) == (False, False, True)


def test_a_book_of_this_format_is_read_as_it_is():
    assert stored(json.loads(BOOK.model_dump_json())) == BOOK


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_kept_fight_plays_again_to_the_same_events_and_state(number):
    rules = rule_set(book=stored(first_book()))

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
    assert rules.report(rules.load(json.loads(state))) == rules.report(fight)
