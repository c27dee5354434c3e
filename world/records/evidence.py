"""Which things were taken off a criminal in a fight. To have one at a handover is no crime."""

from collections.abc import Collection

from game.character.gear import Thing
from world.records.models import ThingRecord


def mark(ids: Collection[int]) -> None:
    """Record that these things were taken off a criminal."""
    ThingRecord.objects.filter(pk__in=ids).update(seized=True)


def among(things: Collection[Thing], unclaimed: bool = False) -> list[Thing]:
    """Return the things that were seized. With `unclaimed`, only those that no player has had."""
    rows = ThingRecord.objects.filter(pk__in=[one.id for one in things], seized=True)
    ids = set((rows.exclude(issue="") if unclaimed else rows).values_list("pk", flat=True))
    return [one for one in things if one.id in ids]
