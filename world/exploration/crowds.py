"""Who in a room is told of what happens there, when it may be crowded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.views import Block, Line, Tone, View
from world.accounts import contact
from world.characters.online import refresh
from world.exploration import room_view
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room


# How long the panels of those in a crowd may take to show who has come or gone.
CROWD_SECONDS = 3


def announce(room: Room, view: View, exclude: Fighter | None) -> None:
    """Show a view to the players in a room, but for `exclude` and those who ignore them.

    In a crowd, comings and goings and the like are noticed only by those in a fight.
    """
    players, is_quiet = room.players, all(map(_is_quiet, view))
    if len(players) > room_view.CROWD and is_quiet:
        players = [one for one in players if one.combat]
        if not room.crowd_timer.pending:
            room.crowd_timer.set(clock.now() + CROWD_SECONDS, lambda: refresh(room.players))
    heeding = contact.audience(players, exclude) if exclude else players
    if len(heeding) < len(players):
        refresh(set(players) - set(heeding))
    for player in heeding:
        if player is not exclude:
            (player.notice if is_quiet else player.show)(view)


def _is_quiet(block: Block) -> bool:
    return isinstance(block, Line) and block.tone is Tone.QUIET
