"""Where builders' areas join the city: each on a lot of its, or of another joined area's."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from world.areas import CITY, DISTRICTS, shipped
from world.areas.compass import DIRECTIONS, opposite
from world.areas.schema import Area


class Lot(BaseModel, frozen=True):
    """A direction from a room, where an area can be joined. `area` is as a Placement has it."""

    area: str
    room: str
    direction: str


class Frontage(BaseModel, frozen=True):
    """All that joining needs of an area, kept so that it need not be opened.

    `free` are the directions that its entrance could be left by. `lots` has those that each room
    offers, and `names` the names of those rooms.
    """

    name: str
    entrance: str
    free: tuple[str, ...]
    lots: dict[str, tuple[str, ...]]
    names: dict[str, str]

    @classmethod
    def of(cls, area: Area) -> "Frontage":
        """Return an area's Frontage. A hideout offers no lots, and the way into it is not free."""
        door, public = area.rooms[area.entrance], area.public
        streets = {key: public.rooms[key] for key in public.walk if public.rooms[key].lots}
        return cls(
            name=area.name,
            entrance=area.entrance,
            free=tuple(way for way in DIRECTIONS if way not in (*door.exits, *door.lots)),
            lots={key: room.lots for key, room in streets.items()},
            names={key: room.title for key, room in streets.items()},
        )

    def way_out(self, lot: Lot | None) -> str:
        """Return the direction of the exit to the street: back the way in, if that is free."""
        back = opposite(lot.direction) if lot else ""
        return back if back in self.free else self.free[0]


type Frontages = Mapping[str, Frontage]
type Joins = Mapping[str, Lot | None]


def with_the_city(frontages: Frontages, joins: Joins) -> tuple[Frontages, Joins]:
    """Return builders' frontages and joins, with those of the shipped districts added."""
    gates = {key: Lot(area=CITY, room=at, direction=way) for key, (at, way) in DISTRICTS.items()}
    return {key: Frontage.of(shipped(key)) for key in (CITY, *gates)} | {**frontages}, gates | {
        **joins
    }


def where(frontages: Frontages, lot: Lot | None) -> str:
    """Say where a lot is, as in "northwest from Canal Street"."""
    street = frontages[lot.area].names.get(lot.room) if lot and lot.area in frontages else None
    return f"{lot.direction} from {street}" if lot and street else "cut off, until a lot is free"


def free_lots(frontages: Frontages, joins: Joins, but: str = "") -> list[Lot]:
    """Return the lots that can be reached and are not taken, the city's first.

    For the area `but`, its own lot is free, and those that it leads to are not.
    """
    others = {area: lot for area, lot in joins.items() if area != but}
    taken = set(others.values())
    return [lot for lot in _reachable(frontages, others) if lot not in taken]


def reassign(frontages: Frontages, joins: Joins) -> dict[str, Lot | None]:
    """Return the joins, with a free lot for each area that is cut off, or None if none is."""
    joined, reachable = dict(joins), set(_reachable(frontages, joins))
    # Those who have lost their own lot go first: moving one brings back all that stand on it.
    for area in sorted(joins, key=lambda area: _is_offered(frontages, joins[area])):
        if joined[area] not in reachable:
            spare = free_lots(frontages, joined, but=area)
            joined[area] = spare[0] if spare else None
            reachable = set(_reachable(frontages, joined))
    return joined


def _is_offered(frontages: Frontages, lot: Lot | None) -> bool:
    host = frontages.get(lot.area) if lot else None
    return bool(lot and host and lot.direction in host.lots.get(lot.room, ()))


def _reachable(frontages: Frontages, joins: Joins, area: str = CITY) -> Iterator[Lot]:
    """Yield the lots of an area, and of all the areas that are joined through it."""
    offered = frontages[area].lots.items()
    lots = [Lot(area=area, room=room, direction=way) for room, ways in offered for way in ways]
    yield from lots
    for guest, lot in joins.items():
        if lot and lot.area == area and lot in lots:
            yield from _reachable(frontages, joins, guest)
