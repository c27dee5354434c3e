"""The `hint` command's advice on calls."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city.incidents import dispatch, ownership, scanner, venues
from world.crews import lookup as crews

if TYPE_CHECKING:
    from typeclasses.characters import Character


def elsewhere(angel: Character) -> Iterator[str]:
    """Yield the way to a call that has been taken up, or to a newcomer's first.

    The scanner always has another, so one that came unasked is not put before a case.
    """
    for call in ownership.calls_of(angel):
        is_away = call.room != angel.location and call.area == angel.location.placement.area
        if is_away and call.reached and call.incident.beat and not call.incident.is_open:
            yield f"There is more to do at {call.room.street.key}. {scanner.way_to(call)}"
    is_new = not angel.body.state.career.rescues
    calls = [one for one in dispatch.calls_to_answer(angel) if one.room != angel.location]
    for call in sorted(calls, key=lambda one: angel.id not in one.helpers):
        if call.taken_up or is_new:
            name, where = call.incident.script.name, call.room.street.key
            yield f"There is {name} at {where}. {scanner.way_to(call)}"
    if is_new:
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
