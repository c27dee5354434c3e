"""Who has made the most arrests."""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count

from django.apps import apps
from django.conf import settings

from world.records.models import SheetRecord, Story
from world.records.models.core import THING
from world.records.newspaper import ARREST
from world.runtime import clock
from world.runtime.live_state import Store
from world.runtime.spans import WEEK

# An Angel's name, and a number of arrests.
type Tally = tuple[str, int]


def leaders(most: int) -> list[Tally]:
    """Return the Angels with the most arrests of all time."""
    rows = SheetRecord.objects.filter(arrests__gt=0).order_by("-arrests", "pk")
    return _named(lambda count: rows.values_list("pk", "arrests")[:count], most)


class Week:
    """A running count of the last seven days' arrests, which reads each from the database once."""

    def __init__(self) -> None:
        self._arrests, self._counts, self._read = list[tuple[float, int]](), Counter[int](), 0
        # Minus the count, and the Angel's id. Of those who are level, the eldest comes first.
        self._ranked: list[tuple[int, int]] = []

    def leaders(self, most: int) -> list[Tally]:
        self.catch_up()
        return _named(lambda count: [(pk, -minus) for minus, pk in self._ranked[:count]], most)

    def made_by(self, angel_id: int) -> int:
        self.catch_up()
        return self._counts[angel_id]

    def catch_up(self) -> None:
        """Count the arrests made since the last call, and drop those over a week old."""
        new = Story.objects.filter(pk__gt=self._read).order_by("pk")
        for pk, kind, made, angel_id in new.values_list("pk", "kind", "made", "angel"):
            self._read = pk
            if kind == ARREST and angel_id:
                heappush(self._arrests, (made, angel_id))
                self._add(angel_id, 1)
        while self._arrests and self._arrests[0][0] < clock.now() - WEEK:
            self._add(heappop(self._arrests)[1], -1)

    def _add(self, angel_id: int, more: int) -> None:
        if before := self._counts.pop(angel_id, 0):
            del self._ranked[bisect_left(self._ranked, (-before, angel_id))]
        if after := before + more:
            self._counts[angel_id] = after
            insort(self._ranked, (-after, angel_id))


week = Store(Week)


def _named(first: Callable[[int], Sequence[tuple[int, int]]], most: int) -> list[Tally]:
    """Return the leaders by name, leaving out builders' avatars. A join would look up every row."""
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
