"""Areas are documents. The live rooms, exits and NPCs are made from them, and read from them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game import documents
from game.rulebook import shipped as shipped_book
from world.areas.format import Area, Person, Roster

DATA = Path(__file__).parent / "data"

CITY = "canal-street"
DOJO = "dojo"
CLINIC = "clinic"
MAT = "mat"


@cache
def roster() -> Mapping[str, Person]:
    """The people whom any area may use, beside its own."""
    return documents.read(DATA.parents[1] / "data" / "people.yaml").parse(Roster).people


def read(path: Path) -> Area:
    """Raises a DocumentError that names the line of any fault."""
    document = documents.read(path)
    area = document.parse(Area)
    area = area.model_copy(update={"people": {**roster(), **area.people}})
    with document.blame():
        area.check(shipped_book())
    return area


@cache
def shipped(key: str) -> Area:
    return read(DATA / f"{key}.yaml")
