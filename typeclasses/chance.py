"""The dice of the world outside fights. Tests load them here."""

from collections.abc import Mapping
from typing import Any

from game import obstacles, tasks
from game.dice import Dice
from game.rulebook.obstacles import Obstacle, Result
from game.skills import skill_title
from game.views import Line, Tone
from world.records import fights
from world.records.rulebooks import live_rules


def dice() -> Dice:
    return Dice(fights.new_seed(), 1)


def passes(angel: Any, ways: Mapping[str, str]) -> bool:
    """One test, by the best of these skills or stats at its difficulty. They are shown the roll."""
    book, result = live_rules().book, Result(says="")
    test = Obstacle(about="", ways=dict(ways), passed=result, failed=result)
    way = obstacles.ways(book, angel.body.doer, test)[0]
    if not way.check:
        return False
    thrown = tasks.throw(book, way.check, dice(), angel.key)
    angel.show([Line(thrown.in_full(skill_title(way.key)), Tone.QUIET)])
    return thrown.passed
