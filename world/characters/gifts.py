"""How much one Angel may have of newcomers, so that spare accounts are no way to make money.

A new Angel has money, gear, a wage and skills to teach for the asking. So until they have some
standing, whatever another Angel gets of those counts against that other's one allowance. Who is at
which address does not come into it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.character.gear import Thing
from game.text.refusal import Refusal
from world.records import character_state, items
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


def is_newcomer(angel: Character) -> bool:
    return angel.body.state.reputation.standing < live_rules().book.patrol.newcomer


def origin(angel: Character) -> str:
    """Return the origin to store for a thing that comes into the world by this Angel."""
    return items.brought_by([angel.id]) if is_newcomer(angel) else ""


def allowance_left(angel: Character) -> int:
    """Return the dollars that are left of their allowance."""
    return max(0, live_rules().book.money.start - angel.body.state.career.gifts)


def taking(taker: Character, dollars: int, asker: Character) -> CharacterState:
    """Return their state once they have had that much of newcomers, or refuse the `asker`."""
    if dollars > allowance_left(taker):
        who = "you have" if taker is asker else f"{taker.key} has"
        room = (
            f"room for only ${allowance_left(taker):,} more"
            if allowance_left(taker)
            else "no room for more"
        )
        book = live_rules().book
        raise Refusal(
            f"That is ${dollars:,} from a newcomer, and {who} {room}. "
            f"An Angel may have ${book.money.start:,} in all of newcomers' money, things and "
            f"lessons. Once a newcomer has {book.patrol.newcomer} standing there is no limit, and "
            "the `scanner` has work that brings it."
        )
    state = taker.body.state
    return state.gaining(gifts=state.career.gifts + dollars)


def paying(giver: Character, dollars: int, taker: Character) -> dict[Character, CharacterState]:
    """Return both states after a payment. A gift to a newcomer makes room to have it back."""
    state, most = giver.body.state, live_rules().book.money.start
    room = max(-most, state.career.gifts - dollars * is_newcomer(taker))
    return {
        giver: state.gaining(cash=-dollars, gifts=room),
        taker: taking(taker, dollars * is_newcomer(giver), giver).gaining(cash=dollars),
    }


def worth(thing: Thing, taker: Character) -> int:
    """Return what a thing counts for: once for each Angel, and never for whoever brought it."""
    book, owners = live_rules().book, items.newcomers_of(thing)
    if (
        not owners
        or taker.id in owners
        or character_state.best_standing(owners) >= book.patrol.newcomer
    ):
        return 0
    return book.cards[thing.kind].price or 0


def take(thing: Thing, taker: Character, asker: Character) -> None:
    """Count a thing against the taker's allowance, as it is about to change hands."""
    if dollars := worth(thing, taker):
        taker.body.change(taking(taker, dollars, asker))
        items.set_origin(thing, items.brought_by([*items.newcomers_of(thing), taker.id]))


def past_the_allowance(taker: Character, found: Iterable[Thing]) -> list[Thing]:
    """Count what they came by in a fight, and return what there was no room for."""
    over = []
    for thing in found:
        try:
            take(thing, taker, taker)
        except Refusal:
            over.append(thing)
    return over
