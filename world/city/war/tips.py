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

if TYPE_CHECKING:
    from typeclasses.characters import Character


def heard_of(angel: Character) -> dict[Operation, bool]:
    """Return the operations that an Angel knows of, each with whether they have raided it."""
    front = store.front()
    planned = {efforts.on_operation(one.number): one for one in front.operations}
    own = efforts.of(angel.id, planned) if planned else {}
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
    efforts.add(angel.id, efforts.on_operation(found.number), 0)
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
