import json
import re
from functools import cache
from pathlib import Path

import pytest

import game
from game import documents
from game.combat.registry import DEFAULT, rule_set
from game.rulebook import RuleBook, shipped
from game.rulebook.formats import house_rules
from game.scenarios.schema import Scenario

HERE = Path(__file__).parents[2] / "scenarios" / "street-angels"
FILES = [*sorted(HERE.rglob("*.yaml")), HERE.parent / "spin-kick.yaml"]
MANUAL = HERE.parents[2] / "docs" / "developers/scenarios.md"
BOOK = shipped()
BOOKS = {}

# The narration's keys that word a part of some other event.
NOT_EVENTS = {
    *("above", "below", "ground", "knock-away", "same-move", "same-shot", "counter", "block"),
    *("hurt", "spent", "knocked-out", "passed-out"),
    *("helpless", "second-toss", "on-the-mark", "soaked", "turned-aside", "used-up", "discarded"),
    *("left-behind", "shook-off", "also-hit", "also-missed"),
}
# It decides what becomes of an Angel after the fight.
# The keys of a trait that no fight reads. tests/world/characters/test_traits.py shows their
# effects.
BETWEEN_FIGHTS = {
    *("about", "cost", "disability", "focus", "excludes", "ageless", "triggers", "tests", "lacks"),
    *("fluent", "lesser", "overdose", "pursues"),
    *("resists", "quick", "pairs", "knows", "remembers-foes", "discount", "gait", "voice", "shows"),
}
NOT_IN_A_FIGHT = {"permanent-death"}

each_scenario = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
read = cache(documents.read)


def changed_once(book, changes, changed=RuleBook.changed):
    key = id(book), json.dumps(changes)
    if key not in BOOKS:
        BOOKS[key] = changed(book, changes), book
    return BOOKS[key][0]


def play(path, **changes):
    """Replay a file with some keys replaced. Each file is read, and each rule book built, once."""
    document = documents.Document(path, read(path).data | changes, read(path).lines)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "read", lambda path: document)
        patch.setattr(RuleBook, "changed", changed_once)
        return game.replay(path)


replay = cache(play)


@cache
def scenarios():
    return [read(path).parse(Scenario) for path in FILES]


def every_event():
    return [event for path in FILES for event in replay(path).events]


def techniques_that_worked():
    events = every_event()
    hits = {event["technique"] for event in events if event.get("result") == "hit"}
    return hits | {event["defence"] for event in events if event.get("result") == "blocked"}


def keys_of(schema):
    return {name.replace("_", "-") for name in type(schema).model_fields}


def manual_rows(heading):
    """The table rows under a heading of the manual, each as its cells' words in backticks."""
    section = MANUAL.read_text().partition(f"# {heading}\n")[2].partition("\n#")[0]
    rows = [line.split("|")[1:] for line in section.splitlines() if line.startswith("| `")]
    return [[set(re.findall(r"`([\w-]+)`", cell)) for cell in row] for row in rows]


@each_scenario
def test_scenario_comes_out_as_it_expects(path):
    assert read(path).data["expect"]
    assert replay(path).failures == []


@each_scenario
def test_scenario_owes_nothing_to_the_seed(path):
    for seed in (1, 2):
        assert play(path, seed=seed).failures == []


def test_another_seed_gives_other_dice():
    assert any(play(path, seed=1).events != play(path, seed=2).events for path in FILES)


def test_no_order_is_refused_unless_the_scenario_is_about_that():
    for path in FILES:
        refused = [event for event in replay(path).events if event["event"] == "refused"]
        assert len(refused) == path.read_text().count("event: refused"), path.name


@pytest.mark.parametrize(
    ("weapon", "band", "order", "most"),
    [
        ("submachine gun", "short", "burst", 3),
        ("shotgun", "short", "shoot", 2),
        ("shotgun", "medium", "shoot", 4),
        ("shotgun", "long", "shoot", 8),
        ("shotgun", "very long", "shoot", 12),
    ],
)
def test_a_burst_or_a_blast_takes_in_only_so_many(weapon, band, order, most, tmp_path):
    """One target too many makes a file unusable, which no scenario can expect."""
    stats = "stats: {strength: 5, coordination: 5, health: 5, intellect: 5}"

    def fire_at(count):
        names = [f"Thug {letter}" for letter in "ABCDEFGHIJKLM"[:count]]
        lines = [
            f"range: {band}",
            "fighters:",
            f"- {{name: Spike, side: crew, {stats}, wields: {weapon}}}",
            *(f"- {{name: {name}, side: gang, {stats}}}" for name in names),
            f"rounds: [orders: {{Spike: '{order} {', '.join(names)}'}}]",
        ]
        path = tmp_path / "volley.yaml"
        path.write_text("\n".join(lines))
        return [event for event in game.replay(path).events if event["event"] == "attack"]

    assert len(fire_at(most)) == most
    with pytest.raises(game.DocumentError, match="different foes"):
        fire_at(most + 1)


def test_every_empty_hand_subskill_succeeds_in_some_scenario():
    subskills = {key: one for key, one in BOOK.techniques.items() if one.styles}
    worked = techniques_that_worked()
    if any(event["event"] == "breakfall" for event in every_event()):
        worked |= {key for key, one in subskills.items() if one.softens}
    assert len(subskills) == 22
    assert set(subskills) - worked == set()


def test_every_weapon_subskill_succeeds_in_some_scenario():
    subskills = {key: one for key, one in BOOK.techniques.items() if one.packages}
    worked = techniques_that_worked()
    for event in every_event():
        if event.get("purpose") == "initiative":
            bonuses = {one["name"].replace(" ", "-") for one in event["modifiers"]}
            worked |= {key for key in bonuses & set(subskills) if subskills[key].pairs}
        elif event.get("purpose") == "combination" and event["success"]:
            worked |= {key for key, one in subskills.items() if one.combines}
    assert len(subskills) == 19
    assert set(subskills) - worked == set()


def bears_on_a_fight(key):
    trait = BOOK.traits[key]
    met_in_one = any(BOOK.foci[focus].in_fight for focus in BOOK.foci_of(key))
    moments = {"fight-begins", "struck", "foe-falls", *["meets"] * met_in_one}
    figures = trait.model_dump(exclude_defaults=True).keys() - BETWEEN_FIGHTS
    return bool(figures) or any(trigger.when in moments for trigger in trait.triggers)


@pytest.mark.parametrize("trait", list(filter(bears_on_a_fight, BOOK.traits)))
def test_every_trait_that_bears_on_a_fight_decides_some_scenario(trait):
    """Take the trait away, and a scenario that passed must fail."""

    def fails_without_it(path):
        fighters = [one | {"traits": [], "focus": {}} for one in read(path).data["fighters"]]
        return play(path, fighters=fighters).failures

    about_it = [
        path
        for path, scenario in zip(FILES, scenarios(), strict=True)
        if {key for one in scenario.fighters for key in one.traits} == {trait}
    ]
    assert any(fails_without_it(path) for path in about_it if not replay(path).failures)


def test_every_option_is_switched_in_some_scenario():
    changed = {key for scenario in scenarios() for key in scenario.rules}
    assert {f"options.{key}" for key in keys_of(BOOK.options) - NOT_IN_A_FIGHT} - changed == set()


def test_every_house_rule_is_switched_off_in_some_scenario():
    switches = set(house_rules(on=False))
    changed = {key for scenario in scenarios() for key in scenario.rules}
    assert switches - changed == set()


def test_every_threat_prop_and_combo_is_shown_in_some_scenario():
    events = every_event()
    assert {event["threat"] for event in events if event["event"] == "read"} == set(BOOK.threats)
    assert {event["combo"] for event in events if event["event"] == "combo"} == set(BOOK.combos)
    used = {event["technique"] for event in events if event["event"] == "attack"}
    assert set(BOOK.prop_moves.values()) - used == set()


def test_every_objective_is_both_met_and_failed_in_some_scenario():
    judged = {(e["objective"], e["verdict"]) for e in every_event() if e["event"] == "objective"}
    assert judged == {(key, verdict) for key in BOOK.objectives for verdict in ("met", "failed")}


def test_every_event_that_can_be_told_occurs_in_some_scenario():
    kinds = {event["event"] for event in every_event()}
    assert keys_of(BOOK.narration) - kinds == NOT_EVENTS


def test_every_purpose_is_rolled_in_some_scenario_and_is_in_the_manual():
    purposes = set(rule_set(DEFAULT, BOOK).rolls())
    assert {event["purpose"] for event in every_event() if event["event"] == "roll"} == purposes
    assert {name for row in manual_rows("Rolls") for name in row[0]} == purposes


def test_the_manual_names_every_kind_of_event_with_its_keys():
    rows, events = manual_rows("Events"), every_event()
    named = {kind: row[2] for row in rows for kind in row[0]}
    assert set(named) == {event["event"] for event in events}
    for event in events:
        assert set(event) - named[event["event"]] <= {"event", "round", "who"}, event
