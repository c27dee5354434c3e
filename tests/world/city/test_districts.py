"""The whole shipped city is as large, as varied and as sound as it claims."""

from collections import Counter

import pytest

from game.rulebook import shipped
from world import areas
from world.areas import checks
from world.areas.gangs import gangs
from world.city.incidents.catalogue import situations

CITY = {key: areas.shipped(key) for key in (areas.CITY, *areas.DISTRICTS)}
ROOMS = [room for area in CITY.values() for room in area.rooms.values()]


@pytest.mark.parametrize("key", CITY)
def test_a_district_passes_the_check_and_has_what_its_life_needs(key):
    area = CITY[key]
    rooms = area.public.rooms.values()
    assert not list(checks.faults(shipped(), area))
    assert any(room.station for room in rooms) and any(room.haven for room in rooms)
    assert area.district.safe and area.district.uneasy and area.district.lawless
    assert all(room.sound and room.smell and (room.details or room.writings) for room in rooms)


def test_there_are_180_rooms_to_walk_and_no_two_share_a_name_or_a_description():
    assert sum(len(area.public.rooms) for area in CITY.values()) >= 180
    for words in ([room.name for room in ROOMS], [room.description for room in ROOMS]):
        assert [text for text, count in Counter(words).items() if count > 1] == []


def test_each_gang_has_a_district_with_a_case_and_a_named_boss():
    homes = {area.district.gang: area for area in CITY.values() if area.case}
    assert set(homes) == set(gangs().gangs) and len(homes) == 5
    assert all(area.everyone[area.case.boss].name[0].isupper() for area in homes.values())


def test_thirty_named_residents_talk_and_remember():
    people = (person for area in CITY.values() for person in area.people.values())
    residents = [one.name for one in people if one.grateful and len(one.talk) > 1]
    assert len(set(residents)) == len(residents) >= 30


def test_every_kind_of_incident_has_somewhere_to_be():
    venues = {venue for room in ROOMS for venue in room.venues}
    assert all(venues & set(kind.venues) for kind in situations().values())
