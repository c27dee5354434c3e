"""Following a crewmate from room to room."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.accounts import contact
from world.areas.live import sync as live_areas
from world.crews import lookup as crews
from world.records import sql
from world.records.models import Member

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

_FOLLOWERS = "SELECT angel_id FROM records_member WHERE follows_id = %s ORDER BY id"


def follow(angel: Character, typed: str) -> str:
    """Start following the crewmate whom `typed` names, and return the confirmation."""
    leader = crews.crewmate_called(angel, typed)
    if leader.location != angel.location:
        raise Refusal(f"{leader.key} is not here. `crew` says where everyone is.")
    contact.approach(angel.account, contact.named(leader))
    if Member.objects.filter(angel=angel.id).exclude(follows=leader.id).update(follows=leader):
        leader.show([Line(f"{angel.key} falls in behind you.", Tone.QUIET)])
    return f"You fall in behind {leader.key}, until you type `follow off`."


def stop(angel: Character) -> str:
    """Stop following, and return the confirmation."""
    member = crews.find_membership(angel)
    if not (member and (leader := member.follows)):
        raise Refusal("You are following nobody. `follow <angel>` keeps up with a crewmate.")
    Member.objects.filter(pk=member.pk).update(follows=None)
    _tell(leader, angel, Line(f"{angel.key} is no longer following you.", Tone.QUIET))
    return f"You stop following {leader.key}."


def lead(leader: Character, origin: Room, walk: Callable[[Character], None]) -> None:
    """Call `walk` for each follower whom the leader has just left in `origin`.

    One who cannot follow is told why, and so is the leader.
    """
    if not origin.players:
        return
    for (pk,) in sql.run(_FOLLOWERS, leader.id):
        follower = live_areas.live(pk)
        if follower.location != origin or not follower.attended:
            continue
        try:
            contact.check_welcome(follower.account, contact.named(leader))
            follower.check_at_liberty()
            if follower.body.resting:
                raise Refusal("You are resting. `stand` gets you up.")
            follower.show([Line(f"You go after {leader.key}.", Tone.QUIET), BLANK])
            walk(follower)
        except Refusal as refusal:
            follower.show([Line(f"{leader.key} goes on without you. {refusal}", Tone.REFUSAL)])
            _tell(leader, follower, Line(f"{follower.key} has been left behind.", Tone.HINT))


def _tell(leader: Character, follower: Character, news: Line) -> None:
    """Show the leader a line about a follower, unless they ignore that follower."""
    for one in contact.audience([leader], follower):
        one.show([news])
