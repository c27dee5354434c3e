"""Keeping what an Angel must be told for when their player is back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.views import BLANK, Block, Line, Tone, View

if TYPE_CHECKING:
    from typeclasses.characters import Character

ATTRIBUTE = "untold"
MOST_LINES = 30


def tell(angel: Character, view: Sequence[Block]) -> None:
    """Show a view, or keep its lines if nobody is playing the Angel."""
    if angel.sessions.count():
        angel.show(list(view))
    else:
        keep(angel, view)


def keep(angel: Character, view: Sequence[Block]) -> None:
    """Store a view's lines until `catch_up`."""
    if lines := [(one.text, one.tone.name) for one in view if isinstance(one, Line) and one.text]:
        kept = [*angel.attributes.get(ATTRIBUTE, ()), *lines]
        angel.attributes.add(ATTRIBUTE, kept[-MOST_LINES:])


def catch_up(angel: Character) -> View:
    """Return the lines that were kept, and forget them."""
    if not (kept := angel.attributes.get(ATTRIBUTE)):
        return []
    lines = [Line(text, Tone[tone]) for text, tone in kept]
    angel.attributes.remove(ATTRIBUTE)
    return [*lines, BLANK]
