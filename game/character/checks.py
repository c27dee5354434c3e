"""The core test, in a fight or out of one: roll the target number or less."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from game.character.sheet import Sheet
from game.dice import chance_at_most, chances
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import DODGE
from game.rulebook.sections.conditions import Influence
from game.rulebook.sections.skills import family
from game.text.matching import spoken, titled


class Modifier(NamedTuple):
    """A bonus or a penalty, with the name that players see for it."""

    name: str
    amount: int


class Check(NamedTuple):
    """A target number, and the reasons for it."""

    basis: str
    base: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def target(self) -> int:
        """The number to roll at or under."""
        return self.base + total(self.modifiers)

    def plus(self, *modifiers: tuple[str, int]) -> "Check":
        """Return the check with more modifiers. Those of zero are left out."""
        more = named(modifiers)
        return Check(self.basis, self.base, self.modifiers + more) if more else self

    def passes(self, book: RuleBook, roll: int) -> bool:
        return roll <= self.highest_pass(book)

    def chance(self, book: RuleBook) -> float:
        """Return the probability of passing."""
        dice = book.dice.test
        return chance_at_most(dice.count, dice.sides, self.highest_pass(book))

    def chance_with(self, book: RuleBook, luck: int) -> float:
        """Return the probability of passing, for someone who would spend this much Luck."""
        dice = book.dice.test
        return sum(
            p
            for roll, p in chances(dice.count, dice.sides).items()
            if self.passes(book, roll) or luck_price(book, roll - self.target) <= luck
        )

    def in_event(self) -> dict[str, Any]:
        """Return the keys that describe it in a fight's event."""
        modifiers = plain(self.modifiers)
        return {
            "basis": self.basis,
            "base": self.base,
            "modifiers": modifiers,
            "target": self.target,
        }

    def highest_pass(self, book: RuleBook) -> int:
        """Return the highest roll that passes.

        The lowest roll always passes and the highest always fails, so no fight can stall.
        """
        totals = book.dice.test.totals
        return min(max(self.target, totals[0]), totals[-2])


class Outcome(NamedTuple):
    """Whether a test was passed, and by how much."""

    passed: bool
    margin: int


def named(modifiers: Iterable[tuple[str, int]]) -> tuple[Modifier, ...]:
    """Return pairs of a key and an amount as Modifiers, but for those of zero."""
    return tuple([_modifier(name, amount) for name, amount in modifiers if amount])


@lru_cache(maxsize=4096, typed=True)
def _modifier(key: str, amount: int) -> Modifier:
    return Modifier(spoken(key), amount)


def plain(modifiers: Iterable[Modifier]) -> list[dict[str, Any]]:
    """Return modifiers as an event has them."""
    return [{"name": name, "amount": amount} for name, amount in modifiers]


def total(modifiers: Iterable[Modifier]) -> int:
    result = 0
    for modifier in modifiers:
        result += modifier.amount
    return result


def best(*checks: Check) -> Check:
    """Return the check with the highest target."""
    return max(checks, key=lambda check: check.target)


def of_stat(book: RuleBook, sheet: Sheet, stat: str) -> Check:
    """Return the Check for a Stat Test."""
    times, score = book.body.stat_test, sheet.stat(stat)
    return Check(f"{titled(stat)} {score} x {times} =", score * times)


def luck_price(book: RuleBook, shortfall: int) -> int:
    """Return the Luck that it costs to turn a roll that fell this far short."""
    return max(shortfall, book.luck.least_spend, 1)


def a_level_lower(book: RuleBook, sheet: Sheet, skill: str) -> int:
    """Return the penalty for using a skill a level lower, never below the bare stat."""
    return max(book.melee.off_hand, -sheet.skills.get(skill, 0))


def on_skill(book: RuleBook, sheet: Sheet, skill: str, one: Influence) -> int:
    """Return what a trait or a condition adds to a Skill Test. It has none on a Stat Test."""
    lost = one.weakened or family(skill) in one.level_lost
    return one.skill + one.dodge * (skill == DODGE) + (lost and a_level_lower(book, sheet, skill))
