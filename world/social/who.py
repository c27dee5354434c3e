"""The `who` list: who is online, and who has been lately."""

from __future__ import annotations

from itertools import batched
from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Table, Tone, View
from world.areas.live import sync as live_areas
from world.career import titles
from world.characters.online import playing
from world.records.models import Visit
from world.runtime import clock, durations

if TYPE_CHECKING:
    from typeclasses.characters import Character

TO_A_PAGE, MOST_RECENT = 50, 10
RECENT = 30 * durations.UNITS["day"]


def record_visit(angel: Character) -> None:
    """Store the present time as when this Angel was last seen."""
    Visit.objects.update_or_create(pk=angel.id, defaults={"at": clock.now()})


def who(page: int) -> View:
    """Return one page of the online Angels, with recent visitors after the last.

    A page past the end gives the last, since people come and go.
    """
    online = sorted(playing(), key=lambda angel: angel.key.lower())
    pages = list(batched(online, TO_A_PAGE))
    if not pages:
        return [Line("No Angel is out."), *_recent_visitors(online)]
    page = min(page, len(pages))
    rows = [
        (
            one.key,
            "" if one.ghost else one.body.sheet.style or "",
            one.whereabouts,
            *_arrests_and_title(one),
        )
        for one in pages[page - 1]
    ]
    table = Table(("Angel", "Style", "Where", "Arrests", "Known as"), rows)
    if page == len(pages):
        return [table, *_recent_visitors(online)]
    more = (
        f"{len(online):,} are out. That is page {page} of {len(pages)}: `who {page + 1}` goes on."
    )
    return [table, Line(more, Tone.HINT)]


def _recent_visitors(online: list[Character]) -> View:
    visits = Visit.objects.filter(at__gt=clock.now() - RECENT).order_by("-at")
    rows = [
        (angel.key, durations.ago(visit.at), *_arrests_and_title(angel))
        for visit in visits.exclude(pk__in=[one.id for one in online])[:MOST_RECENT]
        for angel in [live_areas.live(visit.pk)]
    ]
    table = Table(("Angel", "Last seen", "Arrests", "Known as"), rows)
    return [BLANK, Line("Here lately", Tone.TITLE), table] if rows else []


def _arrests_and_title(angel: Character) -> tuple[str, str]:
    return (
        ("", "") if angel.ghost else (str(angel.body.state.reputation.arrests), titles.worn(angel))
    )
