"""The people whom an Angel has paid to help them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rulebook.sections.raids import Retainer
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


def of(angel: Character) -> list[Retainer]:
    """Return an Angel's retainers."""
    funded = angel.body.state.career.funded
    return [one for key, one in live_rules().book.retainers.items() if key in funded]
