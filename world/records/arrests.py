"""Who has made the most arrests."""

from itertools import count
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db.models import Count

from world.records.models import SheetRecord, Story
from world.records.models.core import THING

ARREST = "arrest"

# An Angel's name, and a number of arrests.
type Tally = tuple[str, int]


def leaders(most: int) -> list[Tally]:
    rows = SheetRecord.objects.filter(arrests__gt=0).order_by("-arrests", "pk")
    return _named(rows.values_list("pk", "arrests"), most)


def leaders_since(time: float, most: int) -> list[Tally]:
    rows = Story.objects.filter(kind=ARREST, made__gte=time).values_list("angel")
    return _named(rows.annotate(arrests=Count("*")).order_by("-arrests", "angel_id"), most)


def made_since(time: float, angel_id: int) -> int:
    return int(Story.objects.filter(kind=ARREST, made__gte=time, angel=angel_id).count())


def _named(ranking: Any, most: int) -> list[Tally]:
    """The first who are Angels, and not builders' figures. A join would look up every one."""
    angels = apps.get_model(THING).objects.values_list("pk", "db_key", "db_typeclass_path")
    found: list[Tally] = []
    for start in count(0, 2 * most):
        page = dict(ranking[start : start + 2 * most])
        names = {
            pk: name
            for pk, name, kind in angels.filter(pk__in=page)
            if kind == settings.BASE_CHARACTER_TYPECLASS
        }
        found += [(names[pk], arrests) for pk, arrests in page.items() if pk in names]
        if len(found) >= most or len(page) < 2 * most:
            break
    return found[:most]
