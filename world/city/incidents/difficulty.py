"""Choosing an incident's criminals, by simulating them against the Angels who are near."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.character.sheet import Vitals
from game.combat.protocol import ANGELS, CRIMINALS, Entrant
from game.text.matching import unused_name
from world.areas.gangs import RANKS, Member, gangs
from world.combat.forecast import forecast
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter

TRIALS = 20
# From the weakest, by the first letters of lookout, soldier and heavy.
LADDER = "l s ll h sl ss hl hs ssl hh hss hhs hhss hhhs hhhh hhhss hhhhss hhhhhh".split()  # noqa: SIM905
# Each arrest adds one to a rival's Health, up to this many.
MOST_TOUGHENED = 3


@dataclass(frozen=True, slots=True)
class Recruit:
    """One criminal of a squad."""

    member: Member
    gang: str
    is_rival: bool = False


type Squad = Sequence[Recruit]


def ladder(sides: Sequence[str], span: tuple[int, int], variant: int) -> list[Squad]:
    """Return every squad whose size is within `span`, from the weakest.

    Its members are of each gang of `sides` in turn. `variant` picks among those of one rank.
    """
    ranks = {rank[0]: rank for rank in RANKS}

    def recruit(place: int, letter: str) -> Recruit:
        gang = sides[place % len(sides)]
        members = gangs().gangs[gang].ranks[ranks[letter]]
        return Recruit(members[(variant + place) % len(members)], gang)

    rungs = [rung for rung in LADDER if span[0] <= len(rung) <= span[1]]
    weakest = ["l" * span[0]] * ("l" * span[0] not in rungs)
    return [[recruit(*one) for one in enumerate(rung)] for rung in (*weakest, *rungs)]


def rival_of(gang: str) -> Member:
    """Return the gang member who comes back again and again to face an Angel."""
    return gangs().gangs[gang].ranks["boss"][0]


def led_by_rival(squads: Sequence[Squad], gang: str, arrests: int, most: int) -> list[Squad]:
    """Return the squads with the gang's rival at their head, toughened by each past arrest."""
    member = rival_of(gang)
    health = member.stats.health + min(arrests, MOST_TOUGHENED)
    harder = member.model_copy(update={"stats": member.stats.model_copy(update={"health": health})})
    rival = Recruit(harder, gang, is_rival=True)
    return [[rival, *squad] for squad in ([], *squads) if len(squad) < most]


def names(squad: Squad) -> list[str]:
    """Return the names of a squad's members, with those alike numbered."""
    total, seen, found = Counter(one.member.name for one in squad), Counter[str](), []
    for name in (one.member.name for one in squad):
        seen[name] += 1
        found.append(f"{name} {seen[name]}" if total[name] > 1 else name)
    return found


async def choose_squad(party: Sequence[Fighter], squads: Sequence[Squad], danger: float) -> Squad:
    """Return the hardest squad that beats the party no more often than `danger`, or the easiest."""
    low, high, angels = 0, len(squads) - 1, _healthy_entrants(party)
    while low < high:
        middle = (low + high + 1) // 2
        book, squad = live_rules().book, squads[middle]
        foes = [
            one.member.entrant(book, name, CRIMINALS)
            for one, name in zip(squad, names(squad), strict=True)
        ]
        odds = await forecast(live_rules(), angels[0], [*foes, *angels], trials=TRIALS)
        low, high = (middle, high) if odds.wins >= 1 - danger else (low, middle - 1)
    return squads[low]


def _healthy_entrants(party: Sequence[Fighter]) -> list[Entrant]:
    """Return the party as unhurt entrants with one name, so that like sheets share a forecast."""
    book, entrants = live_rules().book, list[Entrant]()
    for fighter in party:
        name = unused_name("Angel", (one.name for one in entrants))
        entrant = fighter.entrant(name, ANGELS)
        entrants.append(replace(entrant, vitals=Vitals.fresh(book, entrant.sheet), conditions=()))
    return entrants
