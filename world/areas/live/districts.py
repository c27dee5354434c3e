"""The published areas that have a gang, and how safe each of them is."""

from collections.abc import Mapping
from enum import StrEnum

from world.areas.schema import Area
from world.records.models import DistrictRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

MOST = 100


class Mood(StrEnum):
    SAFE = "safe"
    UNEASY = "uneasy"
    LAWLESS = "lawless"


# Both are by the area of their Placements.
_areas: dict[str, Area] = {}
_readings: dict[str, tuple[float, float]] = {}


def register(placed: str, area: Area | None) -> None:
    _readings.pop(placed, None)
    if area and area.district.gang:
        _areas[placed] = area
    else:
        _areas.pop(placed, None)


def every() -> Mapping[str, Area]:
    return _areas


def gang_of(placed: str) -> str | None:
    return _areas[placed].district.gang if placed in _areas else None


def safety(placed: str) -> float:
    """Left alone, it goes back toward the district's usual, from above or from below."""
    usual = _areas[placed].district.safety
    if placed not in _readings:
        kept = DistrictRecord.objects.filter(pk=placed).values_list("safety", "at").first()
        _readings[placed] = kept or (usual, 0)
    was, at = _readings[placed]
    halvings = max(0, clock.now() - at) / live_rules().book.city.settles
    return float(usual + (was - usual) * 0.5**halvings)


def mood(placed: str) -> Mood:
    city, now = live_rules().book.city, safety(placed)
    if now >= city.safe_from:
        return Mood.SAFE
    return Mood.LAWLESS if now < city.lawless_below else Mood.UNEASY


def shift(placed: str, points: int) -> None:
    if placed in _areas:
        row = {"safety": min(MOST, max(0, safety(placed) + points)), "at": clock.now()}
        DistrictRecord.objects.update_or_create(pk=placed, defaults=row)
        del _readings[placed]
