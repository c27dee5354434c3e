"""What the scanner says of an Angel's calls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import capital, choices, counted, listed
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.characters.online import names_of
from world.city.incidents.ownership import Call, calls_of
from world.exploration import directions
from world.runtime import clock, durations

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

DILEMMA = "two calls at once, and going to either loses the other."


def switch(angel: Character, on: bool) -> View:
    """Turn an Angel's scanner on or off, and return what they are told."""
    angel.body.change(angel.body.state.gaining(scanner=on))
    if on:
        return [Line("You switch the scanner on, and will be sent calls of your own.")]
    return [Line("You switch the scanner off. `scanner` turns it on again.")]


def announcement(angel: Character, calls: Sequence[Call]) -> View:
    """Return what an Angel hears as one call comes in, or two at once."""
    if calls[1:]:
        return listing(angel, calls)
    (call,) = calls
    parts = "Scanner:", capital(call.incident.script.call), _size(angel, call), way_to(call)
    return [Line(" ".join(filter(None, parts)), Tone.HINT)]


def listing(angel: Character, calls: Sequence[Call]) -> View:
    """Return each call with the way there and the time left, and the stakes of any choice."""
    is_a_choice = any(one.alternatives for one in calls)
    view = [Line(f"Scanner: {DILEMMA}", Tone.HINT)] * is_a_choice
    for call in calls:
        steps = directions.route(angel, call.room)
        where = "It is right here" if angel.location == call.room else "It is some way off"
        where = f"It is {directions.in_words(steps)}" if steps else where
        left = durations.wait(max(1, call.incident.record.until - clock.now()))
        whose = f"It is {call.owner.key}'s call, and so yours." * (call.owner is not angel)
        parts = (
            _stakes(call) * is_a_choice,
            whose,
            _size(angel, call),
            f"{where}, and you have {left} at most.",
            way_to(call) * (angel.location != call.room),
        )
        view += [
            Line(capital(call.incident.script.call)),
            Line(" ".join(filter(None, parts)), Tone.HINT),
        ]
    return view


def way_to(call: Call) -> str:
    """Return the sentence that says how to get to a call."""
    return f"`travel {call.room.key}` takes you there."


def room_of_call(angel: Character) -> Room:
    """Return where an Angel's call is, or refuse if they have none, or two to choose from."""
    calls = [one for one in calls_of(angel) if one.incident.is_open or one.incident.beat]
    if not calls:
        raise Refusal("You have no call just now. `scanner` finds you one.")
    call = next((one for one in calls if angel.id in one.helpers), calls[0])
    if others := call.alternatives:
        ways = choices(f"travel {one.room.key}" for one in (call, *others))
        raise Refusal(f"You have {DILEMMA} Type {ways}.")
    return call.room


def _size(angel: Character, call: Call) -> str:
    """Return the warning that a call is sized for a crew, or "" if it is not."""
    names = listed("you" if name == angel.key else name for name in call.sized_for)
    return f"It is sized for {names} together." if call.sized_for[1:] else ""


def _stakes(call: Call) -> str:
    """Return who stands to be lost, and what stands in the way."""
    victim, criminals = call.incident.victim, len(call.room.criminals)
    against = counted(criminals, "criminal") if criminals else "nobody to fight"
    return f"At stake: {names_of([victim])}, with {against}." if victim else f"There is {against}."
