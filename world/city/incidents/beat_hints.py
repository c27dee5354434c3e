"""The `hint` command's advice on the beats of an incident."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city.incidents import beats, ownership
from world.exploration import directions

if TYPE_CHECKING:
    from typeclasses.characters import Character

# In steps.
CLOSE_BY = 3


def here(angel: Character) -> Iterator[str]:
    """Yield the ways through the beat that is being played in this room, the likeliest first."""
    room = angel.location
    if (incident := room.incident) and incident.beat and room.admits(angel):
        yield from filter(None, [beats.advice(incident, angel)])


def elsewhere(angel: Character) -> Iterator[str]:
    """Yield the way back to a beat that is waiting close by, as one may be after a chase."""
    for incident in (one.incident for one in ownership.calls_of(angel)):
        if incident.beat and angel.id in incident.progress.saviours:
            steps = directions.route(angel, incident.room) or ()
            if 0 < len(steps) <= CLOSE_BY:
                yield f"There is more to do, back at {incident.room.key}: `{steps[0]}`."
