"""The incidents that any district can have."""

from collections.abc import Mapping
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.sections.tactics import Habits
from world import DATA
from world.areas.gangs import Choice
from world.areas.incident_schema import Incident
from world.areas.schema import Area
from world.areas.task_schema import Task

# A newcomer's first.
FIRST = "mugging"


class Lead(Schema):
    """A step that a generated case may use: its journal entry, its task, and what is learnt."""

    journal: str
    task: Task
    learns: str


class Catalogue(Schema):
    """The contents of incidents.yaml."""

    incidents: dict[Key, Incident]
    # For each objective, those of the criminal who does most to spoil it.
    habits: dict[Key, Habits]
    leads: Choice[Lead]


@cache
def shipped_catalogue() -> Catalogue:
    """Return the shipped incidents and leads."""
    return Shipped(DATA / "incidents.yaml").parse(Catalogue)


def kinds(area: Area) -> Mapping[str, Incident]:
    """Return the incidents that an area can have. Its own replace shipped ones of the same key."""
    return {**shipped_catalogue().incidents, **area.incidents}
