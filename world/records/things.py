"""Keeping things. Each is one row, so whatever moves it can neither copy it nor lose it."""

from collections.abc import Collection, Mapping

from django.db import transaction

from game.gear import Gear, Thing
from world.records.models import ThingRecord

PLACES = ("hands", "worn", "pack")

# What each fighter or room holds, by id. A room's things are all in its pack.
type Holdings = Mapping[int, Gear]


def held_by(holder_id: int) -> Gear:
    rows = list(ThingRecord.objects.filter(holder_id=holder_id).order_by("rank", "pk"))
    return Gear(*(tuple(_thing(row) for row in rows if row.place == place) for place in PLACES))


@transaction.atomic(savepoint=False)
def save(holdings: Holdings, players: Collection[int]) -> None:
    """Whatever a player has had is theirs, and is never called back to restock an area."""
    for holder_id, gear in holdings.items():
        theirs = {"issue": ""} if holder_id in players else {}
        for place in PLACES:
            for rank, thing in enumerate(getattr(gear, place)):
                ThingRecord.objects.filter(pk=thing.id).update(
                    holder_id=holder_id, place=place, rank=rank, **_state(thing), **theirs
                )


def make(holder_id: int, thing: Thing, place: str = "pack", lent: bool = False) -> Thing:
    """One of the two ways in which a thing comes to be: bought, borrowed, won or started with."""
    row = ThingRecord.objects.create(
        holder_id=holder_id, kind=thing.kind, place=place, lent=lent, **_state(thing)
    )
    return _thing(row)


@transaction.atomic
def restock(owner_id: int, room_id: int, gear: Gear) -> None:
    """The other way: an area's NPC or room gets back what it was issued, or else new ones."""
    for place in PLACES:
        for rank, thing in enumerate(getattr(gear, place)):
            issued = ThingRecord.objects.filter(issue=f"{owner_id}/{place}/{rank}")
            issued.exclude(kind=thing.kind, holder_id__in=(owner_id, room_id)).update(issue="")
            there = ThingRecord.objects.filter(holder_id=room_id, kind=thing.kind, issue="")
            if owner_id == room_id and not issued.exists() and there.exists():
                continue
            row = {"holder_id": owner_id, "kind": thing.kind, "place": place, "rank": rank}
            ThingRecord.objects.update_or_create(
                issue=f"{owner_id}/{place}/{rank}", defaults=row | _state(thing)
            )


def borrowed(holder_id: int) -> list[Thing]:
    return [_thing(row) for row in ThingRecord.objects.filter(holder_id=holder_id, lent=True)]


def give_back(things: Collection[Thing]) -> None:
    """The one way in which a thing ceases to be: what was lent goes back on its rack."""
    ThingRecord.objects.filter(pk__in=[thing.id for thing in things], lent=True).delete()


def hand_over(holder_id: int, to_id: int) -> None:
    ThingRecord.objects.filter(holder_id=holder_id).update(holder_id=to_id, place="pack")


def _state(thing: Thing) -> dict[str, object]:
    return {"spent": thing.spent, "broken": thing.broken}


def _thing(row: ThingRecord) -> Thing:
    return Thing(row.kind, row.pk, spent=row.spent, broken=row.broken)
