"""Setting off what builders have written for rooms and NPCs, and ringing an area's alarm."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from evennia.server.models import ServerConfig

from game.combat.protocol import FightView
from game.rulebook.builtin_keys import RUNNER
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.areas.compass import arriving
from world.areas.npc_schema import Moment, Trigger
from world.areas.trigger_events import befell
from world.characters.online import names_of, playing
from world.combat import start as start_fight
from world.records.rulebooks import live_rules
from world.runtime import clock

RINGING = Line("An alarm is ringing. Anyone who is still standing will be ready for you.", Tone.BAD)

# Until when the alarm rings in each site. It is stored as well.
_alarms: dict[tuple[str, str], float] = {}


def ringing(room: Any) -> bool:
    return _alarms.get(room.site, 0) > clock.now()


def silence(site: tuple[str, str]) -> None:
    if _alarms.pop(site, None):
        _store_alarms()


def restore_alarms() -> None:
    """After a restart."""
    _alarms.update(ServerConfig.objects.conf("alarms", default={}))


def _store_alarms() -> None:
    ringing = {site: until for site, until in _alarms.items() if until > clock.now()}
    ServerConfig.objects.conf("alarms", ringing, delete=not ringing)


def fire(room: Any, moment: Moment, npcs: Iterable[Any] | None = None) -> None:
    """Those of the room and of everyone standing in it, or else only those of `npcs`."""
    if npcs is None:
        _run_triggers(room, None, room.place.triggers, moment)
    for npc in room.npcs if npcs is None else npcs:
        _run_triggers(room, npc, npc.occupant.triggers, moment)


def meet(room: Any, npcs: Iterable[Any] | None = None) -> None:
    """An Angel and these NPCs have come face to face."""
    if room.angels and not room.combat:
        alarmed = ringing(room)
        fire(room, "enter", npcs)
        if alarmed:
            _rouse(room, npcs)


def after_round(room: Any, before: FightView, after: FightView, cast: dict[str, Any]) -> None:
    for name, npc in cast.items():
        if not npc.is_player and npc.occupant.triggers:
            for moment in befell(before, after, name):
                fire(room, moment, [npc])


def _run_triggers(room: Any, npc: Any, triggers: Iterable[Trigger], moment: Moment) -> None:
    for trigger in (one for one in triggers if one.when == moment):
        if npc and npc.out_cold:
            # Their fall is heard, but they say and do nothing.
            if moment == "beaten" and trigger.do in ("alarm", "call"):
                (_call_for_help if trigger.do == "call" else _sound_the_alarm)(room, None)
        elif trigger.do == "say" and npc:
            npc.speak(trigger.text)
        elif trigger.do == "say":
            room.narrate(trigger.text)
        elif trigger.do == "alarm":
            _sound_the_alarm(room, npc)
        elif trigger.do == "call":
            _call_for_help(room, npc)
        elif npc.combat:
            npc.combat.set_tactics(npc, trigger.tactics or RUNNER)
        elif trigger.do == "flee":
            npc.bolt()
        else:
            npc.mood = trigger.tactics


def _sound_the_alarm(room: Any, npc: Any) -> None:
    already = ringing(room)
    _alarms[room.site] = clock.now() + live_rules().book.building.alarm
    _store_alarms()
    if already:
        return
    if npc:
        room.announce([Line(npc.told("{a} raises the alarm."), Tone.BAD)])
    rooms = {one.location for one in playing()} | {room}
    for there in sorted((one for one in rooms if one.site == room.site), key=lambda one: one.id):
        there.announce([RINGING])
        if there.angels:
            _rouse(there)


def _rouse(room: Any, npcs: Iterable[Any] | None = None) -> None:
    fire(room, "alarm", npcs)
    start_fight.set_upon(room)


def _call_for_help(room: Any, npc: Any) -> None:
    if not room.angels or (room.combat and not room.combat.kind.in_earnest):
        return
    answering = [
        (way, helpers)
        for way in room.ways_in
        if way.location.site == room.site and not way.location.combat
        if (helpers := [one for one in way.location.criminals if one.occupant.answers_calls])
    ]
    if npc and answering and start_fight.room_for_help(room):
        room.announce([Line(npc.told("{a} yells for help."), Tone.BAD)])
    for way, helpers in answering:
        helpers = [one for one in helpers if one.location != room][
            : start_fight.room_for_help(room)
        ]
        for helper in helpers:
            helper.move_to(room, quiet=True, move_hooks=False)
        if helpers:
            way.location.announce([Line(f"A shout takes {names_of(helpers)} {way.key} at a run.")])
            room.announce([Line(f"Help comes {arriving(way.key)}: {names_of(helpers)}.", Tone.BAD)])
        for helper in helpers if room.combat else ():
            with suppress(Refusal):
                start_fight.reinforce(helper)
    start_fight.set_upon(room)
    if room.combat and (callers := [one for one in (npc, *room.criminals) if one and one.combat]):
        room.combat.call_reserves(callers[0])
