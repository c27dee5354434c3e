"""A shift at one's occupation: what is tested, and what that pays."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from game.character import skill_tests
from game.character.checks import Check
from game.character.luck import NO_STAKE, Stake
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STATS
from game.text.refusal import Refusal

TESTS = 2


@dataclass(frozen=True, slots=True)
class ShiftResult:
    """How a shift went, and its pay. `throws` are by the skill or stat that was tested."""

    opening: str
    throws: Mapping[str, skill_tests.RollResult]
    ending: str
    pay: int


def work(
    book: RuleBook,
    doer: skill_tests.Doer,
    occupation: str | None,
    dice: Dice,
    who: str,
    stake: Stake = NO_STAKE,
) -> ShiftResult:
    """Roll a shift on the occupation's best skills, or on stats if too few can be tried."""
    job, rules = book.occupations.get(occupation or ""), book.work
    shift = book.shifts.get(occupation or "", rules.odd_jobs)
    checks = [*_best(book, doer, job.skills if job else ()), *_best(book, doer, STATS)][:TESTS]
    throws = {}
    for key, check in checks:
        throws[key] = skill_tests.throw(book, check, dice, who, f"shift {key}", stake)
        stake = Stake(stake.pool - throws[key].luck, stake.whole)
    outcomes = ((shift.poor, rules.poor), (shift.fair, rules.fair), (shift.fine, rules.fine))
    ending, times = outcomes[sum(one.passed for one in throws.values())]
    return ShiftResult(
        shift.opening, throws, ending, round((job.pay if job else book.money.start) * times)
    )


def _best(book: RuleBook, doer: skill_tests.Doer, keys: tuple[str, ...]) -> list[tuple[str, Check]]:
    return sorted(_open(book, doer, keys), key=lambda pair: -pair[1].target)


def _open(
    book: RuleBook, doer: skill_tests.Doer, keys: tuple[str, ...]
) -> Iterator[tuple[str, Check]]:
    difficulty = book.work.difficulty, book.difficulties[book.work.difficulty]
    for key in dict.fromkeys(keys):
        with suppress(Refusal):
            yield key, skill_tests.task(book, doer, key, difficulty)
