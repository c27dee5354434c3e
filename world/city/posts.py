"""Filling a post early, so that one Angel's arrest does not leave the next with nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import KEY
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


def fill_for(angel: Character) -> None:
    """Fill the posts here that others have emptied, for a newcomer or if a key goes with one.

    It waits until those who emptied them have left the room.
    """
    room, book = angel.location, live_rules().book
    is_new = angel.body.state.reputation.standing < book.patrol.newcomer
    for one in room.all_npcs:
        if not one.is_vacant or room.combat or room.incident:
            continue
        if any(player.id in one.body.state.custody.by for player in room.players):
            continue
        if is_new or any(thing.kind == KEY for thing in one.person.gear(book)):
            one.renew()
            one.restock()
