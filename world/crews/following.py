"""Keeping up with a crewmate."""

from collections.abc import Callable
from typing import Any

from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.accounts import contact
from world.areas.live import sync as live_areas
from world.crews import lookup as crews
from world.records import sql
from world.records.models import Member

_FOLLOWERS = "SELECT angel_id FROM records_member WHERE follows_id = %s ORDER BY id"


def follow(angel: Any, typed: str) -> str:
    leader = crews.crewmate_called(angel, typed)
    if leader.location != angel.location:
        raise Refusal(f"{leader.key} is not here. `crew` says where everyone is.")
    contact.approach(angel.account, contact.named(leader))
    if Member.objects.filter(angel=angel.id).exclude(follows=leader.id).update(follows=leader):
        leader.show([Line(f"{angel.key} falls in behind you.", Tone.QUIET)])
    return f"You fall in behind {leader.key}, until you type `follow off`."


def stop(angel: Any) -> str:
    member = crews.find_membership(angel)
    if not (member and (leader := member.follows)):
        raise Refusal("You are following nobody. `follow <angel>` keeps up with a crewmate.")
    Member.objects.filter(pk=member.pk).update(follows=None)
    _tell(leader, angel, Line(f"{angel.key} is no longer following you.", Tone.QUIET))
    return f"You stop following {leader.key}."


def lead(leader: Any, origin: Any, walk: Callable[[Any], None]) -> None:
    """Those whom the leader has just left in `origin` each `walk` after them, or hear why not."""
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


def _tell(leader: Any, follower: Any, news: Line) -> None:
    for one in contact.audience([leader], follower):
        one.show([news])
