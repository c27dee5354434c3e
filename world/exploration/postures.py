"""Sitting down to rest, and keeping to the shadows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from game.text.views import Line
from world.characters.online import names_of
from world.exploration import guards

if TYPE_CHECKING:
    from typeclasses.characters import Character


def rest(angel: Character) -> None:
    """Sit down to heal, or refuse."""
    angel.check_free()
    angel.check_untied()
    if not angel.body.hurt:
        raise Refusal("You have no need of rest: you are unhurt.")
    if angel.body.resting:
        raise Refusal("You are resting already. `stand` gets you up.")
    if angel.body.vitals.bleeding:
        raise Refusal("Rest will not help while you are bleeding. `aid me` stops it.")
    angel.hidden = False
    guards.provoke(angel)
    angel.body.rest(angel.location.healing)
    angel.location.announce([Line(f"{angel.key} sits down to rest.")], exclude=angel)
    angel.settle()


def hide(angel: Character) -> None:
    """Start hiding, or refuse. The rules roll for it only at the ambush."""
    angel.check_free()
    angel.check_untied()
    if watchers := angel.location.criminals_for(angel):
        raise Refusal(f"Not in front of {names_of(watchers)}. Step out, `hide`, and come back.")
    if angel.body.resting:
        angel.stop_resting()
    angel.hidden = True
