"""When each Angel is sent a call of their own, and what `scanner` does about it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from evennia.utils import logger
from twisted.internet.defer import Deferred, DeferredLock
from twisted.python.failure import Failure

from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.live import daylight, districts, private_scenes
from world.characters.online import playing
from world.city import police
from world.city.incidents import incident as incidents
from world.city.incidents import ownership, scanner
from world.city.incidents.assigning import start_incident
from world.city.incidents.ownership import Call
from world.city.incidents.venues import is_on_the_streets
from world.city.raids import sites as raids
from world.records.rulebooks import live_rules
from world.runtime import clock, durations
from world.runtime.live_state import Store
from world.runtime.rate_limits import RateLimit

if TYPE_CHECKING:
    from typeclasses.characters import Character

TICK = 5
# Calls that may come one on the heels of another, before `calls.pace` holds them back.
IN_A_RUSH = 3
# The most times that `city.lull` is waited for an Angel who ignores their calls.
LONGEST_BACKOFF = 5


@dataclass(slots=True)
class _Desk:
    """How things stand between the dispatcher and one Angel."""

    timer: clock.Timer = field(default_factory=clock.Timer)
    # Held while a call is being made up, so that they never get two by accident.
    lock: DeferredLock = field(default_factory=DeferredLock)
    # The calls that they have been sent since they last took one up.
    unanswered: int = 0


_timer = Store(clock.Timer)
# All by the Angel's id.
_desks = Store(lambda: defaultdict[int, _Desk](_Desk))
_calls_sent = Store(lambda: RateLimit(at_once=IN_A_RUSH, seconds=0))
_calls_left = Store(lambda: RateLimit(at_once=1, seconds=0))


def resume() -> None:
    """Give the stored incidents back to their owners, after a restart."""
    for incident in incidents.active():
        ownership.restore(incident)
    private_scenes.resume()


def start() -> None:
    """Start the city's tick, which sends calls, and clears away old raids and litter."""
    _timer().set(clock.now() + TICK, _tick)


async def listen(angel: Character) -> View:
    """Return what `scanner` shows, and switch it on. With no call open, it gives them one."""
    if not is_on_the_streets(angel):
        raise Refusal("The scanner gets only static in here. Try it out on the streets.")
    view = [] if angel.body.state.career.scanner else list(scanner.switch(angel, True))
    desk = _desks()[angel.id]
    angel.absorbed_at, desk.unanswered = 0, 0
    ownership.share_with_crew(angel)
    if _is_able(angel):
        await desk.lock.run(_send, angel, is_asked=True)
    if not angel.location:
        return view
    if calls := calls_to_answer(angel):
        calls[0].taken_up = True
        return [*view, *scanner.listing(angel, calls)]
    return [*view, Line(_why_there_is_none(angel), Tone.HINT)]


def calls_to_answer(angel: Character) -> list[Call]:
    """Return the open calls that stand between an Angel and a new one.

    They are those in the district, any that they are helping with, and one of their own that they
    have left behind, if they have lately walked away from another.
    """
    area, may_leave = angel.location.placement.area, not _calls_left().wait(angel.id)
    return [
        one
        for one in ownership.open_calls(angel)
        if one.area == area or angel.id in one.helpers or (one.owner is angel and not may_leave)
    ]


def note_arrival(angel: Character) -> None:
    """Take up the call in the room that an Angel has come to, and lose any that came with it."""
    call, journey = ownership.call_for(angel.location.incident), angel.ndb.journey
    if not call or angel.id not in call.members or (journey and journey.passing):
        return
    for other in call.alternatives:
        other.incident.lose(is_neglect=False)
    if not call.reached:
        call.incident.allow(live_rules().book.calls.on_arrival)
    call.taken_up = call.reached = True
    for one in (angel, call.owner):
        _desks()[one.id].unanswered = 0


def note_absorbed(angel: Character, *_: object) -> None:
    """Hold an Angel's calls for a while, since they are talking or at work on a case."""
    angel.absorbed_at = clock.now()


def _tick() -> None:
    start()
    if clock.now() % (2 * TICK) < TICK:
        raids.sweep()
    if clock.now() % live_rules().book.law.sweeps < TICK:
        police.clear_the_streets()
    angels = playing()
    for gone in _desks().keys() - {one.id for one in angels}:
        _desks().pop(gone).timer.cancel()
    clock.in_slices(map(_watch, angels)).addErrback(_log)


def _log(failure: Failure) -> None:
    logger.log_err(failure.getTraceback())


def _watch(angel: Character) -> None:
    """Set the timer for an Angel's next call, if they have come to a loose end."""
    if _is_at_a_loose_end(angel) and not (desk := _desks()[angel.id]).timer.pending:
        wait = max(_seconds_until_next(angel, desk), _calls_sent().wait(angel.id))
        desk.timer.set(clock.now() + wait, partial(_send_unasked, angel))


def _seconds_until_next(angel: Character, desk: _Desk) -> float:
    """Return the wait for a call, which is far longer for one who has let two go by.

    It runs from half the usual in the most lawless district to half as long again in the safest.
    """
    book, ignored = live_rules().book, min(desk.unanswered - 1, LONGEST_BACKOFF)
    usual = book.city.lull * ignored if ignored > 0 else book.calls.gap
    safety = districts.safety(angel.location.placement.area)
    night = book.city.night_crime if daylight.is_night() else 1
    return usual * (0.5 + safety / districts.MOST) * night


def _is_able(angel: Character) -> bool:
    return not (angel.combat or angel.beaten or police.time_left(angel))


def _is_at_a_loose_end(angel: Character) -> bool:
    """Return whether an Angel is listening, has no call, and is not in the middle of anything."""
    if not (angel.pk and (room := angel.location) and angel.body.state.career.scanner):
        return False
    if angel.ndb.journey or clock.now() - angel.absorbed_at < live_rules().book.calls.absorbed:
        return False
    if any(one.taken_up and one.owner is angel for one in ownership.open_calls(angel)):
        return False
    if calls_to_answer(angel) or not (_is_able(angel) and is_on_the_streets(angel)):
        return False
    # Criminals, prisoners, or what is left of an incident.
    crooks = (one for one in room.all_npcs if one.person.criminal and not one.offstage)
    has_work = room.incident or any(crooks)
    return not (has_work and room.admits(angel))


def _send_unasked(angel: Character) -> None:
    if _is_at_a_loose_end(angel):
        ownership.share_with_crew(angel)
        _desks()[angel.id].lock.run(_send, angel, is_asked=False).addErrback(_log)


def _send(angel: Character, is_asked: bool) -> Deferred[None]:
    return Deferred.fromCoroutine(_send_a_call(angel, is_asked))


async def _send_a_call(angel: Character, is_asked: bool) -> None:
    if not (angel.location and is_on_the_streets(angel)):
        return
    if calls_to_answer(angel) or _calls_sent().wait(angel.id):
        return
    _leave_behind(angel)
    if not (calls := await start_incident(angel)):
        return
    _calls_sent().seconds = live_rules().book.calls.pace
    desk = _desks()[angel.id]
    desk.timer.cancel()
    desk.unanswered += not is_asked
    _announce(calls, but=angel if is_asked else None)


def _announce(calls: Sequence[Call], but: Character | None) -> None:
    """Tell those of a call's crew who are in its district, and count it against each one's pace."""
    for one in calls[0].party:
        if one.location.placement.area == calls[0].area:
            _calls_sent().draw(one.id)
            if one is not but and one.body.state.career.scanner:
                one.show(scanner.announcement(one, calls))


def _leave_behind(angel: Character) -> None:
    """End the calls of an Angel's own in other districts, unless somebody else is seeing to one."""
    for call in ownership.open_calls(angel):
        is_tended = any(one.location.placement.area == call.area for one in call.party)
        if call.owner is not angel or is_tended or any(one.combat for one in call.incident.cast):
            continue
        if call.taken_up:
            _calls_left().seconds = live_rules().book.calls.leave_every
            _calls_left().draw(angel.id)
        if call.reached:
            call.incident.lose(is_neglect=True)
        else:
            call.incident.clear()


def _why_there_is_none(angel: Character) -> str:
    if not _is_able(angel):
        return "The dispatcher has nothing for somebody in your position. Ask again afterwards."
    if wait := _calls_sent().wait(angel.id):
        return f"The band is quiet. There will be a call for you in {durations.wait(wait)}."
    return "Nothing ever happens just here. `travel` to an open street, and ask again."
