"""The working state of one round of a bout."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.character.checks import named, plain, total
from game.combat.bouts.orders import WAIT, Order
from game.combat.bouts.state import Fight, Fighter
from game.combat.points_decision import on_points
from game.combat.protocol import Event, Status
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.sections.core import Roll


@dataclass
class Round[F: Fighter]:
    """The mutable state of a round while it is played.

    The events of one `turn` are one paragraph.
    """

    book: RuleBook
    dice: Dice
    fight: Fight[F]
    orders: Mapping[str, Order]
    events: list[Event] = field(default_factory=list)
    turn: int = 0

    def __getitem__(self, name: str) -> F:
        return self.fight[name]

    def order(self, name: str) -> Order:
        return self.orders.get(name, WAIT)

    def change(self, name: str, **changes: Any) -> None:
        """Set some of a fighter's fields."""
        self.fight = self.fight.changed(name, **changes)

    def emit(self, event: str, who: str, **details: object) -> None:
        """Record an event. Its `details` must be plain JSON values."""
        when = {"round": self.fight.round, "turn": self.turn}
        self.events.append({"event": event, **when, "who": who, **details})

    def begins_turn(self, name: str) -> bool:
        """Begin a new turn. Return whether the fighter is able, and has a foe, to take it."""
        self.turn += 1
        return self[name].active and bool(self.fight.present_foe(self[name]))

    def roll(self, who: str, purpose: str, dice: Roll) -> int:
        return self.dice.roll(who, purpose, dice.count, dice.sides)

    def initiative(self, name: str, dice: Roll, bonuses: Iterable[tuple[str, int]]) -> int:
        """Roll and record a fighter's Initiative, and return the score."""
        roll, modifiers = self.roll(name, "initiative", dice), named(bonuses)
        score = roll + total(modifiers)
        figures = {"roll": roll, "modifiers": plain(modifiers), "total": score}
        self.emit("roll", name, purpose="initiative", **figures)
        return score

    def free(self, name: str) -> None:
        """Release a fighter from the hold that they are in, with no event."""
        self.change(name, held_by="", hold="")

    def let_go(self, holder: str) -> None:
        """Release whomever the holder has hold of, if anyone."""
        if captive := self.fight.captive(self[holder]):
            self.free(captive.name)
            self.emit("released", holder, against=captive.name)

    def seize(self, holder: str, name: str, hold: str) -> None:
        """Put a fighter in a hold. Nobody who is held can hold, and nobody holds two."""
        self.let_go(name)
        if self[name].held_by != holder:
            self.let_go(holder)
        self.change(name, held_by=holder, hold=hold)

    def disarm(self, name: str, victim: str, takes: bool) -> None:
        """Part the victim from their weapon.

        What is not taken is out of the bout. Whoever takes it drops anything else.
        """
        gear = self[victim].gear
        thing = gear.hands[0]
        self.change(victim, gear=gear.without(thing))
        if takes:
            self.change(name, gear=replace(self[name].gear, hands=(thing,)))
        self.emit("took" if takes else "disarmed", name, against=victim, **thing.in_event())

    def put_out(self, name: str, status: Status, **details: object) -> None:
        """Take a fighter out of the bout, ending any hold."""
        if captive := self.fight.captive(self[name]):
            self.free(captive.name)
        self.change(name, status=status, held_by="", hold="")
        self.emit(status.value, name, **details)

    def end(self) -> None:
        """Decide the bout on points if it has run out of rounds, and go on to the next round."""
        fight = self.fight
        if fight.arena.rounds and fight.round >= fight.arena.rounds:
            everyone = fight.fighters.values()
            fates = on_points((one.side, one.status, one.hp, one.full) for one in everyone)
            self.turn += bool(fates)
            for one in (one for one in fight.active if one.side in fates):
                self.put_out(one.name, fates[one.side])
        self.fight = replace(self.fight, round=fight.round + 1)
