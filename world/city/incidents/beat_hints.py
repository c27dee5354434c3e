"""The `hint` command's advice on the beats of an incident."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city.incidents import beats

if TYPE_CHECKING:
    from typeclasses.characters import Character


def here(angel: Character) -> Iterator[str]:
    """Yield the ways through the beat that is being played in this room, the likeliest first."""
    room = angel.location
    if (incident := room.incident) and incident.beat and room.admits(angel):
        yield from filter(None, [beats.advice(incident, angel)])
