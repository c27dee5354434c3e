"""Trying an obstacle."""

import math
from dataclasses import dataclass

from game.checks import Check
from game.dice import Dice
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.rulebook.known import STATS
from game.rulebook.obstacles import Obstacle, Result
from game.tasks import Doer, Throw, task, throw


@dataclass(frozen=True, slots=True)
class Way:
    """One way past, for one person: a Check, or else `why_not`."""

    key: str
    difficulty: str
    check: Check | None
    why_not: str = ""


@dataclass(frozen=True, slots=True)
class Attempt:
    """`lasts` is for the result's condition. After `wait` seconds it may be tried again."""

    throw: Throw
    result: Result
    harm: int
    lasts: int
    wait: int | None


def ways(book: RuleBook, doer: Doer, obstacle: Obstacle) -> list[Way]:
    """The likeliest first, and those that are closed to them last."""
    found = []
    for key, difficulty in obstacle.ways.items():
        try:
            hard = (difficulty, book.difficulties[difficulty])
            found.append(Way(key, difficulty, task(book, doer, key, hard, obstacle.calls_on)))
        except Refusal as refusal:
            found.append(Way(key, difficulty, None, str(refusal)))
    return sorted(found, key=lambda way: -way.check.target if way.check else math.inf)


def attempt(
    book: RuleBook, doer: Doer, obstacle: Obstacle, way: Way, dice: Dice, who: str, luck: int = 0
) -> Attempt:
    assert way.check
    thrown, traits = throw(book, way.check, dice, who, luck=luck), doer.sheet.has(book)
    result = obstacle.passed if thrown.passed else obstacle.failed
    own = () if way.key in STATS else book.skill(way.key).calls_on
    aspects = {*own, *obstacle.calls_on}
    resists = any(aspects.intersection(trait.resists) for trait in traits)
    harm = 0
    if result.harm:
        damage = book.dice.damage
        roll = dice.roll(who, "damage", 1 if resists else damage.count, damage.sides)
        harm = math.ceil(result.harm * roll / damage.totals[-1])
        harm = max(0, harm - sum(trait.soak for trait in traits))
    wait = obstacle.renews if thrown.passed else obstacle.retry
    if wait and not thrown.passed and any(aspects.intersection(one.quick) for one in traits):
        wait = _halved(wait)
    return Attempt(thrown, result, harm, _halved(result.lasts) if resists else result.lasts, wait)


def _halved(seconds: int) -> int:
    return math.ceil(seconds / 2)
