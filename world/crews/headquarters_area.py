"""A crew's headquarters, as an area of one room."""

from collections.abc import Collection, Mapping
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from world import DATA
from world.areas.schema import Area, Place

# The area of its Placements, whose instance is the crew's number.
HEADQUARTERS = "headquarters"
ROOM, WAY_OUT = "loft", "down"
LEASE, TROPHIES, COUCH, VAN = "lease", "trophies", "couch", "van"


class Improvement(Schema):
    """Something that a crew can buy for its headquarters.

    `does` is its text in the price list, `bought` is said on buying it, and `shows` is added to the
    room's description.
    """

    does: str
    bought: str
    shows: str = ""
    rack: tuple[Key, ...] = ()
    sells: tuple[Key, ...] = ()
    details: dict[str, str] = {}


class _File(Schema):
    room: Place
    improvements: dict[Key, Improvement]


@cache
def _file() -> _File:
    return Shipped(DATA / "headquarters.yaml").parse(_File)


def improvements() -> Mapping[str, Improvement]:
    """Return all that a crew can buy, by key."""
    return _file().improvements


def area(name: str, about: str, owns: Collection[str], trophies: str) -> Area:
    """Return the Area of a headquarters that has the improvements in `owns`.

    Its exit leads to itself, since an area can name no room outside it.
    """
    bare, added = _file().room, [one for key, one in improvements().items() if key in owns]
    room = bare.as_written() | {
        "name": name,
        "description": " ".join((about or bare.description, *(one.shows for one in added))),
        "exits": {WAY_OUT: ROOM},
        "rack": [kind for one in added for kind in one.rack],
        "sells": [kind for one in added for kind in one.sells],
        "details": bare.details | {key: text for one in added for key, text in one.details.items()},
        "writings": {"trophy wall": trophies} if TROPHIES in owns else {},
    }
    return Area.model_validate({"format": 1, "rooms": {ROOM: room}})
