"""Looking up who is in whose crew."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.accounts import contact
from world.accounts.names import match_angel
from world.areas.live import sync as live_areas
from world.records import sql
from world.records.models import Crew, Member

if TYPE_CHECKING:
    from typeclasses.characters import Character

_MATES = """SELECT angel_id FROM records_member
    WHERE crew_id = (SELECT crew_id FROM records_member WHERE angel_id = %s) ORDER BY id"""


def find_membership(angel: Character) -> Member | None:
    """Return an Angel's Member row, or None if they are in no crew."""
    member: Member | None = Member.objects.select_related("crew").filter(angel=angel.id).first()
    return member


def membership(angel: Character) -> Member:
    """Return an Angel's Member row, or raise a Refusal if they are in no crew."""
    if member := find_membership(angel):
        return member
    raise Refusal("You are in no crew. `crew start <name>` begins one, and one Angel is enough.")


def members_of(crew: Crew) -> list[Character]:
    """Return all of a crew's Angels, in play or not, with the leader first."""
    return [live_areas.live(pk) for pk in crew.members.values_list("angel", flat=True)]


def crewmates(angel: Character) -> list[Character]:
    """Return the others of an Angel's crew who are in play."""
    mates = (live_areas.live(pk) for (pk,) in sql.run(_MATES, angel.id))
    return [one for one in mates if one.location and one is not angel]


def crewmate_called(angel: Character, typed: str) -> Character:
    """Return the crewmate whom `typed` names, in play or not, or raise a Refusal."""
    others = (one for one in members_of(membership(angel).crew) if one is not angel)
    return match_angel(
        others, typed, f"Nobody else in your crew is called '{typed}'. `crew` lists them."
    )


def tell_crewmates(angel: Character, news: str) -> None:
    """Show a line to each crewmate in play who does not ignore this Angel."""
    for one in contact.audience(crewmates(angel), angel):
        one.show([Line(news, Tone.HINT)])
