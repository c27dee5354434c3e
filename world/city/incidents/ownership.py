"""Whose an incident is: its owner's, their crew's, and any Angel's who has answered their `sos`.

Only the owner is stored. An incident with none is anybody's, and has no Call.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.core.exceptions import ObjectDoesNotExist

from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.accounts import contact
from world.areas.live import sync as live_areas
from world.crews import lookup as crews
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room
    from world.city.incidents.incident import ActiveIncident


@dataclass(eq=False, slots=True)
class Call:
    """An incident and the Angels whose it is, by their ids."""

    incident: ActiveIncident
    owner: Character
    members: set[int] = field(default_factory=set)
    # Those who have been sent an `sos`, and those of the members who came for one.
    invited: set[int] = field(default_factory=set)
    helpers: set[int] = field(default_factory=set)
    # Whether it was asked for or gone to. One that was neither costs nothing to ignore.
    taken_up: bool = False
    reached: bool = False
    # The names of the Angels against whom its criminals were measured.
    sized_for: tuple[str, ...] = ()

    @property
    def room(self) -> Room:
        room: Room = self.incident.room
        return room

    @property
    def area(self) -> str:
        return str(self.room.placement.area)

    @property
    def alternatives(self) -> list[Call]:
        """The calls that came at once with it, which going to it would lose."""
        if self.reached or not self.incident.is_open:
            return []
        others = (one for one in open_calls(self.owner) if one is not self and not one.reached)
        return [one for one in others if (one.owner, one.area) == (self.owner, self.area)]

    @property
    def is_neglected(self) -> bool:
        """Whether losing it now is the district's loss: it was taken up, and then let go.

        It is not if they have all left the district, or turned to something else on the way.
        """
        lately = clock.now() - self.incident.script.lasts
        near = [one for one in self.party if one.location.placement.area == self.area]
        return self.taken_up and any(self.reached or one.absorbed_at < lately for one in near)

    @property
    def party(self) -> list[Character]:
        """Its members who are in play."""
        return [one for one in map(_angel, sorted(self.members)) if one and one.location]


# By the incident's tag, which is also the instance of its people's Placements.
_calls = Store(dict[str, Call])
_by_member = Store(dict[int, list[Call]])


def assign(incident: ActiveIncident, owner: Character) -> Call:
    """Make an incident an Angel's, and that of their crewmates who are in play."""
    call = _calls()[incident.tag] = Call(incident, owner)
    for angel in (owner, *crews.crewmates(owner)):
        _enrol(call, angel)
    return call


def restore(incident: ActiveIncident) -> None:
    """Assign an incident again after a restart. Whoever is in the thick of it is still helping."""
    if not (incident.owner and (owner := _angel(incident.owner))):
        return
    call, room = assign(incident, owner), incident.room
    for angel in room.players:
        if angel.id not in call.members and (room.is_private or angel.combat):
            call.helpers.add(angel.id)
            _enrol(call, angel)
    call.taken_up = call.reached = any(one.id in call.members for one in room.players)


def release(incident: ActiveIncident) -> None:
    """Forget an incident that is being cleared."""
    call = _calls().pop(incident.tag, None)
    for pk in call.members if call else ():
        _by_member()[pk] = [one for one in _by_member()[pk] if one is not call]
        if not _by_member()[pk]:
            del _by_member()[pk]


def call_for(incident: ActiveIncident | None) -> Call | None:
    """Return an incident's Call, or None if it is anybody's."""
    return _calls().get(incident.tag) if incident else None


def is_open(call: Call) -> bool:
    """Return whether a call is still going on, with somebody yet to be rescued."""
    return call_for(call.incident) is call and call.incident.is_open


def calls_of(angel: Fighter) -> list[Call]:
    """Return the calls that an Angel is a member of, the open ones first and then the latest."""
    if not (calls := _by_member().get(angel.id)):
        return []
    return sorted(calls, key=lambda one: (not one.incident.is_open, -one.incident.record.pk))


def open_calls(angel: Character) -> list[Call]:
    """Return those of an Angel's calls in which somebody has yet to be rescued."""
    return [one for one in calls_of(angel) if one.incident.is_open]


def share_with_crew(angel: Character) -> None:
    """Let an Angel in on the calls that their crewmates had before they came on, or joined."""
    for mate in crews.crewmates(angel):
        for call in calls_of(mate):
            if call.owner is mate:
                _enrol(call, angel)


def held_against(angel: Fighter, room: Room) -> Call | None:
    """Return the call that is going on in a room, if it is not this Angel's."""
    return next((call for call in calls_in(room) if angel.id not in call.members), None)


def check_admitted(angel: Character, room: Room) -> None:
    """Refuse an Angel any hand in somebody else's call. One who was asked is let in on it."""
    if held_against(angel, room):
        share_with_crew(angel)
    while call := held_against(angel, room):
        if angel.id not in call.invited:
            raise Refusal(
                f"That is {call.owner.key}'s call, and only an `sos` from them lets you in on it. "
                "`scanner` gives you one of your own."
            )
        add_helper(call, angel)


def add_helper(call: Call, angel: Character) -> None:
    """Let in an Angel who answers an `sos`, and tell the others, or refuse."""
    if angel.id in call.members:
        return
    if len(call.helpers) >= live_rules().book.calls.helpers:
        raise Refusal(
            f"{call.owner.key} has all the help that there is room for. `scanner` gives you a "
            "call of your own."
        )
    contact.check_welcome(angel.account, contact.named(call.owner))
    for one in contact.audience(call.party, angel):
        one.show([Line(f"{angel.key} is answering the `sos`.", Tone.GOOD)])
    call.helpers.add(angel.id)
    _enrol(call, angel)


def _enrol(call: Call, angel: Character) -> None:
    if angel.id not in call.members:
        call.members.add(angel.id)
        _by_member().setdefault(angel.id, []).append(call)


def calls_in(room: Room) -> Iterator[Call]:
    """Yield the call of a room's incident, and of any whose fight a chase has brought here."""
    if call := call_for(room.incident):
        yield call
    for npc in room.contents_get(content_type="npc") if room.combat else ():
        if npc.combat and (call := _calls().get(npc.placement.instance)):
            yield call


def _angel(pk: int) -> Character | None:
    """Return the Angel with this id, unless they have been deleted."""
    try:
        angel: Character = live_areas.live(pk)
    except ObjectDoesNotExist:
        return None
    return angel
