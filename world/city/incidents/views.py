"""The lines that an incident adds to a room."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text.views import Line, Tone

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def room_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's lines for its incident."""
    if room.incident:
        yield from (Line(one, Tone.BAD) for one in room.incident.scenery)
