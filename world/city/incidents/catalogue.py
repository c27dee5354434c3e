"""The situations and complications that any district can have."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

from pydantic import RootModel

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.rulebook.sections.tactics import Habits
from world import DATA
from world.areas.incident_schema import Complication, Incident
from world.areas.schema import Area
from world.city.incidents.cast import cast, stock_lines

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
    return _folder("situations", _situations_in)


@cache
def complications() -> Mapping[str, Complication]:
    """Return the contents of complications/."""
    return _folder("complications", _complications_in)


def preload() -> Iterator[object]:
    """Read all that an incident is made from, a file at a time, so that the first need not."""
    yield from map(_situations_in, _files("situations"))
    yield from map(_complications_in, _files("complications"))
    yield from (read() for read in (shipped_catalogue, cast, stock_lines))


@cache
def _situations_in(path: Path) -> dict[str, Incident]:
    return Shipped(path).parse(RootModel[dict[Key, Incident]]).root


@cache
def _complications_in(path: Path) -> dict[str, Complication]:
    return Shipped(path).parse(RootModel[dict[Key, Complication]]).root


def _files(folder: str) -> list[Path]:
    return sorted((DATA / folder).glob("*.yaml"))


def _folder[T](name: str, read: Callable[[Path], dict[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for path in _files(name):
        entries = read(path)
        if twice := sorted(found.keys() & entries.keys()):
            raise ValueError(f"{path}: another file has '{twice[0]}' already")
        found |= entries
    return found


def kinds(area: Area) -> Mapping[str, Incident]:
    """Return the incidents that an area can have. Its own replace shipped ones of the same key."""
    return {**situations(), **area.incidents}
