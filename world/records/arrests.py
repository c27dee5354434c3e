"""Who has made the most arrests."""

from django.conf import settings
from django.db.models import Count

from world.records.models import SheetRecord, Story

ARREST = "arrest"

# An Angel's name, and a number of arrests.
type Tally = tuple[str, int]


def leaders(most: int) -> list[Tally]:
    rows = SheetRecord.objects.filter(
        fighter__db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS, arrests__gt=0
    )
    return list(rows.order_by("-arrests", "pk").values_list("fighter__db_key", "arrests")[:most])


def leaders_since(time: float, most: int) -> list[Tally]:
    rows = Story.objects.filter(
        kind=ARREST, made__gte=time, angel__db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS
    )
    counted = rows.values_list("angel__db_key").annotate(arrests=Count("pk"))
    return list(counted.order_by("-arrests", "angel__db_key")[:most])


def made_since(time: float, angel_id: int) -> int:
    return int(Story.objects.filter(kind=ARREST, made__gte=time, angel=angel_id).count())
