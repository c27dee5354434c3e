"""Taking turns at a ring, which has one bout at a time. The queue is kept on the room."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def take_the_floor(ring: Room, asker: Character, *partners: Character) -> None:
    """Give the asker the ring, or else give them a place in the queue and refuse.

    Once the ring is free, each who is waiting has a while before the turn passes to the next.
    """
    queue = _waiting(ring)
    places = [queue.index(one) for one in (asker, *partners) if one in queue]
    ahead = min(places, default=len(queue))
    wait = (ring.db.free_since or 0) + ahead * _seconds_each() - clock.now()
    if not ring.combat and (wait <= 0 or not ahead):
        _keep(ring, [one for one in queue[ahead:] if one not in (asker, *partners)])
        return
    if not places:
        _keep(ring, [*queue, asker])
    if ring.combat:
        turn = f"You have {counted(ahead, 'other')} ahead of you" if ahead else "You are next"
        raise Refusal(f"There is a bout on. {turn}, so long as you stay here and watch.")
    raise Refusal(
        f"{queue[0].key} has been waiting for the ring. If it is still free in {math.ceil(wait)} "
        "s, ask again."
    )


def call_the_next(room: Room) -> None:
    """Tell those who are waiting whose turn it is, since a fight has just ended here."""
    if room.place.ruleset and (queue := _waiting(room)):
        room.db.free_since = clock.now()
        text = f"It is your turn, and you have {_seconds_each()} seconds to `spar`."
        queue[0].show([Line(text, Tone.HINT)])
        for one in queue[1:]:
            one.show([Line(f"The ring is free, and {queue[0].key} is next.", Tone.QUIET)])


def _waiting(ring: Room) -> list[Character]:
    here = {one.id: one for one in ring.players}
    return [here[pk] for pk in ring.db.queue or () if pk in here]


def _keep(ring: Room, queue: list[Character]) -> None:
    if queue or ring.db.queue:
        ring.db.queue = [one.id for one in queue]


def _seconds_each() -> int:
    return live_rules().book.timing.challenge
