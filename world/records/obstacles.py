"""Storing how each character last fared against each obstacle."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from world.records import sql
from world.records.models import ObstacleRecord

_TRIED = 'SELECT passed, "until" FROM records_obstaclerecord WHERE character_id = %s AND "key" = %s'


@dataclass(frozen=True, slots=True)
class Tried:
    """The result of a try, which holds `until` then, or for good."""

    passed: bool
    until: float | None


def current_tries(character_id: int, keys: Collection[str], now: float) -> dict[str, Tried]:
    """Return a character's tries at these obstacles that still hold."""
    return {
        key: Tried(bool(passed), until)
        for key in keys
        for passed, until in sql.run(_TRIED, character_id, key)
        if until is None or until > now
    }


def forget(character_id: int) -> None:
    """Delete all of a character's tries."""
    ObstacleRecord.objects.filter(character_id=character_id).delete()


def has_tried(character_id: int, key: str) -> bool:
    return bool(ObstacleRecord.objects.filter(character_id=character_id, key=key).exists())


def drop(prefix: str) -> None:
    """Delete everyone's tries at the obstacles whose keys begin so."""
    ObstacleRecord.objects.filter(key__begins=prefix).delete()


def save(character_id: int, key: str, tried: Tried) -> None:
    ObstacleRecord.objects.update_or_create(
        character_id=character_id, key=key, defaults={"passed": tried.passed, "until": tried.until}
    )


def note_takings(character_id: int, key: str, paid: Mapping[str, int], now: float) -> None:
    """Record what an obstacle in a builder's area paid, for the cap on such rewards."""
    ObstacleRecord.objects.filter(character_id=character_id, key=key).update(paid=paid, paid_at=now)


def takings(character_id: int, since: float) -> Counter[str]:
    """Return the total of each reward that builders' obstacles have paid since then."""
    rows = ObstacleRecord.objects.filter(character_id=character_id, paid_at__gt=since)
    return sum(map(Counter, rows.values_list("paid", flat=True)), Counter[str]())
