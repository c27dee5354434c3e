"""Starting incidents near the Angels who are online, and reporting them on the scanner."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from evennia.utils import logger
from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from game.text.english import capital
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.gangs import gangs
from world.areas.incident_schema import Incident
from world.areas.live import daylight, districts
from world.areas.schema import Area
from world.characters.online import playing
from world.city import police
from world.city.incidents import difficulty
from world.city.incidents import incident as incidents
from world.city.incidents.casting import Squad
from world.city.incidents.composing import compose
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.squads import ladder, led_by_rival, rival_of
from world.city.raids import sites as raids
from world.crews import lookup as crews
from world.exploration import directions
from world.records import fights
from world.records.rulebooks import live_rules
from world.runtime import clock, durations
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

TICK = 10
# The most Angels whom one incident is sized to.
MOST_IN_A_PARTY = 4

_timer = Store(clock.Timer)
# When each Angel in play is next due one, by id.
_due = Store(dict[int, float])


def start() -> None:
    """Start the city's tick, which starts incidents, and clears away old raids and litter."""
    _timer().set(clock.now() + TICK, _tick)


def _tick() -> None:
    start()
    raids.sweep()
    if clock.now() % live_rules().book.law.sweeps < TICK:
        police.clear_the_streets()
    angels = playing()
    for gone in _due().keys() - {one.id for one in angels}:
        del _due()[gone]
    clock.in_slices(map(_start_if_due, angels)).addErrback(_log)


def _start_if_due(angel: Character) -> None:
    if not (angel.pk and angel.location and _district(angel)):
        return
    if (
        _due().setdefault(angel.id, clock.now() + _seconds_between(angel)) <= clock.now()
        and not angel.combat
    ):
        Deferred.fromCoroutine(start_incident(angel)).addErrback(_log)


def _log(failure: Failure) -> None:
    logger.log_err(failure.getTraceback())


def _district(angel: Character) -> Area | None:
    area, instance = angel.location.site
    return None if instance else districts.every().get(area)


def _seconds_between(angel: Character) -> float:
    """Return the seconds until an Angel's next incident.

    It runs from half the usual in the most lawless district to half as long again in the safest.
    """
    city, safety = live_rules().book.city, districts.safety(angel.location.placement.area)
    return (
        city.lull
        * (0.5 + safety / districts.MOST)
        * (city.night_crime if daylight.is_night() else 1)
    )


async def start_incident(angel: Character) -> None:
    """Start an incident near an Angel, unless one is near already or there is no room for one."""
    area, area_key, book = _district(angel), angel.location.placement.area, live_rules().book
    assert area
    _due()[angel.id] = clock.now() + _seconds_between(angel)
    near = [room for room, _ in directions.nearby(angel, book.city.near)]
    if any(incident.room in near for incident in open_near(angel)):
        return
    random = Random(fights.new_seed())
    free = [room for room in near if room.site == (area_key, "") and _is_free(room)]
    if not (composed := compose(angel, area, free)):
        return
    room, script = composed
    kind, first, is_green = script.kind, script.is_first, script.is_gentle
    squads, met = _squads(angel, area, kind, random, is_green)
    if first:
        squad = squads[0]
    elif is_green:
        squad = await difficulty.choose_gently(_party(angel), room, kind, squads)
    else:
        danger = area.district.danger
        squad = await difficulty.choose_squad(_party(angel), room, kind, squads, danger)
    if room.pk and _is_free(room) and area_key in districts.every():
        _broadcast(ActiveIncident.begin(room, script, squad, met, angel.id))


def _is_free(room: Room) -> bool:
    return not (room.incident or room.combat or room.players or room.criminals)


def _party(angel: Character) -> list[Fighter]:
    """Return those to size an incident to: the Angel, crewmates near, bystanders and companions."""
    room = angel.location
    mates = [one for one in crews.crewmates(angel) if one.location.site == room.site]
    angels = list(dict.fromkeys((angel, *mates, *([] if room.place.haven else room.players))))
    angels = angels[:MOST_IN_A_PARTY]
    return [*angels, *(one.companion for one in angels if one.companion)]


def _squads(
    angel: Character, area: Area, kind: Incident, random: Random, is_green: bool
) -> tuple[Sequence[Squad], int]:
    """Return the squads to choose from, and how often the Angel has arrested their leader."""
    gang, career, patrol = (
        str(area.district.gang),
        angel.body.state.career,
        live_rules().book.patrol,
    )
    others = [random.choice([key for key in gangs().gangs if key != gang])] * kind.feud
    fewest, most = kind.criminals
    span = min(fewest, 1) if is_green else fewest, most
    squads = ladder([gang, *others], span, random.randrange(2))
    known = career.collars.get(gang, 0) >= patrol.rival_after
    if not (known and kind.criminals[0] == 1 and random.random() < patrol.rival_chance):
        return squads, 0
    met = career.rivals.get(rival_of(gang).name, 0)
    return led_by_rival(squads, gang, met, kind.criminals[1]), met


def _broadcast(incident: ActiveIncident) -> None:
    for one in playing():
        if one.body.state.career.scanner and one.location.site == incident.room.site:
            text = f"Scanner: {capital(incident.script.call)} {_directions(incident.room)}"
            one.show([Line(text, Tone.HINT)])


def _directions(room: Room) -> str:
    return f"`travel {room.key}` takes you there."


def open_near(angel: Character) -> list[ActiveIncident]:
    """Return the open incidents in the Angel's district."""
    site = angel.location.site
    return [one for one in incidents.active() if one.is_open and one.room.site == site]


def heard_by(angel: Character) -> list[tuple[ActiveIncident, tuple[str, ...]]]:
    """Return the open incidents of an Angel's district with the way to each, the nearest first."""
    routes = ((one, directions.route(angel, one.room)) for one in open_near(angel))
    found = [(one, steps) for one, steps in routes if steps is not None]
    return sorted(found, key=lambda pair: len(pair[1]))


async def listen(angel: Character) -> View:
    """Return what `scanner` shows, and switch it on.

    For an Angel who has yet to make a rescue, it starts an incident if there is none.
    """
    career = angel.body.state.career
    if not _district(angel):
        raise Refusal("The scanner gets only static in here. Try it out on the streets.")
    if not (career.rescues or heard_by(angel)):
        await start_incident(angel)
    view = [] if career.scanner else switch_scanner(angel, True)
    for incident, steps in heard_by(angel) if angel.location else ():
        where = f"It is {directions.in_words(steps)}" if steps else "It is right here"
        left = durations.wait(max(1, incident.record.until - clock.now()))
        text = f"{where}, and you have {left} at most. " + _directions(incident.room) * bool(steps)
        view += [Line(capital(incident.script.call)), Line(text.strip(), Tone.HINT)]
    if len(view) < 2:
        view.append(Line("All is quiet for now. Walk the streets, and it will not be for long."))
    return view


def switch_scanner(angel: Character, on: bool) -> list[Line]:
    """Turn an Angel's scanner on or off, and return what they are told."""
    angel.body.change(angel.body.state.gaining(scanner=on))
    if on:
        return [Line("You switch the scanner on, and will hear of trouble in your district.")]
    return [Line("You switch the scanner off. `scanner` turns it on again.")]
