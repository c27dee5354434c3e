"""Putting incidents together, and pricing them. None of it needs a game."""

from collections import Counter
from random import Random

import pytest

from game.rulebook import shipped
from world.building.edits.stories import templates
from world.city.incidents import casting, pay, staging
from world.city.incidents.catalogue import FIRST, complications, situations
from world.city.incidents.composing import Composer, suits
from world.city.incidents.memories import Memory
from world.city.incidents.script import Progress, takes, twisted
from world.city.incidents.squads import ladder

BOOK = shipped()
RULES = BOOK.patrol


def career(count, rooms, among=None, seed=1, met=()):
    """Return the scripts of an Angel's first incidents."""
    memory, random, scripts = Counter(met), Random(seed), []
    among = among or situations()
    for rescues in range(count):
        composer = Composer(Memory(memory), random, RULES, rescues, "day", complications())
        key, room = composer.situation(among, rooms)
        scripts.append(composer.script(key, among[key], rooms[room], "magpies"))
        memory.update(scripts[-1].met)
    return scripts


@pytest.mark.parametrize("rooms", [[["street"], ["shop"], ["park"]], [["roof"]]])
def test_fifty_are_all_different_and_each_has_two_beats_or_three(rooms):
    scripts = career(50, rooms)
    assert (
        len({(one.kind.name, one.complication and one.met[1], one.victim.name) for one in scripts})
        == 50
    )
    assert all(1 <= len(one.beats) <= 2 and one.victim for one in scripts)
    assert all(one.complication for one in scripts[RULES.gentle_incidents :])


def test_no_situation_comes_twice_while_another_is_unmet():
    fitting = [
        key for key, one in situations().items() if "street" in one.venues and one.hours != "night"
    ]
    met = [one.met[0] for one in career(len(fitting), [["street"]])]
    assert sorted(met) == sorted(f"situation/{key}" for key in fitting)


def test_a_newcomers_first_is_the_mugging_and_the_first_three_are_short():
    scripts = career(RULES.gentle_incidents, [["shop"], ["street"]])
    assert scripts[0].is_first and scripts[0].kind.name == "a mugging"
    assert all(one.kind.objective != "stop-runner" for one in scripts)
    assert all(len(one.beats) == 1 and one.kind.criminals[0] < 2 for one in scripts)


@pytest.mark.parametrize("key", ["robbery", "accident"])
def test_a_builders_incident_with_no_beat_is_given_one(key):
    old = templates().incidents[key].model_copy(update={"beat": None})
    assert all(one.beats for one in career(12, [["works"]], {key: old}))


def test_every_complication_suits_some_situation():
    for key, one in complications().items():
        assert any(suits(one, kind) for kind in situations().values()), key


def test_the_cast_is_matched_to_the_part():
    for one in career(30, [["street", "water", "home"]]):
        if not one.kind.victim.animal:
            assert one.victim.pronouns == one.kind.victim.pronouns
    (boy,) = career(1, [["water"]], {"drowning": situations()["drowning"]})
    assert boy.victim.age == "child"


def test_only_those_who_are_remembered_turn_up_again():
    met = ["saved/Maureen Platt/Cooper's Alley", "fled/magpies/Dot/the Bridge", "fled/smiths/Sid/X"]
    scripts = career(60, [["street"]], {FIRST: situations()[FIRST]}, met=met)
    assert {(one.crook.name, one.grudge) for one in scripts if one.grudge} == {
        ("Dot", "the Bridge")
    }
    assert {one.friend.person.name for one in scripts if one.friend} == {"Maureen Platt"}
    assert not any(one.friend or one.grudge for one in career(20, [["street"]]))


@pytest.mark.parametrize(
    ("twist", "roles"),
    [
        ("runner", {"runner"}),
        ("reserve", {"reserve"}),
        ("hostage", {"ward"}),
        ("outnumbered", set()),
    ],
)
def test_a_twist_is_in_the_fight_that_is_sized(twist, roles):
    plain = situations()["initiation"]
    assert takes(plain, twist)
    kind = twisted(plain, twist)
    entrants = casting.entrants(BOOK, kind, ladder(["magpies"], kind.criminals, 0)[0], [])
    assert len(entrants) == 2 and {one.role for one in entrants} - {None} == roles


def test_hurry_halves_the_time_and_no_twist_undoes_a_story():
    assert twisted(situations()[FIRST], "hurry").lasts * 2 == situations()[FIRST].lasts
    assert not takes(situations()["eviction"], "runner") and not takes(
        situations()[FIRST], "runner"
    )


def test_pay_follows_danger_and_outcome_and_says_why():
    kind = situations()["beating"]
    easy, hard = (staging.danger(kind, ladder(["magpies"], (1, 6), 0)[at]) for at in (0, -1))
    least = pay.for_a_rescue(RULES, Progress(danger=easy), "it went badly")
    most = pay.for_a_rescue(RULES, Progress(danger=hard, twist="!", won=("surprise",)), "")
    assert (least.cash, least.standing, most.cash, most.standing) == (10, 3, 82, 15)
    assert least.why(2) == "That is $10 for the rescue, at half rate as it went badly, among 2."
    assert "$48 for the danger, $6 for the complication and $8 for the surprise" in most.why(1)
