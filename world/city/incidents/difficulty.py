"""Choosing an incident's criminals, by simulating them against the Angels who are near."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, Entrant
from game.text.matching import unused_name
from world.areas.incident_schema import Incident
from world.city.incidents import casting
from world.city.incidents.casting import Squad
from world.combat import objectives
from world.combat.forecast import forecast
from world.combat.kinds import STREET
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

TRIALS, GENTLE_TRIALS = 20, 50
# The tactics of someone who types nothing but `attack`.
PLAIN = "plain"


async def choose_squad(
    party: Sequence[Fighter], room: Room, kind: Incident, squads: Sequence[Squad], danger: float
) -> Squad:
    """Return the hardest squad that beats the party no more often than `danger`, or the easiest."""
    low, high, angels = 0, len(squads) - 1, _healthy_entrants(party)
    while low < high:
        middle = (low + high + 1) // 2
        wins = await _wins(angels, room, kind, squads[middle], TRIALS)
        low, high = (middle, high) if wins >= 1 - danger else (low, middle - 1)
    return squads[low]


async def choose_gently(
    party: Sequence[Fighter], room: Room, kind: Incident, squads: Sequence[Squad]
) -> Squad:
    """Return the hardest squad that plain `attack` all but always beats, or the easiest."""
    angels = [replace(one, tactics=PLAIN) for one in _healthy_entrants(party)]
    least, chosen = 1 - live_rules().book.patrol.gentle_danger, squads[0]
    for squad in squads[1:]:
        if await _wins(angels, room, kind, squad, GENTLE_TRIALS) < least:
            break
        chosen = squad
    return chosen


async def _wins(
    angels: Sequence[Entrant], room: Room, kind: Incident, squad: Squad, trials: int
) -> float:
    """Return the share of fights won in that room, with the incident's victim and objective."""
    book = live_rules().book
    entrants = casting.entrants(book, kind, squad, angels)
    arena = STREET.arena(room).model_copy(update={"objective": kind.fought_for})
    arena, floor = objectives.fitted(book, arena, entrants), STREET.floor(room)
    return (await forecast(live_rules(), angels[0], entrants, arena, floor, trials)).wins


def _healthy_entrants(party: Sequence[Fighter]) -> list[Entrant]:
    """Return the party as unhurt entrants with one name, so that like sheets share a forecast."""
    book, entrants = live_rules().book, list[Entrant]()
    for fighter in party:
        name = unused_name("Angel", (one.name for one in entrants))
        entrant = fighter.entrant(name, ANGELS)
        entrants.append(replace(entrant, vitals=Vitals.fresh(book, entrant.sheet), conditions=()))
    return entrants
