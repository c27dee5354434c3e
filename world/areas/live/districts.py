"""Districts, which are the published areas that have a gang, and how safe each of them is."""

from collections.abc import Mapping
from enum import StrEnum

from world.areas.schema import Area
from world.records.models import DistrictRecord
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

MOST = 100


class Mood(StrEnum):
    """A district's safety, in a word."""

    SAFE = "safe"
    UNEASY = "uneasy"
    LAWLESS = "lawless"


# Both are by the area of their Placements.
_areas = Store(dict[str, Area])
_readings = Store(dict[str, tuple[float, float]])
_editions = Store(lambda: [0])


def register(area_key: str, area: Area | None) -> None:
    """Add, replace or remove a district, as its area is published or withdrawn."""
    _readings().pop(area_key, None)
    _editions()[0] += 1
    if area and area.district.gang:
        _areas()[area_key] = area
    else:
        _areas().pop(area_key, None)


def every() -> Mapping[str, Area]:
    """Return the districts' areas, by the key that their Placements have."""
    return _areas()


def edition() -> int:
    """Return a number that changes whenever a district does."""
    return _editions()[0]


def gang_of(area_key: str) -> str | None:
    """Return the key of a district's gang, or None if the area is not a district."""
    return _areas()[area_key].district.gang if area_key in _areas() else None


def safety(area_key: str) -> float:
    """Return a district's safety, from 0 to `MOST`. Left alone, it drifts back to its usual."""
    usual = _areas()[area_key].district.safety
    if area_key not in _readings():
        kept = DistrictRecord.objects.filter(pk=area_key).values_list("safety", "at").first()
        _readings()[area_key] = kept or (usual, 0)
    was, at = _readings()[area_key]
    halvings = max(0, clock.now() - at) / live_rules().book.city.settles
    return float(usual + (was - usual) * 0.5**halvings)


def mood(area_key: str) -> Mood:
    """Return the Mood that a district's safety puts it in."""
    city, now = live_rules().book.city, safety(area_key)
    if now >= city.safe_from:
        return Mood.SAFE
    return Mood.LAWLESS if now < city.lawless_below else Mood.UNEASY


def shift(area_key: str, points: int) -> None:
    """Add points to a district's safety, or take them off. Any other area is left alone."""
    if area_key in _areas():
        row = {"safety": min(MOST, max(0, safety(area_key) + points)), "at": clock.now()}
        DistrictRecord.objects.update_or_create(pk=area_key, defaults=row)
        del _readings()[area_key]
