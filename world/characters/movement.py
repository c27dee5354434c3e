"""Moving an Angel other than through an exit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.views import Line, Tone

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def teleport(angel: Character, room: Room, going: str, coming: str) -> None:
    """Move them to a room, and have it greet them. `going` and `coming` are what others read."""
    came_from = angel.location
    angel.let_others_know(angel.told(going))
    room.restock_if_due()
    room.announce([Line(angel.told(coming), Tone.QUIET)], exclude=angel)
    angel.move_to(room, quiet=True)
    room.greet(angel, came_from)
