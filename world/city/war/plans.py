"""The operations that are planned, and stopping them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import counted
from game.text.views import Line, Tone
from game.war import gang_moves
from game.war.state import Operation
from world.city.war import deeds, store, tips
from world.records import efforts

if TYPE_CHECKING:
    from typeclasses.characters import Character


def planned() -> list[Operation]:
    """Return every operation that is planned."""
    return store.front().operations


def known_to(angel: Character) -> list[Operation]:
    """Return the operations that an Angel knows of, and has yet to raid."""
    return [one for one, raided in tips.heard_of(angel).items() if not raided]


def knows(angel: Character, operation: Operation) -> bool:
    return any(one.number == operation.number for one in known_to(angel))


def report_stopped(number: int, angels: Sequence[Character]) -> None:
    """Count a raid on an operation, once for each Angel. One that is over meanwhile still tells."""
    front, key = store.front(), efforts.on_operation(number)
    points = front.rules.operation
    if not (fresh := [one for one in angels if not efforts.of(one.id, [key]).get(key)]):
        return
    operation = gang_moves.raid(front, number)
    for angel in fresh:
        tips.note(angel, number, max(1, points))
        if not operation:
            efforts.add(angel.id, efforts.in_season(front.war.season), points)
        elif left := operation.needs - operation.raids:
            text = f"That is one end of it. It needs {counted(left, 'more raid')}, by other Angels."
            angel.show([Line(text, Tone.HINT)])
    if operation:
        deeds.count(front, fresh, operation.block, operation.gang, points)
