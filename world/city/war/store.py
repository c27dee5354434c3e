"""Keeping the war in memory, and storing those pieces of it that change."""

from dataclasses import dataclass, field

from django.db import transaction
from pydantic import TypeAdapter

from game.war import seasons
from game.war.front import Front
from game.war.state import War
from world.city.war import ground
from world.records.models import WarRecord
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

# Each entry of these fields has a row, keyed `field/entry`. All the rest is in one.
_TABLES = ("holdings", "keeps", "marks")
_REST = "war"
_WAR = TypeAdapter(War)


@dataclass
class _Loaded:
    war: War
    saved: dict[str, object] = field(default_factory=dict)
    edition: int = 0


def _load() -> _Loaded:
    rows = dict(WarRecord.objects.values_list("key", "state"))
    plain = rows.pop(_REST, {"seed": int(clock.now())})
    for key, state in rows.items():
        table, _, entry = key.partition("/")
        plain.setdefault(table, {})[entry] = state
    war = _WAR.validate_python(plain)
    return _Loaded(war, _entries(war))


_loaded = Store(_load)


def war() -> War:
    """Return the war, to read. It is loaded once, as the Server starts."""
    return _loaded().war


def edition() -> int:
    """Return a number that changes whenever the war is saved."""
    return _loaded().edition


def front() -> Front:
    """Return the war as it is now. Whoever changes it must then `reports.settle` it."""
    made = Front(war(), ground.city(), live_rules().book.war, clock.now())
    if not made.war.season:
        seasons.review(made)
        made.events.clear()
    return made


def save() -> None:
    """Store what has changed."""
    loaded = _loaded()
    entries = _entries(loaded.war)
    rows = {_REST: _WAR.dump_python(loaded.war, mode="json", exclude=set(_TABLES))}
    rows |= {key: vars(one) for key, one in entries.items() if one is not loaded.saved.get(key)}
    with transaction.atomic():
        WarRecord.objects.bulk_create(
            [WarRecord(key=key, state=state) for key, state in rows.items()],
            update_conflicts=True,
            update_fields=["state"],
            unique_fields=["key"],
        )
        if gone := loaded.saved.keys() - entries.keys():
            WarRecord.objects.filter(pk__in=gone).delete()
    loaded.saved = entries
    loaded.edition += 1


def _entries(war: War) -> dict[str, object]:
    return {f"{table}/{key}": one for table in _TABLES for key, one in vars(war)[table].items()}
