"""Who has made the most arrests."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from heapq import heappop, heappush, nsmallest
from itertools import count
from typing import Any

from django.apps import apps
from django.conf import settings

from world import clock
from world.records.models import SheetRecord, Story
from world.records.models.core import THING
from world.records.stories import ARREST, WEEK

# An Angel's name, and a number of arrests.
type Tally = tuple[str, int]


def leaders(most: int) -> list[Tally]:
    rows = SheetRecord.objects.filter(arrests__gt=0).order_by("-arrests", "pk")
    return _named(lambda count: rows.values_list("pk", "arrests")[:count], most)


class Week:
    """A running count of the last seven days' arrests, which reads each from the database once."""

    def __init__(self) -> None:
        self._arrests, self._counts, self._read = list[tuple[float, int]](), Counter[int](), 0

    def leaders(self, most: int) -> list[Tally]:
        """Of those who are level, the eldest Angel comes first, as on the other board."""
        counts = self.counts().items()
        return _named(lambda count: nsmallest(count, counts, lambda one: (-one[1], one[0])), most)

    def counts(self) -> Counter[int]:
        """By the Angel's id."""
        new = Story.objects.filter(pk__gt=self._read).order_by("pk")
        for pk, kind, made, angel_id in new.values_list("pk", "kind", "made", "angel"):
            self._read = pk
            if kind == ARREST and angel_id:
                heappush(self._arrests, (made, angel_id))
                self._counts[angel_id] += 1
        while self._arrests and self._arrests[0][0] < clock.now() - WEEK:
            angel_id = heappop(self._arrests)[1]
            self._counts[angel_id] -= 1
            if not self._counts[angel_id]:
                del self._counts[angel_id]
        return self._counts


week = cache(Week)


def _named(first: Callable[[int], Any], most: int) -> list[Tally]:
    """The first who are Angels, and not builders' figures. A join would look up every one."""
    angels = apps.get_model(THING).objects.values_list("pk", "db_key", "db_typeclass_path")
    found: list[Tally] = []
    for start in count(0, 2 * most):
        page = dict(first(start + 2 * most)[start:])
        names = {
            pk: name
            for pk, name, kind in angels.filter(pk__in=page)
            if kind == settings.BASE_CHARACTER_TYPECLASS
        }
        found += [(names[pk], arrests) for pk, arrests in page.items() if pk in names]
        if len(found) >= most or len(page) < 2 * most:
            break
    return found[:most]
