"""The `hint` command's advice on arrests."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from world.city import arrests, police
from world.records.careers import QUESTIONED, SEARCHED

if TYPE_CHECKING:
    from typeclasses.characters import Character


def here(angel: Character) -> Iterator[str]:
    """Yield advice on the beaten criminals in this room."""
    if arrests.cuffable(angel) and not angel.location.criminals:
        yield "`cuff` them."
    for stage, verb in ((SEARCHED, "search"), (QUESTIONED, "question")):
        for one in filter(partial(arrests.may_have_a_clue, angel), arrests.prisoners(angel, stage)):
            yield f"`{verb} {one.label.lower()}` may give you a clue. `handover` does without."
    if arrests.prisoners(angel):
        for thing in police.own_weapons(angel):
            yield f"`drop {thing.noun()}` before you call the police, who will search you."
        yield "`handover` calls the police."
