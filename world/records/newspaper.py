"""Storing the stories that the city's paper prints."""

from collections.abc import Collection, Iterable

from world.records.models import Story
from world.runtime import clock
from world.runtime.spans import DAY, WEEK

ARREST, RESCUE, LOSS, CASE = "arrest", "rescue", "loss", "case"
# The war: what Angels have done in it, what the gangs have, and parts in the assault.
WAR, GANGS, ASSAULT = "war", "gangs", "assault"
# How far the board of arrests looks back. Stories are kept for a day more.
KEPT = WEEK + DAY


def add_story(kind: str, text: str, angels: Iterable[int | None] = (None,)) -> None:
    """Add a story, with a row for each Angel in it, and delete those that are too old."""
    now = clock.now()
    Story.objects.filter(made__lt=now - KEPT).delete()
    Story.objects.bulk_create(Story(made=now, kind=kind, text=text, angel_id=pk) for pk in angels)


def latest(kind: str, since: float, most: int) -> list[str]:
    """Return the texts of the latest stories of a kind, each only once."""
    rows = Story.objects.filter(kind=kind, made__gte=since).order_by("-made", "-pk")
    return list(dict.fromkeys(rows.values_list("text", flat=True)[: most * 10]))[:most]


def dated(
    kinds: Iterable[str], since: float, most: int, but_for: Collection[int] = ()
) -> list[tuple[float, str]]:
    """Return the times and texts of the latest stories of these kinds, the latest first.

    Those in which the Angels `but_for` had a share are left out.
    """
    rows = Story.objects.filter(kind__in=list(kinds), made__gt=since).order_by("-made", "-pk")
    if but_for:
        rows = rows.exclude(text__in=rows.filter(angel_id__in=but_for).order_by().values("text"))
    return list(dict.fromkeys(rows.values_list("made", "text")[: most * 10]))[:most]
