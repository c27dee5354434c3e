"""A shift at one's occupation: what is tested, and what that pays."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from game import tasks
from game.checks import Check
from game.dice import Dice
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.rulebook.known import STATS

TESTS = 2


@dataclass(frozen=True, slots=True)
class Worked:
    """`throws` are by the skill or stat that was tested."""

    opening: str
    throws: Mapping[str, tasks.Throw]
    ending: str
    pay: int


def work(
    book: RuleBook, doer: tasks.Doer, occupation: str | None, dice: Dice, who: str, luck: int = 0
) -> Worked:
    """Whoever cannot try enough of the occupation's skills makes do with their stats."""
    job, rules = book.occupations.get(occupation or ""), book.work
    shift = book.shifts.get(occupation or "", rules.odd_jobs)
    checks = [*_best(book, doer, job.skills if job else ()), *_best(book, doer, STATS)][:TESTS]
    throws = {}
    for key, check in checks:
        throws[key] = tasks.throw(book, check, dice, who, f"shift {key}", luck)
        luck -= throws[key].luck
    outcomes = ((shift.poor, rules.poor), (shift.fair, rules.fair), (shift.fine, rules.fine))
    ending, times = outcomes[sum(one.passed for one in throws.values())]
    return Worked(
        shift.opening, throws, ending, round((job.pay if job else book.money.start) * times)
    )


def _best(book: RuleBook, doer: tasks.Doer, keys: tuple[str, ...]) -> list[tuple[str, Check]]:
    return sorted(_open(book, doer, keys), key=lambda pair: -pair[1].target)


def _open(book: RuleBook, doer: tasks.Doer, keys: tuple[str, ...]) -> Iterator[tuple[str, Check]]:
    difficulty = book.work.difficulty, book.difficulties[book.work.difficulty]
    for key in dict.fromkeys(keys):
        with suppress(Refusal):
            yield key, tasks.task(book, doer, key, difficulty)
