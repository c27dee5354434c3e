"""The `hint` command's advice on incidents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city.incidents import dispatch

if TYPE_CHECKING:
    from typeclasses.characters import Character

# In steps, to an incident.
WORTH_WALKING = 6


def elsewhere(angel: Character) -> Iterator[str]:
    """Yield advice on calls to answer."""
    for incident, steps in dispatch.heard_by(angel):
        if 0 < len(steps) <= WORTH_WALKING:
            where = incident.room.key
            yield f"There is {incident.script.name} at {where}. `travel {where}` takes you there."
    if not angel.body.state.career.rescues:
        yield "Somebody out there needs you. `scanner` says who, and where."
