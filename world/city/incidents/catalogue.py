"""The situations and complications that any district can have. Each is read when first wanted."""

from collections.abc import Mapping
from functools import cache

from pydantic import RootModel

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.sections.tactics import Habits
from world import DATA
from world.areas.incident_schema import Complication, Incident
from world.areas.schema import Area

# A newcomer's first.
FIRST = "mugging"


class Catalogue(Schema):
    """The contents of incidents.yaml."""

    # For each objective, those of the criminal who does most to spoil it.
    habits: dict[Key, Habits]


@cache
def shipped_catalogue() -> Catalogue:
    """Return the contents of incidents.yaml."""
    return Shipped(DATA / "incidents.yaml").parse(Catalogue)


@cache
def situations() -> Mapping[str, Incident]:
    """Return the contents of situations/."""
    return _folder("situations", RootModel[dict[Key, Incident]])


@cache
def complications() -> Mapping[str, Complication]:
    """Return the contents of complications/."""
    return _folder("complications", RootModel[dict[Key, Complication]])


def _folder[T](name: str, model: type[RootModel[dict[str, T]]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for path in sorted((DATA / name).glob("*.yaml")):
        entries = Shipped(path).parse(model).root
        if twice := sorted(found.keys() & entries.keys()):
            raise ValueError(f"{path}: another file has '{twice[0]}' already")
        found |= entries
    return found


def kinds(area: Area) -> Mapping[str, Incident]:
    """Return the incidents that an area can have. Its own replace shipped ones of the same key."""
    return {**situations(), **area.incidents}
