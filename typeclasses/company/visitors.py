"""Who is out, and who has been lately."""

from typing import Any

from game.views import BLANK, Line, Table, Tone, View
from typeclasses import areas
from typeclasses.career import titles
from typeclasses.objects import playing
from world import clock, times
from world.records.models import Visit

MOST_RECENT = 10
RECENT = 30 * times.UNITS["day"]


def note(angel: Any) -> None:
    Visit.objects.update_or_create(pk=angel.id, defaults={"at": clock.now()})


def who() -> View:
    out = sorted(playing(), key=lambda angel: angel.key.lower())
    rows = [
        (one.key, "" if one.ghost else one.body.sheet.style or "", one.whereabouts, *_record(one))
        for one in out
    ]
    now = Table(("Angel", "Style", "Where", "Arrests", "Known as"), rows)
    return [now if rows else Line("No Angel is out."), *_lately(out)]


def _lately(out: list[Any]) -> View:
    visits = Visit.objects.filter(at__gt=clock.now() - RECENT).order_by("-at")
    rows = [
        (angel.key, times.ago(visit.at), *_record(angel))
        for visit in visits.exclude(pk__in=[one.id for one in out])[:MOST_RECENT]
        for angel in [areas.live(visit.pk)]
    ]
    table = Table(("Angel", "Last seen", "Arrests", "Known as"), rows)
    return [BLANK, Line("Here lately", Tone.TITLE), table] if rows else []


def _record(angel: Any) -> tuple[str, str]:
    return ("", "") if angel.ghost else (str(angel.body.shape.arrests), titles.worn(angel))
