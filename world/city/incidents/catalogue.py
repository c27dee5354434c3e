"""The incidents that any district can have."""

from collections.abc import Mapping
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from world import DATA
from world.areas.gangs import Choice
from world.areas.schema import Area
from world.areas.story_schema import Incident, Task

# A newcomer's first.
FIRST = "mugging"


class Lead(Schema):
    journal: str
    task: Task
    learns: str


class Catalogue(Schema):
    incidents: dict[Key, Incident]
    leads: Choice[Lead]


@cache
def shipped_catalogue() -> Catalogue:
    return Shipped(DATA / "incidents.yaml").parse(Catalogue)


def kinds(area: Area) -> Mapping[str, Incident]:
    """An area's own take the place of any that have the same key."""
    return {**shipped_catalogue().incidents, **area.incidents}
