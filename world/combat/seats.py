"""Who is in a fight, and who is steering."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from evennia.objects.models import ObjectDB

from game.combat.protocol import Event

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter


@dataclass(slots=True)
class Seat:
    """A fighter's place in a fight. `order` is for the coming round, as the rules write it."""

    fighter: Fighter
    order: str | None = None
    auto: bool = False
    missed: int = 0
    tips: list[str] = field(default_factory=list)
    # Whether they have yet given an order that is more than being there.
    has_fought: bool = False
    # Whether a weapon has hurt them. Critical Damage and long falls leave wounds too.
    met_a_weapon: bool = False
    # They came in with the round's clock already running, so it is no fault to miss it.
    is_new: bool = False
    # The order as the rules read it, after the fight and the words that they read it from.
    read: tuple[object, str, object] | None = None

    @property
    def steering(self) -> bool:
        """Whether a player is there, and is giving the orders."""
        return not self.auto and bool(self.fighter.attended)

    def for_next_round(self) -> Seat:
        """Return the seat as it is once this round's order is spent."""
        return replace(self, order=None, is_new=False, read=None)


type Seats = dict[str, Seat]


def dump(seats: Seats) -> dict[str, Any]:
    """Return the seats as JSON, for the fight's record."""
    return {
        name: {
            "fighter": seat.fighter.id,
            "order": seat.order,
            "auto": seat.auto,
            "missed": seat.missed,
            "tips": list(seat.tips),
            "has_fought": seat.has_fought,
            "met_a_weapon": seat.met_a_weapon,
        }
        for name, seat in seats.items()
    }


def note_weapons(seats: Seats, events: Sequence[Event]) -> None:
    """Mark the seat of each fighter whom a weapon has hurt in these events."""
    is_armed = dict[str, bool]()
    for event in events:
        if event["event"] == "attack":
            is_armed[event["who"]] = "thing" in event
        elif event["event"] == "damage" and event["who"] in seats and event.get("amount"):
            seats[event["who"]].met_a_weapon |= is_armed.get(event.get("by", ""), False)


def have_orders(stored: Mapping[str, Any]) -> bool:
    """Return whether any of the seats that `dump` stored has been given an order."""
    return any(seat["order"] for seat in stored.values())


def names(seats: Seats) -> dict[int, str]:
    """Return each fighter's name in the fight, by id."""
    return {seat.fighter.id: name for name, seat in seats.items()}


def players(seats: Seats) -> dict[int, str]:
    """Return each player's name in the fight, by the id of their character."""
    return {seat.fighter.id: name for name, seat in seats.items() if seat.fighter.is_player}


def load(stored: Mapping[str, Any]) -> Seats:
    """Return the seats that `dump` stored. Anyone deleted since has none."""
    fighters = ObjectDB.objects.in_bulk([seat["fighter"] for seat in stored.values()])
    return {
        name: Seat(**seat | {"fighter": fighters[seat["fighter"]]})
        for name, seat in stored.items()
        if seat["fighter"] in fighters
    }


def stray(seats: Seats) -> str | None:
    """Return the name of someone who is in it only for as long as a player is."""
    return next((name for name, seat in seats.items() if seat.fighter.tags_along), None)
