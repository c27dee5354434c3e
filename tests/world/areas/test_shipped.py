"""The shipped areas and Angels, and the checks on an area file."""

from itertools import chain

import pytest

from game.character.sheet import Vitals
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.scenarios.simulate import Matchup
from world import areas
from world.areas import checks, fight_checks, files
from world.areas.gangs import gangs
from world.areas.npc_schema import roster
from world.areas.text import words_of
from world.characters.pregens import ready_made

RULES = rule_set()
CITY = areas.shipped(areas.CITY)
ANGELS = pytest.mark.parametrize("angel", ready_made(), ids=lambda angel: angel.title)


def entrant(name, side, written, tactics="auto"):
    sheet, gear = written.sheet(RULES.book), written.gear(RULES.book)
    return Entrant(name, side, sheet, Vitals.fresh(RULES.book, sheet), tactics=tactics, gear=gear)


def wins_in_50(angel, room, friends=0):
    cast = {name: CITY.everyone[one.person] for name, one in CITY.cast(room).items()}
    gang = [entrant(name, "gang", one, one.tactics) for name, one in cast.items()]
    angels = [entrant(f"Angel {n}", "angels", angel) for n in range(1 + friends)]
    return Matchup(RULES, gang + angels, CITY.rooms[room].arena()).play(range(50)).wins["angels"]


@ANGELS
def test_a_ready_made_angel_has_21_points_and_a_full_package(angel):
    sheet = angel.sheet(RULES.book)
    assert sum(score for _, score in sheet.stats) == 21
    assert sum(bool(RULES.book.techniques[key].styles) for key in sheet.techniques) == 11


@ANGELS
def test_a_newcomer_on_auto_usually_beats_the_alley(angel):
    assert wins_in_50(angel, "alley") >= 35


def test_on_auto_the_boss_usually_beats_one_angel_and_loses_to_three():
    assert wins_in_50(ready_made()[0], "office") < 25
    assert wins_in_50(ready_made()[0], "office", friends=2) >= 40


def stems(*texts):
    """The words that say something, with a plural as good as a singular."""
    words = (word.removesuffix("s").removesuffix("e") for word in words_of(" ".join(texts)))
    return {word for word in words if len(word) > 1} - {"th", "of", "and", "in", "on"}


@pytest.mark.parametrize("key", [key for key in areas.SHIPPED if key != "mat"])
def test_every_room_where_a_fight_can_start_has_props_out_of_its_own_text(key):
    for name, room in areas.shipped(key).rooms.items():
        if not (room.haven or room.ruleset):
            assert 2 <= len(room.props.keys() - {"prize"}) <= 4, name
            prose = room.name, room.description, room.by_day, room.by_night
            text = stems(*prose, *chain(*room.details.items(), *room.writings.items()))
            assert [one for one in room.props.values() if not stems(one) & text] == [], name


@pytest.mark.parametrize("key", areas.SHIPPED)
def test_nobody_in_a_shipped_area_has_an_order_that_they_cannot_follow(key):
    area, book = areas.shipped(key), shipped()
    slips = (
        fight_checks.faults_in_habits(book, one, area.everyone.values())
        for one in area.people.values()
    )
    assert [(one.where, str(one)) for one in chain(checks.warnings(book, area), *slips)] == []


def test_nor_has_any_template_or_member_of_a_gang():
    book, members = (
        shipped(),
        [one for g in gangs().gangs.values() for one in chain(*g.ranks.values())],
    )
    found = [
        f"{one.name}: {problem}"
        for one in (*roster().values(), *members)
        for problem in chain(
            fight_checks.faults_in_habits(book, one),
            fight_checks.lacking_moves(book, one),
            fight_checks.lacking_after_triggers(book, one, getattr(one, "triggers", ())),
        )
    ]
    assert found == []


def test_following_the_way_to_the_dojo_gets_there_from_anywhere():
    for room in CITY.rooms:
        for _ in CITY.rooms:
            if room != areas.DOJO:
                room = CITY.rooms[room].exits[CITY.way(room, areas.DOJO)]
        assert room == areas.DOJO


def test_every_exit_has_a_way_back():
    for key, room in CITY.rooms.items():
        assert all(key in CITY.rooms[to].exits.values() for to in room.exits.values())


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("{south: street}", "{south: stret}", "unknown room 'stret'; did you mean 'street'?"),
        ("{south: street}", "{sideways: street}", "unknown direction 'sideways'"),
        ("person: mugger", "person: muger", "unknown person 'muger'"),
        ("things: [chain]", "things: [chian]", "unknown thing 'chian'; did you mean 'chain'?"),
        ("cover: full", "cover: ful", "did you mean 'full'?"),
        ("tactics: runner", "tactics: clever", "unknown tactics 'clever'"),
        ("{running: capable}", "{karate: expert}", "unknown skill 'karate'"),
        ("{a} kneels", "{x} kneels", "the slots of a phrase"),
    ],
)
def test_a_fault_in_an_area_is_reported_with_its_line(tmp_path, right, wrong, cause):
    text = (areas.DATA / f"{areas.CITY}.yaml").read_text()
    line = text[: text.index(right)].count("\n") + 1
    file = tmp_path / "area.yaml"
    file.write_text(text.replace(right, wrong, 1))
    reading = files.read(file, shipped())
    assert not reading.area
    assert any(f"line {line}: " in one and cause in one for one in reading.mistakes)
