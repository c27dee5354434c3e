"""Syncing an area's live rooms, exits and NPCs with its document, and finding them by key."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from world import areas
from world.areas.compass import Spot, lay_out, opposite
from world.areas.plans import SHORT_CUT, Entry, Kind, parts, plan
from world.areas.schema import Area
from world.records import sql
from world.records.areas import PUBLISHED
from world.records.models import FightRecord, Placement
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.objects import Placed
    from typeclasses.rooms import Room


# Tells an object that is being created that it is about to be given its entry.
WITH_AN_ENTRY = {"gets_an_entry": True}
TYPECLASSES = {
    Kind.ROOM: settings.BASE_ROOM_TYPECLASS,
    Kind.EXIT: settings.BASE_EXIT_TYPECLASS,
    Kind.NPC: "typeclasses.npcs.NPC",
}
# Stands for the room in the keys of the two exits that join an area to a street. No room's key
# can be this.
JOIN = "+"

_PLACED = 'SELECT thing_id FROM records_placement WHERE area = %s AND instance = %s AND "key" = %s'

# One live copy of an area: the `area` and the `instance` of its Placements.
type Site = tuple[str, str]


def dojo() -> Room:
    """Return the dojo, which is every Angel's home."""
    return _city_room(areas.DOJO)


def clinic() -> Room:
    """Return the first district's clinic."""
    return _city_room(areas.CLINIC)


def _city_room(key: str) -> Room:
    room: Room = placed((areas.CITY, PUBLISHED), key)
    return room


def placed_room(site: Site, key: str) -> Room | None:
    """Return the live room with this key in a site, or None."""
    room: Room | None = placed(site, key)
    return room


def placed(site: Site, key: str) -> Any:
    """Return the live room, exit or NPC with this key in a site, or None."""
    return next((live(pk) for (pk,) in sql.run(_PLACED, *site, key)), None)


def layout(site: Site) -> dict[str, Spot]:
    """Return a grid spot for each room of a site, outward from its oldest."""
    if not (known := spots(site)):
        known |= _laid_out(site)
    return known


@Store
def _layouts() -> Callable[[Site], dict[str, Spot]]:
    return lru_cache(maxsize=2048)(lambda site: {})


def spots(site: Site) -> dict[str, Spot]:
    """Return the cache of a site's layout. Any change to one of its exits empties it."""
    return _layouts()(site)


def _laid_out(site: Site) -> dict[str, Spot]:
    rows = Placement.objects.filter(area=site[0], instance=site[1]).order_by("pk")
    ways: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for key, entry in rows.filter(key__contains=Kind.EXIT).values_list("key", "entry"):
        room, kind, direction = parts(key)
        if kind is Kind.EXIT and room != JOIN and SHORT_CUT not in entry:
            ways[room].append((direction, entry["to"]))
            ways[entry["to"]].append((opposite(direction), room))
    start = rows.values_list("key", flat=True).first()
    return {key: spot for spot, key in lay_out(start, lambda key, _: ways[key], True).items()}


def make(site: Site, key: str, entry: Entry, name: str, **details: object) -> Placed:
    """Create a live room, exit or NPC, with its Placement and its entry."""
    with transaction.atomic():
        thing: Placed = create_object(
            TYPECLASSES[parts(key)[1]], name, nohome=True, nattributes=WITH_AN_ENTRY, **details
        )
        Placement.objects.create(thing_id=thing.id, area=site[0], instance=site[1], key=key)
        thing.take_entry(entry, {})
    return thing


class AreaSync:
    """Steps that make what is missing, change what differs and remove what is gone.

    Each step is saved whole or not at all, so a run that is cut short can be run again. Wounds,
    doors and dropped things are left as they are. So is whatever a fight is using: then the run
    ends `unfinished`. With no `area`, all goes. With `only`, it sees to that one room.
    """

    def __init__(self, site: Site, area: Area | None, only: str = "") -> None:
        self.site, self.area, self.only = site, area, only
        self.unfinished = False

    def __iter__(self) -> Iterator[None]:
        rows = Placement.objects.filter(area=self.site[0], instance=self.site[1])
        self.ids, entries = {}, defaultdict[str, Entry](dict)
        for pk, key, entry in rows.values_list("pk", "key", "entry"):
            if parts(key)[0] != JOIN and self._concerns(key):
                self.ids[key], entries[key] = pk, entry
            yield
        unwanted = set(self.ids)
        for key, entry in plan(self.area) if self.area else ():
            unwanted.discard(key)
            if self._concerns(key) and entry != entries[key] and self._is_free(key):
                self._put(key, entry, entries[key])
            yield
        yield from self._remove(key for key in unwanted if not _is_room(key))
        # Rooms go last, and only when nobody could still be chased into one.
        if not self.unfinished:
            yield from self._remove(filter(_is_room, unwanted))

    def _concerns(self, key: str) -> bool:
        return self.only in ("", parts(key)[0])

    def _put(self, key: str, entry: Entry, was: Entry) -> None:
        room, kind, name = parts(key)
        details = {} if kind is Kind.ROOM else {"location": self._at(room)}
        if kind is Kind.EXIT:
            details["destination"] = self._at(entry["to"])
        if key not in self.ids:
            self.ids[key] = make(self.site, key, entry, name or key, **details).id
            return
        with transaction.atomic():
            thing = self._at(key)
            if kind is Kind.EXIT:
                thing.destination = details["destination"]
            thing.take_entry(entry, was)

    def _remove(self, keys: Iterator[str]) -> Iterator[None]:
        for key in sorted(keys):
            if self._is_free(key):
                with transaction.atomic():
                    self._at(key).delete()
            yield

    def _at(self, key: str) -> Any:
        return live(self.ids[key])

    def _is_free(self, key: str) -> bool:
        """Return whether no fight is using an object, and note it in `unfinished` if one is.

        The records are asked, since this also runs before fights are resumed.
        """
        room, kind, _ = parts(key)
        rooms = [self.ids[room]] if room in self.ids else []
        if kind is Kind.NPC and key in self.ids:
            rooms.append(self._at(key).db_location_id)
        busy = FightRecord.objects.filter(over=False, room__in=rooms).exists()
        self.unfinished |= busy
        return not busy


def _is_room(key: str) -> bool:
    return parts(key)[1] is Kind.ROOM


def live(pk: int) -> Any:
    """Return the Evennia object with this id, of any typeclass, from the cache if it is there."""
    return ObjectDB.get_cached_instance(pk) or ObjectDB.objects.get(pk=pk)
