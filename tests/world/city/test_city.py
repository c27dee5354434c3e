"""The city gives every skill, trait and sense something to do, and shuts nobody out."""

import pytest

from game import rulebook
from game.rulebook import builtin_keys
from game.rulebook.sections.skills import family
from game.text.matching import match_names, spoken
from world import areas

BOOK = rulebook.shipped()
CITY = areas.shipped(areas.CITY)
MAT = areas.shipped(areas.MAT)
HOUR = 3600

OBSTACLES = {
    (key, name): obstacle
    for key, room in CITY.rooms.items()
    for name, obstacle in room.obstacles.items()
}
FIGHTS = {
    key
    for key, room in CITY.rooms.items()
    if any(CITY.everyone[one.person].criminal for one in room.occupants)
}
MASTERS = [CITY.everyone[one.person] for one in CITY.rooms[areas.DOJO].occupants]
# The game finds the others for itself, in a fight or wherever there are criminals.
CUES = [
    key
    for key, focus in BOOK.foci.items()
    if focus.kind in ("dread", "allergen", "urge") and not (focus.in_fight or focus.criminals)
]


def open_exits(key):
    room = CITY.rooms[key]
    barred = {obstacle.exit for obstacle in room.obstacles.values()}
    return {direction: to for direction, to in room.exits.items() if direction not in barred}


def aspects_of(obstacle):
    skills = [BOOK.skills[key] for key in map(family, obstacle.ways) if key in BOOK.skills]
    return {*obstacle.calls_on, *(aspect for skill in skills for aspect in skill.calls_on)}


@pytest.mark.parametrize("area", [CITY, MAT], ids=[areas.CITY, areas.MAT])
def test_every_room_has_a_sound_and_a_smell(area):
    assert not [key for key, room in area.rooms.items() if not (room.sound and room.smell)]


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_is_in_three_rooms_and_two_of_them_have_criminals(cue):
    rooms = {key for key, room in CITY.rooms.items() if cue in room.cues}
    assert len(rooms) >= 3
    assert len(rooms & FIGHTS) >= 2


def test_a_haven_has_no_cues():
    rooms = (*CITY.rooms.values(), *MAT.rooms.values())
    assert not [room.name for room in rooms if room.haven and room.cues]


@pytest.mark.parametrize("key", ["street", "market"])
def test_there_is_nothing_to_dread_where_everyone_must_pass(key):
    assert not [cue for cue in CITY.rooms[key].cues if BOOK.foci[cue].kind == "dread"]


def test_every_skill_with_no_other_use_overcomes_an_obstacle():
    listed = {key for key, skill in BOOK.skills.items() if skill.group not in (None, "weapon")}
    used = {family(way) for obstacle in OBSTACLES.values() for way in obstacle.ways}
    assert listed - used <= {
        builtin_keys.MARTIAL_ARTS,
        builtin_keys.TEACHING,
        builtin_keys.COMBAT_AWARENESS,
    }


def test_a_specialty_that_an_obstacle_asks_for_is_one_that_the_book_offers():
    for way in {way for obstacle in OBSTACLES.values() for way in obstacle.ways}:
        if specialty := way.removeprefix(family(way))[1:]:
            assert specialty in BOOK.skills[family(way)].specialties


@pytest.mark.parametrize("aspect", BOOK.aspects)
def test_every_aspect_is_called_on(aspect):
    twice = ("sight", "hearing", "smell", "reading", "charm", "threat", "timing")
    count = sum(aspect in aspects_of(obstacle) for obstacle in OBSTACLES.values())
    assert count >= (2 if aspect in twice else 1)


def test_a_newcomer_can_try_something_on_the_street_with_a_bare_stat():
    assert any(
        way in builtin_keys.STATS and BOOK.difficulties[difficulty] > 0
        for obstacle in CITY.rooms["street"].obstacles.values()
        if obstacle.sign and not obstacle.calls_on
        for way, difficulty in obstacle.ways.items()
    )


def test_experience_never_renews_faster_than_an_hour():
    renewing = {at: one for at, one in OBSTACLES.items() if one.renews and one.passed.experience}
    assert not [at for at, one in renewing.items() if one.renews < HOUR]


def test_a_thing_is_only_ever_given_once():
    assert not [at for at, one in OBSTACLES.items() if one.passed.gives and one.renews]


def test_an_obstacle_has_a_sign_that_names_it_unless_it_is_hidden_or_unasked():
    for (_, name), obstacle in OBSTACLES.items():
        if obstacle.hidden or obstacle.unasked:
            assert not obstacle.sign, name
        else:
            assert spoken(name) in obstacle.sign.lower()


def test_nothing_else_in_a_room_answers_to_the_name_of_an_obstacle():
    for key, name in OBSTACLES:
        room = CITY.rooms[key]
        things = (*room.rack, *room.sells, *(thing.kind for thing in room.things))
        others = [*room.details, *room.writings, *CITY.cast(key), *map(spoken, things)]
        assert not match_names(spoken(name), others), name


def test_no_fight_is_behind_an_obstacle():
    reached = [areas.DOJO]
    for key in reached:
        reached += set(open_exits(key).values()) - set(reached)
    assert FIGHTS.issubset(reached)


def test_the_way_to_the_dojo_is_never_barred():
    for key in CITY.rooms.keys() - {areas.DOJO}:
        assert CITY.way(key, areas.DOJO) in open_exits(key), key


def test_the_masters_teach_every_special_skill_and_package_as_experts():
    taught = {
        skill
        for master in MASTERS
        for skill in master.teaches
        if master.sheet(BOOK).reaches(BOOK, skill, "expert")
    }
    advanced = {key for key, skill in BOOK.skills.items() if skill.advanced}
    plain = {
        builtin_keys.DODGE,
        builtin_keys.BRAWLING,
        builtin_keys.WRESTLING,
        builtin_keys.COMBAT_AWARENESS,
        builtin_keys.TEACHING,
    }
    assert advanced | plain <= taught


def test_every_style_has_a_master():
    assert {one.style for one in MASTERS if builtin_keys.MARTIAL_ARTS in one.teaches} == set(
        BOOK.styles
    )


def test_whatever_can_be_craved_is_on_sale():
    sold = {thing for room in CITY.rooms.values() for thing in room.sells}
    fed = {item.feeds for key, item in BOOK.items.items() if key in sold}
    assert {key for key, focus in BOOK.foci.items() if focus.kind == "craving"} <= fed
