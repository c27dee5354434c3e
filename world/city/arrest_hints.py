"""The `hint` command's advice on arrests."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from world.city import arrests, interrogation, police

if TYPE_CHECKING:
    from typeclasses.characters import Character


def here(angel: Character) -> Iterator[str]:
    """Yield advice on the beaten criminals in this room."""
    if angel.location.criminals_for(angel):
        return
    if prisoner := interrogation.bargainer(angel):
        yield interrogation.terms(prisoner)
    if arrests.prisoners(angel):
        for thing in police.own_weapons(angel):
            yield f"`drop {thing.noun()}` before you call the police, who will search you."
        yield "`arrest` hands them over."
    if arrests.cuffable(angel):
        yield "`arrest` them."
