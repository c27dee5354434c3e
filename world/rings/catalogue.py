"""The city's rings: where each rule set is played, and against whom."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from world import areas
from world.areas.npc_schema import Person
from world.areas.schema import Place


@dataclass(frozen=True, slots=True)
class Ring:
    """A room in which one rule set is played. `opponents` are by grade."""

    district: str
    place: Place
    opponents: Mapping[str, Person]


@cache
def shipped() -> Mapping[str, Ring]:
    """Return the city's rings, by rule set."""
    return {
        room.ruleset: Ring(area.name, room, {one.grade: one for one in people if one.grade})
        for area in map(areas.shipped, areas.SHIPPED)
        for room in area.rooms.values()
        for people in [[area.everyone[one.person] for one in room.occupants]]
        if room.ruleset
    }
