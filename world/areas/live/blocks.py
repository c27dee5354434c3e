"""The city's blocks: which a room is in, and which touch. Who holds them is in world/city/war."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from world import areas
from world.areas.block_schema import NOBODY, Block
from world.areas.district_schema import District
from world.areas.live import districts, street_exits
from world.areas.live import sync as live_areas
from world.areas.schema import Area
from world.records.areas import PUBLISHED
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.rooms import Room

OUTDOORS = frozenset(("street", "roof", "platform", "park"))

# For each area, the area and the room that its entrance is joined to.
type Joins = Mapping[str, tuple[str, str]]


@dataclass(frozen=True, slots=True)
class CityBlock:
    """A block of a district. Its `id`, and each of its `neighbours`, is `area/block`."""

    id: str
    area_key: str
    written: Block
    district: District
    neighbours: tuple[str, ...]
    # The keys of its heart and of its other rooms that are out of doors.
    streets: tuple[str, ...]

    @property
    def gang(self) -> str:
        """The district's own gang."""
        return str(self.district.gang)

    @property
    def name(self) -> str:
        return self.written.name

    @property
    def first_holder(self) -> str | None:
        """The gang that holds it as a season starts, or None for nobody."""
        holder = self.written.holder or self.gang
        return None if holder == NOBODY else holder

    @property
    def heart(self) -> str:
        """The key of the room where its operations are."""
        return self.written.rooms[0]


def id_of(area_key: str, key: str) -> str:
    """Return the id of an area's block."""
    return f"{area_key}/{key}"


def lay_out(city: Mapping[str, Area], joins: Joins) -> dict[str, CityBlock]:
    """Return the blocks of some districts by id, each with its neighbours."""
    written = {
        id_of(area_key, key): (area_key, block)
        for area_key, area in city.items()
        for key, block in area.turf.items()
    }
    touching: dict[str, set[str]] = {one: set() for one in written}
    for one, other in _borders(city, joins):
        if one != other and one in written and other in written:
            touching[one].add(other)
            touching[other].add(one)
    return {
        one: CityBlock(
            one,
            key,
            block,
            city[key].district,
            tuple(sorted(touching[one])),
            _streets(city[key], block),
        )
        for one, (key, block) in written.items()
    }


def _streets(area: Area, block: Block) -> tuple[str, ...]:
    heart, *rest = block.rooms
    return heart, *(key for key in rest if OUTDOORS.intersection(area.rooms[key].venues))


def _borders(city: Mapping[str, Area], joins: Joins) -> Iterator[tuple[str, str]]:
    def at(area_key: str, room: str) -> str:
        return id_of(area_key, city[area_key].block_of.get(room, "")) if area_key in city else ""

    for area_key, area in city.items():
        yield from ((at(area_key, room), at(area_key, to)) for room, _, to in area.exits())
        if area_key in joins:
            yield at(area_key, area.entrance), at(*joins[area_key])
        for key, block in area.turf.items():
            named: Iterable[str] = (
                it if "/" in it else id_of(area_key, it) for it in block.borders
            )
            yield from ((id_of(area_key, key), other) for other in named)


def shipped() -> dict[str, CityBlock]:
    """Return the blocks of the shipped city, with no need of a database."""
    city = {key: areas.shipped(key) for key in (areas.CITY, *areas.DISTRICTS)}
    return lay_out(city, {key: (areas.CITY, lot[0]) for key, lot in areas.DISTRICTS.items()})


@dataclass(slots=True)
class _Layout:
    edition: int = -1
    hosts: Mapping[str, str] | None = None
    blocks: Mapping[str, CityBlock] | None = None


_layout = Store(_Layout)


def every() -> Mapping[str, CityBlock]:
    """Return the live city's blocks by id. It is the same object until an area changes."""
    known, hosts = _layout(), street_exits.hosts()
    if known.blocks is None or known.edition != districts.edition() or known.hosts is not hosts:
        known.edition, known.hosts = districts.edition(), hosts
        known.blocks = lay_out(districts.every(), dict(_joins()))
    return known.blocks


def _joins() -> Iterator[tuple[str, tuple[str, str]]]:
    for area_key in districts.every():
        if way := live_areas.placed((area_key, PUBLISHED), street_exits.IN):
            yield area_key, (way.location.placement.area, way.location.placement.key)


def id_at(area_key: str, room_key: str) -> str | None:
    """Return the id of the block that a published room is in, or None. It makes no query."""
    area = districts.every().get(area_key)
    key = area.block_of.get(room_key) if area else None
    return id_of(area_key, key) if key else None


def of(room: Room) -> CityBlock | None:
    """Return the block that a live room is in, or None."""
    at = room.placement
    found = id_at(at.area, at.key) if at.instance == PUBLISHED else None
    return every()[found] if found else None


def room_in(block: CityBlock, key: str = "") -> Room | None:
    """Return a live room of a block's district, which by default is the block's heart."""
    return live_areas.placed_room((block.area_key, PUBLISHED), key or block.heart)
