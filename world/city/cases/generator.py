"""Planning an Angel's next case in an area: the written one, and then generated ones."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import SomePhrases
from game.text.english import called
from world import DATA
from world.areas.case_schema import Case
from world.areas.gangs import Choice
from world.areas.npc_schema import Person
from world.areas.schema import Area
from world.characters import successors
from world.city.cases.locations import streets
from world.city.cases.mysteries import Mystery, bosses


class PatrolData(Schema):
    """The contents of patrol.yaml: the dens of generated cases, rivals and the companion."""

    dens: Choice[Key]
    rival_greetings: SomePhrases
    companion: Person


@cache
def patrol_data() -> PatrolData:
    """Return the shipped PatrolData."""
    return Shipped(DATA / "patrol.yaml").parse(PatrolData)


@dataclass(frozen=True, slots=True)
class CasePlan:
    """One Angel's case in an area, and the room from which its raid goes in.

    A written one has the `way` into the hideout. Any other has the `seed` of its den, and the
    name of the `boss` in it.
    """

    case: Case
    door: str
    way: str = ""
    seed: int = 0
    boss: str = ""


def plan_case(
    area: Area, closed: int, angel_id: int, number: int | None = None, inside: Collection[str] = ()
) -> CasePlan | None:
    """Return an Angel's next case in an area, after `closed` others, or None if it can have none.

    The first is the area's written case, if any. `number` counts the Angel's generated cases in all
    areas, so that none is like the last few. The same arguments always give the same case.
    `inside` names the bosses whom the Angel has in a cell.
    """
    if area.case and not closed:
        door, way, _ = area.thresholds[0]
        return CasePlan(area.case, door, way)
    if not can_generate(area):
        return None
    mystery = Mystery(area, angel_id, closed if number is None else number, inside)
    case = mystery.case()
    where = case.questions["where"]
    seed = mystery.random.getrandbits(32)
    if mystery.boss in inside:
        boss = next(one for one in bosses(area) if one.name == mystery.boss)
        deputy = successors.holder(boss, seed, 1).name
        told = f"For now {called(boss.name)} is running it from a cell, through {deputy}."
        case = case.model_copy(update={"opening": f"{case.opening} {told}"})
    return CasePlan(case, where.options[where.answer].room, seed=seed, boss=mystery.boss)


def can_generate(area: Area) -> bool:
    """Return whether cases can be generated for an area. That takes a gang and a street."""
    return bool(area.district.gang and streets(area))
