"""The prompt of an Angel in play: how they are, and in a fight how their foe is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.combat.protocol import FighterView

if TYPE_CHECKING:
    from typeclasses.characters import Character


def prompt(angel: Character) -> str:
    if angel.out_cold:
        return "Out cold"
    if angel.beaten:
        return "Out of the fight" if angel.location and angel.location.combat else "Beaten"
    if not (combat := angel.combat):
        return ", ".join((angel.gauges, *angel.conditions))
    me = combat.view_of(angel)
    foe = combat.view.fighters[me.foe or me.name]
    auto = ["auto"] * (not combat.seats[me.name].steering)
    mine = [me.gauges, *_in_hand(me), *me.conditions, *auto]
    seen = angel.briefing.conditions(foe)
    theirs = filter(None, (foe.state, *_in_hand(foe), me.distance, *seen))
    return f"{', '.join(mine)} | {foe.name}: {', '.join(theirs)}"


def _in_hand(fighter: FighterView) -> list[str]:
    return [thing.name() for thing in fighter.gear.hands]
