"""The worse way that is left when an obstacle on a way has been failed: no roll, but noise."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.builtin_keys import KEY
from game.rulebook.fields import SomePhrases
from game.rulebook.sections.obstacles import Obstacle, Result
from world import DATA
from world.characters import retainers
from world.records import decks
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


class ForcingLines(Schema):
    """The contents of forcing.yaml."""

    forced: SomePhrases


@cache
def _lines() -> ForcingLines:
    return Shipped(DATA / "forcing.yaml").parse(ForcingLines)


def is_quiet(angel: Character) -> bool:
    """Return whether an Angel can force a way without harm, and without raising a raid's alarm."""
    return any(one.forces_quietly for one in retainers.of(angel))


def result(angel: Character, obstacle: Obstacle) -> Result:
    """Return what comes of forcing an obstacle. Of its prizes, only a key is had."""
    passed = obstacle.passed
    return Result.model_construct(
        says=decks.deal(angel.id, "forced", _lines().forced),
        tells=passed.tells,
        gives=KEY if passed.gives == KEY else None,
        named=passed.named,
        harm=0 if is_quiet(angel) else max(obstacle.failed.harm, live_rules().book.raids.forcing),
        alerts=True,
    )
