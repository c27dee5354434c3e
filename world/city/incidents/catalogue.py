"""The incidents that any district can have."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.schema import Key, Schema
from game.shipping import Shipped
from world.areas.format import Area
from world.areas.stories import Incident, Task
from world.gangs import Choice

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


@cache
def stock() -> Stock:
    return Shipped(DATA / "incidents.yaml").parse(Stock)


def kinds(area: Area) -> Mapping[str, Incident]:
    """An area's own take the place of any that have the same key."""
    return {**stock().incidents, **area.incidents}
