"""Whom a round is waiting for, and until when."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import TYPE_CHECKING

from game.text.english import listed
from game.text.views import Line, Tone, View
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler

MOST_NAMED = 4


def is_solo(combat: CombatHandler) -> bool:
    """Return whether at most one player is in the fight."""
    return len(combat.players) < 2


def is_unhurried(combat: CombatHandler) -> bool:
    """Return whether the fight keeps nobody but its one player waiting.

    A ring has one bout at a time, so even a player on their own is in someone's way there.
    """
    return is_solo(combat) and not combat.room.place.ruleset


def is_paused(combat: CombatHandler) -> bool:
    return bool(combat.record.paused_until)


def awaited(combat: CombatHandler) -> Iterator[str]:
    """Yield the names of the players who have yet to give an order for this round."""
    return (
        name
        for name, seat in combat.seats.items()
        if not seat.order and seat.steering and combat.view.fighters[name].has_choice
    )


def has_an_order(combat: CombatHandler) -> bool:
    """Return whether any player has given an order for this round."""
    return any(one.order and one.fighter.is_player for one in combat.seats.values())


def due(combat: CombatHandler) -> float | None:
    """Return when the round will be played without more orders, or None if it will wait."""
    return deadline(combat) if any(awaited(combat)) else unprompted(combat)


def unprompted(combat: CombatHandler) -> float:
    """Return when the round is played if it has no orders, and waits for none."""
    return combat.opened + combat.rules.book.timing.pace


def deadline(combat: CombatHandler) -> float | None:
    """Return when the round stops waiting for those who are `awaited`, if it ever does."""
    if not combat.kind.has_deadline:
        return None
    timing = combat.rules.book.timing
    return combat.opened + (timing.solo_deadline if is_solo(combat) else timing.deadline)


def opened_for_company(combat: CombatHandler) -> float:
    """Return the time from which to count the shorter deadline, as a second player comes in."""
    promised = deadline(combat) if any(awaited(combat)) else None
    return min(clock.now(), (promised or inf) - combat.rules.book.timing.deadline)


def seconds_left(combat: CombatHandler) -> int | None:
    """Return the seconds until the round is played, or None if it is paused or will wait."""
    return None if is_paused(combat) else _seconds_until(due(combat))


def _seconds_until(when: float | None) -> int | None:
    return max(1, round(when - clock.now())) if when else None


def receipt(combat: CombatHandler, order: str) -> View:
    """Return what a player is told of an order that does not bring the round at once."""
    if is_paused(combat):
        return [Line(f"Your order is `{order}`. The Gamemaster has paused the fight.", Tone.QUIET)]
    if not (names := list(islice(awaited(combat), MOST_NAMED + 1))):
        return []
    whom = "the rest" if len(names) > MOST_NAMED else listed(names)
    wait = f", {left} s at most" if (left := _seconds_until(deadline(combat))) else ""
    return [Line(f"Your order is `{order}`. Waiting for {whom}{wait}.", Tone.QUIET)]
