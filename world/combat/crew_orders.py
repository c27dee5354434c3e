"""Orders that are waiting for their round: which friends see them, and keeping them good."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from game.text.reading_styles import BRAWL
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.accounts import contact

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter


def friends(combat: CombatHandler, player: Fighter) -> list[Fighter]:
    """Return the other players on their side. In a brawl, orders are not passed round at all."""
    if len(combat.players) >= BRAWL:
        return []
    side = combat.view_of(player).side
    return [one for one in combat.players if one is not player and combat.view_of(one).side == side]


def seen_by(combat: CombatHandler, player: Fighter) -> dict[str, str]:
    """Return the orders that a player's friends have given for this round, by name."""
    heeded = (one for one in friends(combat, player) if contact.audience([player], one))
    names = map(combat.name_of, heeded)
    return {name: order for name in names if (order := combat.seats[name].order)}


def so_far(combat: CombatHandler, player: Fighter) -> View:
    """Return those orders in words, for a player who has just come in."""
    return [_line(name, order, "") for name, order in seen_by(combat, player).items()]


def pass_on(combat: CombatHandler, player: Fighter, was: str | None) -> None:
    """Tell a player's friends of their order, if it is not what it `was`."""
    name = combat.name_of(player)
    order = combat.seats[name].order
    if order and order != was and (others := friends(combat, player)):
        for friend in contact.audience(others, player):
            friend.show([_line(name, order, "now " * bool(was))])


def _line(name: str, order: str, now: str) -> Line:
    return Line(f"{name}'s order is {now}`{order}`.", Tone.QUIET)


def read(combat: CombatHandler, name: str, order: str) -> object | None:
    """Return a waiting order as the rules read it now, or None if it can no longer be given.

    If those whom it names have been taken out of the fight since, it goes to whoever is left.
    """
    texts = [order]
    if combat.rules.book.house.retargeting:
        fighters = combat.view.fighters.values()
        gone = [one.name for one in fighters if one.status is not Status.FIGHTING]
        for one in sorted(gone, key=len, reverse=True):
            order = re.sub(rf" {re.escape(one)}(?=$|[,;]| [^\d]),?", "", order)
        texts.append(re.sub(r",(?=$|;)", "", order))
    for text in dict.fromkeys(texts):
        with suppress(Refusal):
            parsed: object = combat.rules.parse(combat.fight, name, text)
            return parsed
    return None
