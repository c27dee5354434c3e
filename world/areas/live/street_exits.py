"""The pair of exits between a published area and its street. Both belong to the area."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.text.english import capital
from world.areas import CITY, STREET, lots
from world.areas.compass import DIRECTIONS
from world.areas.live import sync as live_areas
from world.areas.live.sync import JOIN
from world.areas.lots import Frontage, Frontages, Joins, Lot
from world.areas.plans import Kind
from world.records import areas as records
from world.records.areas import PUBLISHED
from world.records.models import Placement
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room


IN, OUT = f"{JOIN}{Kind.EXIT}in", f"{JOIN}{Kind.EXIT}out"


@Store
def hosts() -> Mapping[str, str]:
    """Return the area that each is entered from. There is no other way in: the city is a tree."""
    ways = map(live_areas.live, Placement.objects.filter(key=IN).values_list("pk", flat=True))
    return {way.placement.area: way.location.placement.area for way in ways}


def stored_joins() -> tuple[Frontages, Joins]:
    """Return the frontage and the lot of every published area, shipped or built."""
    found = records.frontages()
    frontages = {area: Frontage(**frontage) for area, (frontage, _) in found.items()}
    held = {area: Lot(**lot) if lot else None for area, (_, lot) in found.items()}
    return lots.with_the_city(frontages, held)


def way_to(area: str) -> set[str]:
    """Return an area and those passed through to reach it, but for the first district."""
    passed = set()
    while area in hosts() and area not in passed:
        passed.add(area)
        area = hosts()[area]
    return passed


def sync_steps(closed: str = "") -> Iterator[None]:
    """Find a lot for any area that has lost its own, and sync every pair, in steps.

    No new way is made into the area that is `closed`, since its rooms are still to be made.
    """
    frontages, had = stored_joins()
    joins = lots.reassign(frontages, had)
    for area, lot in joins.items():
        if lot != had[area]:
            records.move(area, lot.model_dump() if lot else None, lots.where(frontages, lot))
    # All that are wrong go first, so that no street has two exits in one direction.
    for area in list(Placement.objects.filter(key=IN).values_list("area", flat=True)):
        way, lot = live_areas.placed((area, PUBLISHED), IN), joins.get(area)
        if not (way and lot and (way.location, way.key) == (_street(lot), lot.direction)):
            sync_exit(area, IN, None, "", None, "")
        yield
    for area, lot in joins.items():
        yield from _join_steps(area, frontages[area], lot, area == closed)


def _join_steps(area: str, frontage: Frontage, lot: Lot | None, closed: bool) -> Iterator[None]:
    """Sync one area's pair of exits. An area that is cut off can still be left."""
    if not (entrance := live_areas.placed_room((area, PUBLISHED), frontage.entrance)):
        return
    street = _street(lot) if lot else None
    outside = street or live_areas.placed((CITY, PUBLISHED), STREET)
    sync_exit(area, OUT, entrance, frontage.way_out(lot), outside, outside.key)
    yield
    if lot and not closed:
        entrance = live_areas.placed_room((area, PUBLISHED), frontage.entrance)
        sync_exit(area, IN, _street(lot), lot.direction, entrance, frontage.name)
        yield


def _street(lot: Lot) -> Room | None:
    return live_areas.placed_room((lot.area, PUBLISHED), lot.room)


def sync_exit(
    area: str, key: str, room: Room | None, direction: str, to: Room | None, name: str
) -> None:
    """Make or replace one exit of a pair. With no `room`, or no `to`, remove it."""
    way: Exit | None = live_areas.placed((area, PUBLISHED), key)
    sign = direction and f"{capital(name)} is {DIRECTIONS[direction].place}."
    if way and (way.location, way.key, way.destination, way.sign) == (room, direction, to, sign):
        return
    if key == IN:
        hosts.discard()
    if way:
        way.delete()
    if room and to:
        live_areas.make(
            (area, PUBLISHED), key, {"sign": sign}, direction, location=room, destination=to
        )
