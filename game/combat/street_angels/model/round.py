"""The working state of one round: the fight so far, the dice, and the events."""

from collections import defaultdict
from dataclasses import dataclass, field

from game.character.checks import Check, Outcome
from game.combat.protocol import Event
from game.combat.street_angels.model.orders import WAIT, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.sections.core import Roll


@dataclass
class Round:
    """The mutable state of a round while it is played. Only its fight and events are kept.

    `moment` holds those who are acting just now, which is more than one in a tie.
    """

    book: RuleBook
    dice: Dice
    fight: Fight
    orders: dict[str, Order]
    events: list[Event] = field(default_factory=list)
    initiative: dict[str, int] = field(default_factory=dict)
    defences: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    hits_taken: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    damage_taken: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    moment: list[str] = field(default_factory=list)
    acted: set[str] = field(default_factory=set)
    countered: set[str] = field(default_factory=set)
    unaware: set[str] = field(default_factory=set)
    ambushers: set[str] = field(default_factory=set)
    blindsiders: set[str] = field(default_factory=set)
    shut_out: set[str] = field(default_factory=set)
    closed: set[tuple[str, str]] = field(default_factory=set)
    rising: set[str] = field(default_factory=set)
    holders: set[str] = field(default_factory=set)
    guards: list[str] = field(default_factory=list)
    past_guarding: set[str] = field(default_factory=set)
    tied_up: set[str] = field(default_factory=set)
    # Who has got at each keeper of a doorway.
    at_the_door: dict[str, str] = field(default_factory=dict)
    lucky_against: set[tuple[str, str]] = field(default_factory=set)
    # For each fighter, the first thing that the limit kept their Luck from buying, and its price.
    luck_kept: dict[str, tuple[str, int]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> Fighter:
        return self.fight.fighters[name]

    def order(self, name: str) -> Order:
        """Return a fighter's order for this round. With none, they wait."""
        return self.orders.get(name, WAIT)

    def change(self, name: str, **changes: object) -> None:
        """Set some of a fighter's fields."""
        self.fight = self.fight.changed(name, **changes)

    def emit(self, event: str, who: str, **details: object) -> None:
        """Record an event. Its `details` must be plain JSON values."""
        self.events.append({"event": event, "round": self.fight.round, "who": who, **details})

    def roll(self, who: str, purpose: str, dice: Roll) -> int:
        """Return the total of a roll, without recording it."""
        return self.dice.roll(who, purpose, dice.count, dice.sides)

    def test(
        self, who: str, purpose: str, check: Check, roll: int | None = None, **details: object
    ) -> Outcome:
        """Make a test and record it. Give `roll` where one roll serves several tests."""
        roll = roll or self.roll(who, purpose, self.book.dice.test)
        passed, figures = check.passes(self.book, roll), check.in_event()
        self.emit("roll", who, purpose=purpose, roll=roll, **figures, success=passed, **details)
        return Outcome(passed, figures["target"] - roll)
