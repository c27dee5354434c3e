"""An Angel's coming into the world with their player, and leaving it without."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Tone
from world.characters import away

if TYPE_CHECKING:
    from typeclasses.characters import Character


def welcome_back(angel: Character, expected: bool) -> None:
    """Tell a player what they missed and where they are. One who is `expected` only dropped."""
    angel.show([*angel.bookmark.catch_up(), *away.catch_up(angel)])
    if angel.combat:
        angel.show([*angel.location.appearance(angel), BLANK])
        if not expected:
            angel.let_others_know(f"{angel.key}'s player is back.")
        state = "You are out cold." if angel.out_cold else "`moves` lists what you can do."
        angel.show([Line(f"You are still in a fight. {state}", Tone.HINT)])
        # Only an `auto` that they asked for outlasts a short break.
        if not expected or angel.combat.seats[angel.combat.name_of(angel)].missed:
            angel.combat.set_auto(angel, False)
        if angel.combat:
            angel.combat.hear_from(angel)
        return
    if not angel.beaten:
        angel.stop_resting()
        angel.let_others_know(f"{angel.key} arrives.")
        angel.show(angel.location.appearance(angel, arriving=True))
    angel.settle()


def leave_the_world(angel: Character) -> None:
    """Take an Angel whom nobody is playing off the map, to rest until they are back."""
    angel.let_others_know(f"{angel.key} slips away into the city.")
    angel.ailment_timer.cancel()
    angel.cell_timer.cancel()
    angel.guard_timer.cancel()
    angel.hidden = False
    if (vitals := angel.body.vitals).bleeding:
        # Nobody bleeds to death for having logged out.
        health = replace(angel.body.state.health, hp=vitals.hp, bleeding_since=None)
        angel.body.change(replace(angel.body.state, health=health))
    angel.body.rest(angel.location.healing)
    # A private scene will be somebody else's by the time that they are back.
    angel.db.prelogout_location = angel.location.street
    angel.move_to(None, to_none=True)
    if angel.companion:
        angel.companion.settle()
