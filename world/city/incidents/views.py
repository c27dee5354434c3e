"""The lines that an incident adds to a room."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text.views import Line, Tone
from world.areas.compass import DIRECTIONS
from world.city.incidents import ownership

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def room_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's lines for its incident, whose that is, and any call just off the room."""
    if room.incident:
        yield from (Line(one, Tone.BAD) for one in room.incident.scenery)
    if (call := ownership.held_against(looker, room)) and (call.incident.is_open or room.criminals):
        way = "`scanner` gives you one of your own"
        if looker.id in call.invited:
            way = f"`respond {call.owner.key}` lets you in on it"
        yield Line(f"This is {call.owner.key}'s call. {way}.", Tone.HINT)
    for direction in room.side_ways(looker):
        where = DIRECTIONS[direction].place
        yield Line(f"Your call is {where}, just off here. `{direction}` takes you in.", Tone.HINT)
