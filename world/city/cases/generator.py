"""Generating the cases that follow an area's written one, from the phrases in patrol.yaml."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import SomePhrases
from world import DATA
from world.areas.case_schema import Case, CaseStep
from world.areas.gangs import Choice, gang_words
from world.areas.npc_schema import Person
from world.areas.schema import Area
from world.areas.task_schema import Task
from world.areas.text import filled
from world.city.incidents.catalogue import Lead, shipped_catalogue


class PatrolData(Schema):
    """The contents of patrol.yaml: phrases for generated cases and raids, and the companion."""

    dens: Choice[Key]
    names: Choice[Choice[str]]
    openings: Choice[str]
    pressing: str
    pressed: str
    raid: str
    closing: str
    showdown: Task
    sent_for: SomePhrases
    rival_greetings: SomePhrases
    companion: Person


@cache
def patrol_data() -> PatrolData:
    """Return the shipped PatrolData."""
    return Shipped(DATA / "patrol.yaml").parse(PatrolData)


@dataclass(frozen=True, slots=True)
class CasePlan:
    """One Angel's case in an area, and the room from which its raid goes in.

    A written one has the `way` into the hideout. Any other has the `seed` of its den.
    """

    case: Case
    door: str
    way: str = ""
    seed: int = 0


def plan_case(area: Area, closed: int, angel_id: int) -> CasePlan | None:
    """Return an Angel's next case in an area, after `closed` others, or None if it can have none.

    The first is the area's written case, if any. The same arguments always give the same case, so
    that only the step need be stored.
    """
    if area.case and not closed:
        door, way, _ = area.thresholds[0]
        return CasePlan(area.case, door, way)
    streets = [key for key in area.public.open_walk if "street" in area.rooms[key].venues]
    if not (streets and area.district.gang):
        return None
    random, made = Random(f"{area.name}/{closed}/{angel_id}"), patrol_data()
    first, second, door = (random.sample(streets, len(streets)) * 3)[:3]
    leads = random.sample(shipped_catalogue().leads, 2)
    steps = list(_steps(zip((first, second), leads, strict=True)))
    written = {
        "name": " ".join(("The", *map(random.choice, made.names))),
        "opening": random.choice(made.openings),
        "steps": [one.model_dump() for one in steps],
        "raid": made.raid,
        "boss": "boss",
        "closing": made.closing,
    }
    case = Case.model_validate(filled(written, gang_words(area.district.gang)))
    return CasePlan(case, door, seed=random.getrandbits(32))


def _steps(leads: Iterator[tuple[str, Lead]]) -> Iterator[CaseStep]:
    for index, (room, lead) in enumerate(leads):
        if index:
            yield CaseStep(do="clue", journal=patrol_data().pressing, learns=patrol_data().pressed)
        yield CaseStep(do="try", room=room, **dict(lead))
