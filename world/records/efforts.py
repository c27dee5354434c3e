"""Counting each Angel's own work in the gang war."""

from collections.abc import Iterable

from world.records import sql
from world.records.models import Effort

_ADD = """INSERT INTO records_effort (angel_id, "key", points) VALUES (%s, %s, %s)
    ON CONFLICT (angel_id, "key") DO UPDATE SET points = records_effort.points + excluded.points
    RETURNING points"""


def in_season(season: int) -> str:
    return f"season/{season}"


def in_assault(season: int) -> str:
    return f"assault/{season}"


def on_block(block: str) -> str:
    return f"block/{block}"


def on_operation(number: int) -> str:
    """Return the key under which no points mean that it is known of, and some that it is raided."""
    return f"operation/{number}"


def add(angel_id: int, key: str, points: int) -> int:
    """Add to an Angel's points, and return how many they now have."""
    return int(sql.run(_ADD, angel_id, key, points)[0][0])


def of(angel_id: int, keys: Iterable[str]) -> dict[str, int]:
    """Return an Angel's points under those of these keys that they have."""
    rows = Effort.objects.filter(angel_id=angel_id, key__in=list(keys))
    return dict(rows.values_list("key", "points"))


def greatest(key: str, most: int) -> list[tuple[str, int]]:
    """Return the names and points of those who have done most, and of equals the first to begin."""
    rows = Effort.objects.filter(key=key, points__gt=0).order_by("-points", "pk")
    return list(rows.values_list("angel__db_key", "points")[:most])


def count(key: str, above: int = 0) -> int:
    """Return how many Angels have more than so many points."""
    return int(Effort.objects.filter(key=key, points__gt=above).count())


def angels(key: str) -> set[int]:
    """Return the id of everyone who has a row under a key."""
    return set(Effort.objects.filter(key=key).values_list("angel_id", flat=True))


def forget(key: str) -> None:
    Effort.objects.filter(key=key).delete()
