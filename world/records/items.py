"""Storing things. Each is one row, so whatever moves it can neither copy it nor lose it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import F

from game.character.gear import Gear, Thing
from game.rulebook.builtin_keys import KEY
from world.records import sql
from world.records.models import ThingRecord
from world.runtime import transactions

if TYPE_CHECKING:
    from django.db.models import QuerySet

PLACES = ("hands", "worn", "pack")
# How the origin of a raid's or an incident's things begins, as no area's key can.
PASSING = "+"
# How that of a newcomer's begins. The ids of the last few Angels who have had it come after.
NEWCOMERS, MOST_REMEMBERED = "=", 5

_HELD = """SELECT place, lent, kind, id, spent, broken, label, about FROM records_thingrecord
    WHERE holder_id = %s ORDER BY "rank", id"""

# What each fighter or room holds, by id. A room's things are all in its pack.
type Holdings = Mapping[int, Gear]


def held_by(holder_id: int) -> Gear:
    """Return the gear of a fighter, or what lies in a room."""
    return _held_by(holder_id, transactions.manager.version_of("records_thingrecord"))


@lru_cache(maxsize=4096)
def _held_by(holder_id: int, version: object) -> Gear:
    places: dict[str, list[Thing]] = {place: [] for place in PLACES}
    for place, _, *row in sql.run(_HELD, holder_id):
        places[place].append(_read(*row))
    return Gear(*map(tuple, places.values()))


@transaction.atomic(savepoint=False)
def save(holdings: Holdings, players: Collection[int]) -> None:
    """Move each thing to its holder and place.

    Whatever one of the `players` has had is theirs, and is never called back to restock an area.
    """
    elsewhere = [
        one.id for holder, gear in holdings.items() if holder not in players for one in gear
    ]
    if elsewhere:
        let_go = ThingRecord.objects.filter(pk__in=elsewhere, holder_id__in=list(players))
        let_go.update(keeper_id=F("holder_id"))
    for holder_id, gear in holdings.items():
        theirs = {"issue": ""} if holder_id in players else {}
        for place in PLACES:
            for rank, thing in enumerate(getattr(gear, place)):
                ThingRecord.objects.filter(pk=thing.id).update(
                    holder_id=holder_id, place=place, rank=rank, **_state(thing), **theirs
                )


def make(
    holder_id: int, thing: Thing, place: str = "pack", lent: bool = False, origin: str = ""
) -> Thing:
    """Create a thing that is bought, borrowed, won or started with. `restock` makes all others."""
    row = ThingRecord.objects.create(
        holder_id=holder_id, place=place, lent=lent, origin=origin, **_whole(thing)
    )
    return _thing(row)


def outfit(holder_id: int, gear: Gear, origin: str = "") -> None:
    """Create a whole set of gear for a holder."""
    for place in PLACES:
        for thing in getattr(gear, place):
            make(holder_id, thing, place, origin=origin)


def brought_by(angel_ids: Sequence[int]) -> str:
    """Return the origin of a newcomer's thing that these Angels have had."""
    return NEWCOMERS + ",".join(map(str, angel_ids[-MOST_REMEMBERED:]))


def newcomers_of(thing: Thing) -> list[int]:
    """Return the ids of those who have had it, if a newcomer brought it into the world."""
    for (origin,) in sql.run("SELECT origin FROM records_thingrecord WHERE id = %s", thing.id):
        if origin.startswith(NEWCOMERS):
            return list(map(int, origin.removeprefix(NEWCOMERS).split(",")))
    return []


def set_origin(thing: Thing, origin: str) -> None:
    ThingRecord.objects.filter(pk=thing.id).update(origin=origin)


def left_by(angel_id: int, room_id: int) -> int:
    """Return how many of the things in a room this Angel was the last to let go of."""
    return int(ThingRecord.objects.filter(holder_id=room_id, keeper_id=angel_id).count())


@transaction.atomic
def restock(owner_id: int, room_id: int, gear: Gear, origin: str) -> None:
    """Give an area's NPC or room back what it was issued, or else new ones."""
    for place in PLACES:
        for rank, thing in enumerate(getattr(gear, place)):
            issue, alike = f"{owner_id}/{place}/{rank}", {"kind": thing.kind, "label": thing.label}
            issued = ThingRecord.objects.filter(issue=issue)
            issued.exclude(**alike, holder_id__in=(owner_id, room_id)).update(issue="")
            there = ThingRecord.objects.filter(holder_id=room_id, issue="", **alike)
            if thing.kind == KEY:
                there = there.filter(origin=origin)
            if owner_id == room_id and not issued.exists() and there.exists():
                continue
            row = {"holder_id": owner_id, "place": place, "rank": rank, "origin": origin}
            ThingRecord.objects.update_or_create(issue=issue, defaults=row | _whole(thing))


def recall(owner_id: int) -> None:
    """Delete what was issued to an NPC or a room, unless a player has had it."""
    ThingRecord.objects.filter(issue__begins=f"{owner_id}/").delete()


def discard(holder_id: int) -> None:
    """Delete all that a holder has. It is for what is in a draft, which is nobody's."""
    ThingRecord.objects.filter(holder_id=holder_id).delete()


def holders_among(ids: Iterable[int]) -> set[int]:
    """Return those of these ids that hold anything."""
    return set(ThingRecord.objects.filter(holder_id__in=ids).values_list("holder_id", flat=True))


def keys_held(holder_id: int, origin: str) -> list[Thing]:
    """Return a holder's keys to the doors of one area."""
    return list(map(_thing, _of(holder_id).filter(kind=KEY, origin=origin)))


def let_fall(holder_id: int, room_id: int, kinds: Collection[str]) -> list[Thing]:
    """Move a holder's things of these kinds to the floor, and return them."""
    rows = _of(holder_id).filter(kind__in=kinds)
    fallen = list(map(_thing, rows))
    rows.update(holder_id=room_id, place="pack")
    return fallen


def borrowed(holder_id: int) -> list[Thing]:
    """Return what a holder has on loan from a rack."""
    return [_read(*row) for _, lent, *row in sql.run(_HELD, holder_id) if lent]


def give_back(things: Collection[Thing]) -> None:
    """Delete those of these things that were lent, as they go back on their rack."""
    ThingRecord.objects.filter(pk__in=[thing.id for thing in things], lent=True).delete()


def confiscate(things: Collection[Thing]) -> None:
    """Delete these things."""
    ThingRecord.objects.filter(pk__in=[thing.id for thing in things]).delete()


def collect(holder_ids: Collection[int]) -> None:
    """Delete whatever these holders have from a raid or an incident, which does not last."""
    unclaimed = ThingRecord.objects.filter(origin__startswith=PASSING, issue="")
    unclaimed.filter(holder_id__in=holder_ids).delete()


def delete_keys(origin: str) -> None:
    """Delete every key to an area whose doors are gone."""
    ThingRecord.objects.filter(kind=KEY, origin=origin).delete()


def hand_over(holder_id: int, to_id: int) -> None:
    """Move all that one holder has to another's pack."""
    ThingRecord.objects.filter(holder_id=holder_id).update(holder_id=to_id, place="pack")


def rescue(holder_id: int, spare_id: int, pockets: int) -> dict[int, list[Thing]]:
    """Give what players left with a holder back to the last who had it, and return it by their id.

    If their `pockets` are full, or they are gone, it goes to the `spare` holder.
    """
    returned = defaultdict[int, list[Thing]](list)
    for row in _of(holder_id).filter(issue=""):
        fits = row.keeper_id and ThingRecord.objects.filter(holder=row.keeper_id).count() < pockets
        to_id = row.keeper_id if fits else spare_id
        ThingRecord.objects.filter(pk=row.pk).update(holder_id=to_id, place="pack")
        returned[to_id].append(_thing(row))
    return {keeper: found for keeper, found in returned.items() if keeper != spare_id}


def _of(holder_id: int) -> QuerySet[ThingRecord]:
    return ThingRecord.objects.filter(holder_id=holder_id).order_by("rank", "pk")


def _whole(thing: Thing) -> dict[str, object]:
    return {"kind": thing.kind, "label": thing.label, "about": thing.about, **_state(thing)}


def _state(thing: Thing) -> dict[str, object]:
    return {"spent": thing.spent, "broken": thing.broken}


def _thing(row: ThingRecord) -> Thing:
    return _read(row.kind, row.pk, row.spent, row.broken, row.label, row.about)


def _read(kind: str, pk: int, spent: int, broken: int, label: str, about: str) -> Thing:
    return Thing(kind, pk, spent, 0, bool(broken), label, about)
