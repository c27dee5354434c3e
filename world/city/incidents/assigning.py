"""Making up a call for an Angel: where it is, who is sent against them, and whose it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from world.areas.gangs import gangs
from world.areas.live import districts, private_scenes
from world.city import sentences
from world.city.incidents import difficulty, ownership
from world.city.incidents.casting import Squad
from world.city.incidents.composing import compose
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.ownership import Call
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder, led_by_rival, rival_of
from world.city.incidents.venues import Venues, is_free
from world.city.war import holders
from world.crews import lookup as crews
from world.records import fights
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# The most Angels whom one incident is sized to.
MOST_IN_A_PARTY = 4
# In seconds: the least that a situation may last.
SHORTEST = 60
# The seconds without a command after which a crewmate is idle.
IDLE_AFTER = 180

# The ids of the Angels whose last call was one of two.
_had_two = Store(set[int])


async def start_incident(angel: Character) -> list[Call]:
    """Begin an incident of an Angel's own near them, or now and then two, and return the calls.

    Two are both private, so that nobody chooses one by walking through it to the other.
    """
    book, random = live_rules().book, Random(fights.new_seed())
    area, venues = districts.every()[angel.location.placement.area], Venues.near(angel)
    rescues = angel.body.state.career.rescues
    may_double = rescues >= book.patrol.gentle_incidents and angel.id not in _had_two()
    is_double = may_double and random.random() < book.calls.double
    found = None if is_double else compose(angel, area, venues.open)
    is_private = not (found and (rescues or found[1].is_first))
    if is_private:
        found = compose(angel, area, venues.to_copy)
    if found and is_double:
        found = _hurried(*found)
    if not (found and (first := await _begin(angel, *found, random, is_private))):
        return []
    _had_two().discard(angel.id)
    if is_double and (other := compose(angel, area, venues.away_from(found[0]))):
        _had_two().add(angel.id)
        await _begin(angel, *_hurried(*other), random, is_private=True, beside=first)
    return [*first.alternatives, first] if ownership.is_open(first) else []


def _hurried(street: Room, script: Script) -> tuple[Room, Script]:
    """Return one of two calls, with too little time to see to the other first."""
    lasts = min(script.kind.lasts, max(SHORTEST, live_rules().book.calls.double_lasts))
    return street, replace(script, kind=script.kind.model_copy(update={"lasts": lasts}))


async def _begin(
    angel: Character,
    street: Room,
    script: Script,
    random: Random,
    is_private: bool,
    beside: Call | None = None,
) -> Call | None:
    """Size an incident and begin it, unless by then the Angel has gone, or has another call."""
    if not _is_wanted(angel, street, beside):
        return None
    area = districts.every()[street.placement.area]
    squads, met = squads_for(angel, str(holders.gang_at(street)), script, random)
    angels = [angel] if script.is_first else _at_work_with(angel)
    party: list[Fighter] = [*angels, *(one.companion for one in angels if one.companion)]
    if script.is_first:
        squad = squads[0]
    elif script.is_gentle:
        squad = await difficulty.choose_gently(party, street, script.kind, squads)
    else:
        danger = area.district.danger
        squad = await difficulty.choose_squad(party, street, script.kind, squads, danger)
    if not _is_wanted(angel, street, beside):
        return None
    if is_private or not is_free(street):
        if not private_scenes.free_directions(street):
            return None
        street = private_scenes.open_off(street)
    call = ownership.assign(ActiveIncident.begin(street, script, squad, met, angel.id), angel)
    call.sized_for = tuple(one.key for one in angels if squad)
    return call


def _is_wanted(angel: Character, street: Room, beside: Call | None) -> bool:
    if not (angel.pk and angel.location and street.pk):
        return False
    area = street.placement.area
    calls = [one for one in ownership.open_calls(angel) if one.area == area]
    is_there = area == angel.location.placement.area and area in districts.every()
    return is_there and calls == [beside] * bool(beside) and not (beside and beside.reached)


def _at_work_with(angel: Character) -> list[Character]:
    """Return the Angels to size an incident to: this one, and crewmates who are likely to come."""
    mates = [one for one in crews.crewmates(angel) if _is_at_work(one, angel.location)]
    return [angel, *mates][:MOST_IN_A_PARTY]


def _is_at_work(mate: Character, room: Room) -> bool:
    """Return whether a crewmate is in this room, unless idle in a haven, or busy on its streets."""
    is_out, is_awake = not mate.location.place.haven, clock.now() - mate.typed_at < IDLE_AFTER
    if mate.location == room:
        return bool(is_out or is_awake)
    return bool(is_out and is_awake and mate.location.placement.area == room.placement.area)


def squads_for(
    angel: Character, gang: str, script: Script, random: Random
) -> tuple[Sequence[Squad], int]:
    """Return the squads to choose from, and how often the Angel has arrested their leader."""
    kind, career, patrol = script.kind, angel.body.state.career, live_rules().book.patrol
    others = [random.choice([key for key in gangs().gangs if key != gang])] * kind.feud
    fewest, most = kind.criminals
    span = min(fewest, 1) if script.is_gentle else fewest, most
    squads = ladder([gang, *others], span, random.randrange(2))
    known = career.collars.get(gang, 0) >= patrol.rival_after and not script.is_grudge
    if not (known and fewest == 1 and random.random() < patrol.rival_chance):
        return squads, 0
    if sentences.is_inside(angel.id, name := rival_of(gang).name):
        return squads, 0
    met = max(career.rivals.get(name, 0), sentences.record(angel.id).get(name, 0))
    return led_by_rival(squads, gang, met, most), met
