"""The incidents that any district can have, and the cases that follow the written ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from game.rulebook.fields import SomePhrases
from game.schema import Key, Schema
from game.shipping import Shipped
from world.areas.format import Area
from world.areas.people import Person
from world.areas.stories import Case, Incident, Step, Task
from world.areas.text import filled
from world.blueprints.format import Choice, gangs

DATA = Path(__file__).parent / "data"
# A newcomer's first.
FIRST = "mugging"


class Lead(Schema):
    journal: str
    task: Task
    learns: str


class Stock(Schema):
    incidents: dict[Key, Incident]
    leads: Choice[Lead]


class Makings(Schema):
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
def stock() -> Stock:
    return Shipped(DATA / "incidents.yaml").parse(Stock)


@cache
def makings() -> Makings:
    return Shipped(DATA / "patrol.yaml").parse(Makings)


def kinds(area: Area) -> Mapping[str, Incident]:
    """An area's own take the place of any that have the same key."""
    return {**stock().incidents, **area.incidents}


def gang_words(gang: str) -> dict[str, str]:
    return {"gang": gangs().gangs[gang].called, "mark": gangs().gangs[gang].mark}


@dataclass(frozen=True, slots=True)
class Inquiry:
    """One Angel's case in an area, and the room from which its raid goes in.

    A written one has the `way` into the hideout. Any other has the `seed` of its den.
    """

    case: Case
    door: str
    way: str = ""
    seed: int = 0


def inquiry(area: Area, closed: int, angel_id: int) -> Inquiry | None:
    """The same arguments always give the same one, so that only the step need be stored."""
    if area.case and not closed:
        door, way, _ = area.thresholds[0]
        return Inquiry(area.case, door, way)
    streets = [key for key in area.public.open_walk if "street" in area.rooms[key].venues]
    if not (streets and area.district.gang):
        return None
    random, made = Random(f"{area.name}/{closed}/{angel_id}"), makings()
    first, second, door = (random.sample(streets, len(streets)) * 3)[:3]
    leads = random.sample(stock().leads, 2)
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
    return Inquiry(case, door, seed=random.getrandbits(32))


def _steps(leads: Iterator[tuple[str, Lead]]) -> Iterator[Step]:
    for index, (room, lead) in enumerate(leads):
        if index:
            yield Step(do="clue", journal=makings().pressing, learns=makings().pressed)
        yield Step(do="try", room=room, **dict(lead))
