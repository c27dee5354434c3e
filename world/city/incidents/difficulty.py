"""Choosing an incident's criminals, by simulating them against the Angels whose call it is.

What a line-up came to is remembered, whoever met it and in whichever street. When more is asked
than there is time to simulate, an Angel gets no more than they were last sized to.
"""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character.gear import Gear
from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, Entrant
from game.text.matching import unused_name
from world.areas.incident_schema import Incident
from world.city.incidents import casting
from world.city.incidents.casting import Squad
from world.combat import objectives
from world.combat.forecast import Forecast, forecast
from world.combat.kinds import STREET
from world.records.rulebooks import live_rules, live_version
from world.runtime.live_state import Store
from world.runtime.rate_limits import RateLimit

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

TRIALS, GENTLE_TRIALS = 20, 50
# The tactics of someone who types nothing but `attack`.
PLAIN = "plain"
MOST_REMEMBERED = 20_000

# How many easier squads are looked at, for one against which the objective can be met.
STEPS_BACK = 2

# How the fights went, by a digest of the line-up, the oldest first.
_fates = Store(dict[bytes, Forecast])
# The `_might` of the last squad that each party was sized to, by their ids.
_last_met = Store(dict[tuple[int, ...], tuple[int, int]])
# For the whole Server: the incidents that may be sized by simulation.
_allowance = Store(lambda: RateLimit(at_once=8, seconds=2))


class _NoTimeError(Exception):
    """A line-up is not remembered, and too many have been simulated lately."""


class _Sizing:
    """The question of how one party would fare against each squad of one incident."""

    def __init__(
        self, party: Sequence[Fighter], room: Room, kind: Incident, is_gentle: bool = False
    ) -> None:
        self.kind, self.trials = kind, GENTLE_TRIALS if is_gentle else TRIALS
        self.ids = tuple(sorted(one.id for one in party))
        self.angels = _healthy_entrants(party)
        if is_gentle:
            self.angels = [replace(one, tactics=PLAIN) for one in self.angels]
        self.arena = STREET.arena(room).model_copy(update={"objective": kind.fought_for})
        self.may_simulate = False

    async def wins(self, squad: Squad) -> float:
        """Return the share of fights won."""
        return (await self.fate(squad)).wins

    async def fate(self, squad: Squad) -> Forecast:
        """Return how the fights go there, with the incident's victim and objective."""
        book = live_rules().book
        entrants = casting.entrants(book, self.kind, squad, self.angels)
        arena = objectives.fitted(book, self.arena, entrants)
        ground = arena.objective, arena.dark, arena.range, arena.poor_footing
        facts = live_version(), self.trials, ground, list(map(_faceless, entrants))
        key = hashlib.sha256(repr(facts).encode()).digest()
        if (fate := _fates().get(key)) is None:
            self._claim_time()
            fate = await forecast(live_rules(), self.angels[0], entrants, arena, (), self.trials)
            _fates()[key] = fate
            if len(_fates()) > MOST_REMEMBERED:
                del _fates()[next(iter(_fates()))]
        return fate

    def settle_on(self, squad: Squad) -> Squad:
        """Remember the squad that was chosen, and return it."""
        if squad:
            _last_met()[self.ids] = _might(squad)
        return squad

    def guess(self, squads: Sequence[Squad]) -> Squad:
        """Return the hardest squad that is no more than the party last met, or the easiest."""
        heads, stats = _last_met().get(self.ids, (0, 0))
        fitting = [one for one in squads if len(one) <= heads and _might(one)[1] <= stats]
        return fitting[-1] if fitting else squads[0]

    def _claim_time(self) -> None:
        if not self.may_simulate:
            if _allowance().wait(None):
                raise _NoTimeError
            _allowance().draw(None)
            self.may_simulate = True


async def choose_squad(
    party: Sequence[Fighter], room: Room, kind: Incident, squads: Sequence[Squad], danger: float
) -> Squad:
    """Return the hardest squad that beats the party no more often than `danger`, or the easiest.

    If its objective is never met, one a little easier is preferred whose objective can be.
    """
    low, high, sizing = 0, len(squads) - 1, _Sizing(party, room, kind)
    try:
        while low < high:
            middle = (low + high + 1) // 2
            is_beaten = await sizing.wins(squads[middle]) >= 1 - danger
            low, high = (middle, high) if is_beaten else (low, middle - 1)
        for squad in reversed(squads[max(0, low - STEPS_BACK) : low + 1]) if low else ():
            if (fate := await sizing.fate(squad)).met != 0 and fate.wins >= 1 - danger:
                return sizing.settle_on(squad)
    except _NoTimeError:
        return sizing.guess(squads[low : high + 1])
    return sizing.settle_on(squads[low])


async def choose_gently(
    party: Sequence[Fighter], room: Room, kind: Incident, squads: Sequence[Squad]
) -> Squad:
    """Return the hardest squad that plain `attack` all but always beats, or the easiest."""
    sizing = _Sizing(party, room, kind, is_gentle=True)
    least, chosen = 1 - live_rules().book.patrol.gentle_danger, squads[0]
    try:
        for squad in squads[1:]:
            if await sizing.wins(squad) < least:
                break
            chosen = squad
    except _NoTimeError:
        return chosen
    return sizing.settle_on(chosen)


def _might(squad: Squad) -> tuple[int, int]:
    """Return how many are in a squad, and the sum of all their stats."""
    return len(squad), sum(stat for one in squad for _, stat in one.member.stats)


def _faceless(entrant: Entrant) -> Entrant:
    """Return an entrant without what tells them from another who would fight just the same."""
    places = entrant.gear.hands, entrant.gear.worn, entrant.gear.pack
    gear = Gear(*(tuple(replace(one, id=0) for one in place) for place in places))
    return replace(entrant, name="", pronouns="they", gear=gear)


def _healthy_entrants(party: Sequence[Fighter]) -> list[Entrant]:
    """Return the party as unhurt entrants."""
    book, entrants = live_rules().book, list[Entrant]()
    for fighter in party:
        name = unused_name("Angel", (one.name for one in entrants))
        entrant = fighter.entrant(name, ANGELS)
        entrants.append(replace(entrant, vitals=Vitals.fresh(book, entrant.sheet), conditions=()))
    return entrants
