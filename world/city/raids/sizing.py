"""Bounding a raid's alarm by what the raiders can face."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, CRIMINALS
from world.areas.npc_schema import Person
from world.areas.schema import Area
from world.city.raids import alarm
from world.city.raids.plans import Progress
from world.combat import objectives
from world.combat.forecast import forecast
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

TRIALS = 20


async def sized(
    progress: Progress, party: Sequence[Character], area: Area, lair: str, gang: str
) -> Progress:
    """Return a new raid's progress, with the guards that it spares, and whether it is hopeless."""
    rules, posts, spared = live_rules().book.raids, dict[str, list[int]](), list[int]()
    for step in range(1, rules.most_alarm + 1):
        posts.setdefault(lair if step == rules.most_alarm else progress.last_stop, []).append(step)
    for room, steps in posts.items():
        while steps:
            guards = [alarm.guard_for(gang, step, room == lair) for step in steps]
            if await wins(party, area, room, guards) >= rules.fair:
                break
            spared.append(steps.pop())
    is_hopeless = not posts[lair] and await wins(party, area, lair) < rules.fair
    return progress.but(spared=tuple(sorted(spared)), is_hopeless=is_hopeless)


async def wins(
    party: Sequence[Character], area: Area, room: str, guards: Sequence[Person] = ()
) -> float:
    """Return the share of fights that the party, unhurt, wins in a room with these guards added."""
    book, entrants = live_rules().book, []
    for number, angel in enumerate(party, 1):
        me = angel.entrant(f"Angel {number}", ANGELS)
        entrants.append(replace(me, vitals=Vitals.fresh(book, me.sheet), conditions=()))
    for name, one in area.cast(room).items():
        person = area.everyone[one.person]
        if person.criminal:
            entrants.append(person.entrant(book, name, CRIMINALS, one.role))
        elif one.role:
            entrants.append(objectives.as_ward(person.entrant(book, name, ANGELS, one.role)))
    entrants += [one.entrant(book, f"roused {n}", CRIMINALS) for n, one in enumerate(guards, 1)]
    arena = objectives.fitted(book, area.rooms[room].arena(), entrants)
    return (await forecast(live_rules(), entrants[0], entrants, arena, (), TRIALS)).wins
