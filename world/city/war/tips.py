"""Finding out about operations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.views import Line, Tone
from game.war.front import comes_up
from game.war.gang_moves import is_common_talk
from game.war.state import Operation
from world.characters import dice
from world.city.war import store, wording
from world.records import efforts
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character

# Each Angel's points on the operations that were planned when they were last asked for. The play
# page asks at every line.
_points = Store(dict[int, tuple[tuple[str, ...], dict[str, int]]])


def _own(angel: Character, keys: tuple[str, ...]) -> dict[str, int]:
    kept = _points().get(angel.id)
    if not kept or kept[0] != keys:
        kept = _points()[angel.id] = keys, efforts.of(angel.id, keys)
    return kept[1]


def note(angel: Character, number: int, points: int) -> None:
    """Record that an Angel knows of an operation or, with any points, that they have raided it."""
    efforts.add(angel.id, efforts.on_operation(number), points)
    _points().pop(angel.id, None)


def heard_of(angel: Character) -> dict[Operation, bool]:
    """Return the operations that an Angel knows of, each with whether they have raided it."""
    front = store.front()
    planned = {efforts.on_operation(one.number): one for one in front.operations}
    own = _own(angel, tuple(planned)) if planned else {}
    return {
        one: bool(own.get(key))
        for key, one in planned.items()
        if key in own or is_common_talk(front, one)
    }


def find_out(angel: Character, gang: str = "") -> bool:
    """Tell an Angel of an operation, of that gang or any. Return whether there was one to tell."""
    planned = [one for one in store.front().operations if gang in ("", one.gang)]
    known = heard_of(angel) if planned else {}
    if not (found := next((one for one in planned if one not in known), None)):
        return False
    note(angel, found.number, 0)
    rumour = wording.of_operation(wording.kind_of(found).rumour, found)
    hint = wording.of_operation("That means $job. `turf` says how to stop it.", found)
    angel.show([Line(f"You hear something. {rumour}"), Line(hint, Tone.HINT)])
    return True


def maybe_find_out(angels: Sequence[Character], gang: str, chance: float) -> None:
    """Roll for whether these Angels learn what a gang is planning, if it is planning anything."""
    is_planning = any(one.gang == gang for one in store.war().operations)
    if is_planning and comes_up(dice.dice(), gang, "tip", chance):
        for angel in angels:
            find_out(angel, gang)
