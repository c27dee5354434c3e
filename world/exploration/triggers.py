"""Setting off what builders have written for rooms and NPCs, and ringing an area's alarm."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from evennia.server.models import ServerConfig

from game.combat.protocol import FightView
from game.rulebook.builtin_keys import RUNNER
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from world.areas.compass import arriving
from world.areas.npc_schema import Moment, Trigger
from world.areas.trigger_events import CALL, moments_for
from world.characters.online import names_of, playing
from world.combat import start as start_fight
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

RINGING = Line("An alarm is ringing. Anyone who is still standing will be ready for you.", Tone.BAD)
STILL_RINGING = Line("An alarm is ringing.", Tone.QUIET)

# Until when the alarm rings in each site. It is stored as well.
_alarms = Store(dict[tuple[str, str], float])


def ringing(room: Room) -> bool:
    """Return whether the alarm of this room's area is ringing."""
    return _alarms().get(room.site, 0) > clock.now()


def silence(site: tuple[str, str]) -> None:
    """Stop a site's alarm."""
    if _alarms().pop(site, None):
        _store_alarms()


def restore_alarms() -> None:
    """Load the alarms that were ringing, after a restart."""
    _alarms().update(ServerConfig.objects.conf("alarms", default={}))


def _store_alarms() -> None:
    ringing = {site: until for site, until in _alarms().items() if until > clock.now()}
    ServerConfig.objects.conf("alarms", ringing, delete=not ringing)


def fire(room: Room, moment: Moment, npcs: Iterable[NPC] | None = None) -> None:
    """Run the triggers for `moment`: those of the room and its NPCs, or else only of `npcs`."""
    if npcs is None:
        _run_triggers(room, None, room.place.triggers, moment)
    for npc in room.npcs if npcs is None else npcs:
        _run_triggers(room, npc, npc.occupant.triggers, moment)


def meet(room: Room, npcs: Iterable[NPC] | None = None) -> None:
    """Run the triggers for an Angel's coming face to face with the room's NPCs, or with `npcs`."""
    if room.angels and not room.combat:
        alarmed = ringing(room)
        fire(room, "enter", npcs)
        if alarmed:
            _rouse(room, npcs)


def after_round(room: Room, before: FightView, after: FightView, cast: dict[str, Fighter]) -> None:
    """Run the triggers for what has happened to each NPC in the round just played."""
    for name, npc in cast.items():
        if not npc.is_player and npc.occupant.triggers:
            for moment in moments_for(before, after, name):
                fire(room, moment, [npc])


def _run_triggers(room: Room, npc: NPC | None, triggers: Iterable[Trigger], moment: Moment) -> None:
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
        elif npc:
            _change_tactics(npc, trigger)


def _change_tactics(npc: NPC, trigger: Trigger) -> None:
    """Run a `flee` or `tactics` trigger. The schema lets no room have either."""
    if npc.combat:
        npc.combat.set_tactics(npc, trigger.tactics or RUNNER)
    elif trigger.do == "flee":
        npc.bolt()
    else:
        npc.mood = trigger.tactics


def _sound_the_alarm(room: Room, npc: NPC | None) -> None:
    already = ringing(room)
    _alarms()[room.site] = clock.now() + live_rules().book.building.alarm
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


def _rouse(room: Room, npcs: Iterable[NPC] | None = None) -> None:
    """Run the alarm triggers, and have the room's criminals attack."""
    fire(room, "alarm", npcs)
    start_fight.attack_on_sight(room)


def _call_for_help(room: Room, npc: NPC | None) -> None:
    """Bring in the criminals next door who answer calls, and any reserves, to attack."""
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
    start_fight.attack_on_sight(room)
    if room.combat and (callers := [one for one in (npc, *room.criminals) if one and one.combat]):
        room.combat.direct(callers[0], CALL)
