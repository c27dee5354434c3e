"""Trying an obstacle."""

import math
from dataclasses import dataclass

from game.character.checks import Check
from game.character.luck import NO_STAKE, Stake
from game.character.sheet import Sheet
from game.character.skill_tests import Doer, RollResult, serves, task, throw
from game.character.skills import find_skill, skill_title, skill_words
from game.combat.arena import FightObstacle
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STATS
from game.rulebook.sections.obstacles import Obstacle, Result
from game.text.english import choices
from game.text.refusal import Refusal

type AnyObstacle = Obstacle | FightObstacle


@dataclass(frozen=True, slots=True)
class Way:
    """One way past, for one person: a Check, or else `why_not`."""

    key: str
    difficulty: str
    check: Check | None
    why_not: str = ""


@dataclass(frozen=True, slots=True)
class ObstacleOutcome:
    """What comes of passing or failing an obstacle.

    `lasts` is for the result's condition. After `wait` seconds it may be tried again.
    """

    passed: bool
    result: Result
    lasts: int
    wait: int | None


@dataclass(frozen=True, slots=True)
class Attempt(ObstacleOutcome):
    """An outcome, with the roll that decided it and the damage that it did."""

    throw: RollResult
    harm: int


def ways(book: RuleBook, doer: Doer, obstacle: AnyObstacle, trained: int = 0) -> list[Way]:
    """Return each way past an obstacle, the likeliest first and those that are closed last.

    `trained` is added to each that they are trained for.
    """
    found = []
    for key, difficulty in obstacle.ways.items():
        try:
            hard = (difficulty, book.difficulties[difficulty])
            check = task(book, doer, key, hard, obstacle.calls_on)
            if trained and key not in STATS and is_trained_for(book, doer.sheet, key):
                check = check.plus(("know-how", trained))
            found.append(Way(key, difficulty, check))
        except Refusal as refusal:
            found.append(Way(key, difficulty, None, str(refusal)))
    return sorted(found, key=lambda way: -way.check.target if way.check else math.inf)


def is_trained_for(book: RuleBook, sheet: Sheet, key: str) -> bool:
    """Return whether they are trained in a skill, a specialty of it, or one that stands in."""
    own = (one for one in sheet.skills if sheet.trained(one))
    return any(serves(book, one, key) for one in own) or bool(sheet.serving(book, key))


def chosen(
    book: RuleBook, doer: Doer, obstacle: AnyObstacle, name: str, means: str, trained: int = 0
) -> Way:
    """Return the best way, or the best by the skill or stat that `means` names, or refuse."""
    open_to = ways(book, doer, obstacle, trained)
    if means:
        key = find_skill(book, means, stats=True)
        every = choices(f"try {name} with {skill_words(way.key)}" for way in open_to)
        open_to = [way for way in open_to if serves(book, key, way.key)]
        if not open_to:
            raise Refusal(f"{skill_title(key)} is no help there. Try {every}.")
    if not open_to[0].check:
        raise Refusal(f"{open_to[0].why_not} `look {name}` lists the ways.")
    return open_to[0]


def attempt(
    book: RuleBook,
    doer: Doer,
    obstacle: Obstacle,
    way: Way,
    dice: Dice,
    who: str,
    stake: Stake = NO_STAKE,
) -> Attempt:
    """Roll for one way past an obstacle, which must be open to them."""
    assert way.check
    thrown = throw(book, way.check, dice, who, stake=stake)
    after = outcome_of(book, doer.sheet, obstacle, way.key, thrown.passed)
    hurt = harm(book, doer.sheet, obstacle, way.key, after.result.harm, dice, who)
    return Attempt(after.passed, after.result, after.lasts, after.wait, thrown, hurt)


def outcome_of(
    book: RuleBook, sheet: Sheet, obstacle: Obstacle, key: str, passed: bool
) -> ObstacleOutcome:
    """Return what comes of a test of the skill or stat `key`, wherever it was rolled."""
    result, wait = (
        (obstacle.passed, obstacle.renews) if passed else (obstacle.failed, obstacle.retry)
    )
    aspects = _aspects(book, obstacle, key)
    if wait and not passed and any(aspects.intersection(one.quick) for one in sheet.has(book)):
        wait = _halved(wait)
    lasts = _halved(result.lasts) if _resists(book, sheet, aspects) else result.lasts
    return ObstacleOutcome(passed, result, lasts, wait)


def harm(
    book: RuleBook, sheet: Sheet, obstacle: AnyObstacle, key: str, most: int, dice: Dice, who: str
) -> int:
    """Roll the damage that an obstacle does them, on a Max of `most`."""
    if not most:
        return 0
    damage, resists = book.dice.damage, _resists(book, sheet, _aspects(book, obstacle, key))
    roll = dice.roll(who, "damage", 1 if resists else damage.count, damage.sides)
    soak = sum(trait.soak for trait in sheet.has(book))
    return max(0, math.ceil(most * roll / damage.totals[-1]) - soak)


def _aspects(book: RuleBook, obstacle: AnyObstacle, key: str) -> set[str]:
    return {*(() if key in STATS else book.skill(key).calls_on), *obstacle.calls_on}


def _resists(book: RuleBook, sheet: Sheet, aspects: set[str]) -> bool:
    return any(aspects.intersection(trait.resists) for trait in sheet.has(book))


def _halved(seconds: int) -> int:
    return math.ceil(seconds / 2)
