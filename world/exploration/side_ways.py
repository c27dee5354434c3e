"""Going from a street into a private scene off it, by a way that only those it is for can see."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from world.areas.compass import arriving
from world.areas.live import private_scenes
from world.characters import movement
from world.crews import following

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def enter(angel: Character, scene: Room) -> None:
    """Take an Angel from a scene's street into it, with any who follow them, or refuse."""
    angel.check_at_liberty()
    scene.check_admits(angel)
    if scene not in angel.private_scenes:
        raise Refusal("That call is over. `scanner` has the next.")
    street, way = angel.location, arriving(private_scenes.way_in(scene))
    movement.teleport(angel, scene, "{a} turns aside, to answer a call.", f"{{a}} arrives {way}.")
    if angel.location == scene:
        following.lead(angel, street, partial(enter, scene=scene))
