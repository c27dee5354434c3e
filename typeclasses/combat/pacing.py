"""Whom a round is waiting for, and until when."""

from typing import TYPE_CHECKING

from game.prose import listed
from game.views import Line, Tone, View
from world import clock

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler


def is_solo(combat: "CombatHandler") -> bool:
    return sum(seat.fighter.is_player for seat in combat.seats.values()) < 2


def is_paused(combat: "CombatHandler") -> bool:
    return bool(combat.record.paused_until)


def awaited(combat: "CombatHandler") -> list[str]:
    return [
        name
        for name, seat in combat.seats.items()
        if not seat.order and seat.steering and combat.view.fighters[name].has_choice
    ]


def due(combat: "CombatHandler") -> float | None:
    timing = combat.rules.book.timing
    if not awaited(combat):
        return combat.opened + timing.pace
    if not combat.stakes.has_deadline:
        return None
    return combat.opened + (timing.solo_deadline if is_solo(combat) else timing.deadline)


def receipt(combat: "CombatHandler", order: str) -> View:
    """For an order that does not bring the round at once."""
    if is_paused(combat):
        return [Line(f"Your order is `{order}`. The Gamemaster has paused the fight.", Tone.QUIET)]
    if not (names := awaited(combat)):
        return []
    deadline = due(combat)
    wait = f", {max(1, round(deadline - clock.now()))} s at most" if deadline else ""
    return [Line(f"Your order is `{order}`. Waiting for {listed(names)}{wait}.", Tone.QUIET)]
