"""The squads that a gang can send to an incident, from the weakest."""

from collections.abc import Sequence

from world.areas.gangs import RANKS, Member, gangs
from world.city.incidents.casting import Recruit, Squad

# From the weakest, by the first letters of lookout, soldier and heavy.
LADDER = "l ll s h sl ss hl hs ssl hh hss hhs hhss hhhs hhhh hhhss hhhhss hhhhhh".split()  # noqa: SIM905
# Each arrest adds one to a rival's Health, up to this many.
MOST_TOUGHENED = 3


def ladder(sides: Sequence[str], span: tuple[int, int], variant: int) -> list[Squad]:
    """Return every squad whose size is within `span`, from the weakest.

    Its members are of each gang of `sides` in turn. `variant` picks among those of one rank.
    """
    ranks = {rank[0]: rank for rank in RANKS}

    def recruit(place: int, letter: str) -> Recruit:
        gang = sides[place % len(sides)]
        members = gangs().gangs[gang].ranks[ranks[letter]]
        return Recruit(members[(variant + place) % len(members)], gang, ranks[letter])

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
    rival = Recruit(harder, gang, "boss", is_rival=True)
    return [[rival, *squad] for squad in ([], *squads) if len(squad) < most]
