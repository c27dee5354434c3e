"""Guards that no trait goes without a test, an effect or an exact page of help."""

from pathlib import Path

import pytest

from game.rulebook import shipped
from game.rulebook.sections.conditions import Influence
from game.text.matching import spoken, titled
from tests.support.angels import FAIL, bonus, enter, fights, made, rolls
from world import areas

BOOK = shipped()
FILES = ("test_abilities.py", "test_disabilities.py", "test_senses.py")
FELT_BY = {"dread": "fear", "allergen": "mild allergy", "urge": "compulsion"}
FELT = {"dread": "uneasy", "allergen": "sneezing", "urge": "preoccupied"}
# What a page must say for each field that is not a figure.
WORDS = {
    "ageless": "age takes nothing",
    "blind": "always in the dark",
    "bolts": "run back",
    "boon": "if you pass",
    "clots": "never bleeds",
    "either_hand": "no off hand",
    "legs": "attack and defence -3",
    "only_moves": "can only move",
    "remembers_foes": "nameless foes",
    "sees_sideways": "blindside",
    "senses_danger": "foils an ambush",
    "sickens": "costs 1 HP",
    "slow": "two rounds",
    "weakened": "every skill a level lower",
}
KNOWS = {"way-home": "dojo", "time": "second", "danger": "in wait", "secrets": "`search`"}
UNSTATED = {"about", "cost", "disability", "focus", "shows", "triggers", "when", "certain", "die"}


def of_kind(*kinds):
    return [key for key, focus in BOOK.foci.items() if focus.kind in kinds]


def facts(one, fields=None):
    """What a page must say about each of these fields that is not at its default."""
    for field, value in one.model_dump(
        by_alias=False, exclude_defaults=True, include=fields
    ).items():
        if field in UNSTATED:
            continue
        if field in WORDS:
            yield WORDS[field]
        elif field == "tests":
            yield from (f"{n:+} on tests of {BOOK.aspects[key].about}" for key, n in value.items())
        elif field in ("lacks", "resists", "quick"):
            yield from (BOOK.aspects[key].about for key in value)
        elif field == "knows":
            yield from map(KNOWS.__getitem__, value)
        elif field == "pairs":
            yield f"{titled(value['skill'])} {value['bonus']:+}"
        elif field == "refuses":
            yield from (order.replace("disengage", "flee") for order in value)
        elif field == "discount":
            yield f"{value:.0%}"
        elif field == "lasts" and one.when == "goes-without":
            yield f"{value // 60} minutes"
        elif field == "lasts":
            yield f"{value} to {value * one.die} seconds" if one.die else f"{value} seconds"
        elif field == "nerve":
            yield f"Intellect test at {value:+}" if value else "Intellect test"
        elif field == "indulges":
            yield f"{value} times its cost" if value > 1 else "give in"
        elif field == "pursues":
            yield "you go there"
        elif field in ("heals_times", "heals_least", "heals_after", "overdose"):
            yield f" {value} "
        elif isinstance(value, int):
            yield f"{-value if field == 'soak' else value:+}"
        else:
            yield from map(spoken, [value] if isinstance(value, str) else value)


def test_there_are_twenty_abilities_and_thirty_two_disabilities():
    kinds = [trait.hinders for trait in BOOK.traits.values()]
    assert (kinds.count(False), kinds.count(True)) == (20, 32)


def test_every_trait_has_a_test_named_for_it():
    source = "".join((Path(__file__).parent / name).read_text() for name in FILES)
    assert [key for key in BOOK.traits if f"def test_{key.replace('-', '_')}_" not in source] == []


def test_help_states_every_figure_of_every_trait(ada):
    missing = []
    for key, trait in BOOK.traits.items():
        page = ada.says(f"help {spoken(key)}").lower()
        wanted = [f"{abs(trait.cost)}-point", *facts(trait)]
        for trigger in trait.triggers:
            condition = BOOK.conditions[trigger.apply]
            wanted += [*facts(trigger), *facts(condition, {*Influence.model_fields, "shaken_off"})]
        for name in BOOK.foci_of(key):
            focus = BOOK.foci[name]
            wanted += [spoken(name), *facts(focus, {"tests"})]
            wanted += [f"{focus.roams:.0%}"] * bool(focus.roams)
            wanted += [f"${focus.costs}"] * bool(focus.costs)
        missing += [(key, fact) for fact in wanted if fact.lower() not in page]
    assert missing == []


@pytest.mark.parametrize(
    ("trait", "says"),
    [
        ("fear", "(skills -2) for 120 seconds, and to the end of any fight that you take it into"),
        ("bad temper", "until the end of the next round"),
        ("vision impairment", "until the end of the fight"),
        ("severe allergy", "`use` antihistamines"),
        ("charisma", "fight: Convince, Performance, Social Grace and some obstacles"),
    ],
)
def test_help_says_how_long_it_lasts_what_ends_it_and_which_skills_it_touches(ada, trait, says):
    assert says in ada.says(f"help {trait}")


@pytest.mark.parametrize("key", of_kind(*FELT))
def test_every_dread_allergen_and_urge_is_met_in_the_city_without_luck(game, key):
    focus = BOOK.foci[key]
    ada = made(game, f"{FELT_BY[focus.kind]} {spoken(key)}")
    rolls(game, nerve=FAIL)
    if focus.in_fight:
        fights(ada, "attack", room={"armed-foe": "wharf", "outnumbered": "alley"}[focus.in_fight])
    else:
        rooms = areas.shipped(areas.CITY).rooms
        # The office is guarded, so there is no walking into it.
        cued = (name for name, room in rooms.items() if key in room.cues and name != "office")
        enter(ada, "underpass" if focus.criminals else next(cued))
    assert FELT[focus.kind] in ada.prompt


@pytest.mark.parametrize("key", of_kind("craving"))
def test_every_craving_bites_and_can_be_fed_in_the_market(game, key):
    ada = made(game, f"addiction to {key}")
    game.wait(900)
    ada.go("market")
    assert "in withdrawal" in ada.prompt
    ada.type(f"buy {key}", f"use {key}")
    assert "in withdrawal" not in ada.prompt


@pytest.mark.parametrize(
    ("key", "skill", "gain"),
    [
        ("tough-on-crime", "convince", -1),
        ("kindness", "convince", 3),
        ("fair-dealing", "merchant", 4),
    ],
)
def test_every_fame_bears_on_a_test(game, key, skill, gain):
    assert len(of_kind("fame")) == 3
    assert bonus(made(game, f"reputation for {spoken(key)}"), skill) == gain


def test_whatever_a_trait_bears_on_is_called_on_by_some_obstacle_in_the_city(game):
    called = set()
    for room in areas.shipped(areas.CITY).rooms.values():
        for obstacle in room.obstacles.values():
            skills = (BOOK.skills.get(way.partition(":")[0]) for way in obstacle.ways)
            called.update(obstacle.calls_on, *(skill.calls_on for skill in skills if skill))
    borne = {key for one in (*BOOK.traits.values(), *BOOK.foci.values()) for key in one.tests}
    borne |= {key for one in BOOK.traits.values() for key in (*one.lacks, *one.resists, *one.quick)}
    assert borne - called == set()
