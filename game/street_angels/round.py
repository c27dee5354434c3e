"""The table that one round is played on: the fight so far, the dice, and what has happened."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.figures import Roll
from game.ruleset import Event
from game.street_angels.checks import Check, Modifier, Outcome
from game.street_angels.state import WAIT, Fight, Fighter, Order


@dataclass
class Round:
    """Scratch paper. It is thrown away once its fight and events have been read off."""

    book: RuleBook
    dice: Dice
    fight: Fight
    orders: Mapping[str, Order]
    events: list[Event] = field(default_factory=list)
    initiative: dict[str, int] = field(default_factory=dict)
    defences: Counter[str] = field(default_factory=Counter)
    hits_taken: Counter[str] = field(default_factory=Counter)
    damage_taken: Counter[str] = field(default_factory=Counter)
    rising: set[str] = field(default_factory=set)
    holders: set[str] = field(default_factory=set)
    tied_up: set[str] = field(default_factory=set)
    lucky_against: set[tuple[str, str]] = field(default_factory=set)

    def __getitem__(self, name: str) -> Fighter:
        return self.fight[name]

    def order(self, name: str) -> Order:
        return self.orders.get(name, WAIT)

    def change(self, name: str, **changes: Any) -> None:
        self.fight = self.fight.changed(name, **changes)

    def emit(self, event: str, who: str, **details: Any) -> None:
        self.events.append({"event": event, "round": self.fight.round, "who": who, **details})

    def roll(self, who: str, purpose: str, dice: Roll) -> int:
        return self.dice.roll(who, purpose, dice.count, dice.sides)

    def test(
        self, who: str, purpose: str, check: Check, roll: int | None = None, **details: Any
    ) -> Outcome:
        """Make a test and record it. Give `roll` where one roll serves several tests."""
        roll = roll or self.roll(who, purpose, self.book.dice.test)
        passed = check.passes(self.book, roll)
        self.emit(
            "roll",
            who,
            purpose=purpose,
            roll=roll,
            basis=check.basis,
            base=check.base,
            modifiers=plain(check.modifiers),
            target=check.target,
            success=passed,
            **details,
        )
        return Outcome(passed, check.target - roll)


def plain(modifiers: Iterable[Modifier]) -> list[dict[str, Any]]:
    return [modifier._asdict() for modifier in modifiers]
