"""The core test: roll the target number or less."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.dice import chances
from game.names import spoken, titled
from game.rulebook import RuleBook
from game.rulebook.known import DODGE
from game.rulebook.states import Influence
from game.street_angels.state import Fight, Fighter


class Modifier(NamedTuple):
    name: str
    amount: int


@dataclass(frozen=True, slots=True)
class Check:
    """A target number, and the reasons for it."""

    basis: str
    base: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def target(self) -> int:
        return self.base + total(self.modifiers)

    def plus(self, *modifiers: tuple[str, int]) -> "Check":
        return Check(self.basis, self.base, self.modifiers + named(modifiers))

    def passes(self, book: RuleBook, roll: int) -> bool:
        return roll <= self._highest_pass(book)

    def chance(self, book: RuleBook) -> float:
        dice, highest = book.dice.test, self._highest_pass(book)
        return sum(p for roll, p in chances(dice.count, dice.sides).items() if roll <= highest)

    def _highest_pass(self, book: RuleBook) -> int:
        """The lowest roll always passes and the highest always fails, so no fight can stall."""
        totals = book.dice.test.totals
        return min(max(self.target, totals[0]), totals[-2])


@dataclass(frozen=True, slots=True)
class Outcome:
    passed: bool
    margin: int


def named(modifiers: Iterable[tuple[str, int]]) -> tuple[Modifier, ...]:
    """The modifiers that make a difference."""
    return tuple([Modifier(spoken(name), amount) for name, amount in modifiers if amount])


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.amount for modifier in modifiers])


def best_skill(book: RuleBook, fighter: Fighter, skills: Sequence[str]) -> str:
    if len(skills) == 1:
        return skills[0]
    return max(skills, key=lambda skill: fighter.sheet.rating(book, skill))


def skill_check(book: RuleBook, fight: Fight, fighter: Fighter, skill: str) -> Check:
    """A Skill Test. Conditions such as stun weigh on these, and not on Stat Tests."""
    modifiers = []
    for key, one in fight.influences(book, fighter).items():
        on_dodge = one.dodge if skill == DODGE else 0
        lost = a_level_lower(book, fighter, skill) if skill in one.level_lost else 0
        modifiers.append((key, one.skill + on_dodge + lost))
    return Check(titled(skill), fighter.sheet.rating(book, skill), named(modifiers))


def a_level_lower(book: RuleBook, fighter: Fighter, skill: str) -> int:
    """It never takes a skill below the bare stat."""
    return max(book.melee.off_hand, -fighter.sheet.skills.get(skill, 0))


def influenced(
    book: RuleBook, fight: Fight, fighter: Fighter, amount: Callable[[Influence], int]
) -> list[tuple[str, int]]:
    """What each trait and condition does to one sort of roll."""
    return [(key, amount(one)) for key, one in fight.influences(book, fighter).items()]


def best(*checks: Check) -> Check:
    return max(checks, key=lambda check: check.target)


def stat_check(book: RuleBook, fighter: Fighter, stat: str) -> Check:
    times, score = book.body.stat_test, fighter.sheet.stat(stat)
    return Check(f"{titled(stat)} {score} x {times} =", score * times)
