"""The `hint` command's advice on incidents."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city.incidents import dispatch, ownership, venues
from world.crews import lookup as crews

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


def is_their_trouble(angel: Character) -> bool:
    """Return whether to send an Angel into the fight, or against the criminals, where they are.

    A stranger's fight is not for them, and a newcomer has a call of their own to go to, so no
    crowd that follows `hint` is ever sent against one mugger.
    """
    room = angel.location
    if not room.admits(angel):
        return False
    if ownership.call_for(room.incident) or not venues.is_on_the_streets(angel):
        return True
    if not room.combat:
        return bool(room.incident or angel.body.state.career.rescues)
    is_called = any(one in ownership.calls_of(angel) for one in ownership.calls_in(room))
    return is_called or not set(room.combat.players).isdisjoint(crews.crewmates(angel))
