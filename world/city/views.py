"""Views of the city: the journal, the newspaper, and the lines that it adds to a room."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nsmallest
from typing import TYPE_CHECKING

from game.text.english import capital, counted
from game.text.matching import titled
from game.text.views import BLANK, Block, Line, Table, Tone, View
from world.areas import text
from world.areas.gangs import gang_words
from world.areas.live import daylight, districts
from world.city.cases import progress as cases
from world.city.cases import raids
from world.city.cases.raid_hints import briefing
from world.records import newspaper
from world.records.areas import PUBLISHED
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

MOST_DISTRICTS = 10
COLUMNS = {
    newspaper.CASE: ("The front page", 2),
    newspaper.RESCUE: ("Good news", 3),
    newspaper.LOSS: ("Nobody came", 3),
    newspaper.ARREST: ("From the precinct", 4),
}


def journal(angel: Character) -> View:
    """Return what `journal` shows: each open case, and its next step."""
    view: list[Block] = []
    raid = raids.of(angel.location)
    for one in cases.open_cases(angel):
        steps = len(one.case.steps) + 1
        title = f"{one.case.name} ({one.area.name}), step {min(one.done + 1, steps)} of {steps}"
        last = (
            one.case.steps[: one.done][-1].learns
            if one.done and one.case.steps
            else one.case.opening
        )
        so_far = Line(f"So far: {text.painted(last)}", Tone.QUIET)
        inside = raid and raid.area == one.area_key and not (one.step or raid.closed)
        view += [Line(title, Tone.TITLE), so_far, *([] if inside else one.next_step(angel)), BLANK]
    view += [Line(briefing(angel), Tone.HINT)] * bool(raid)
    if not view:
        hint = (
            "You have no case open. Answer the `scanner`: a rescue or a prisoner will give you one."
        )
        view.append(Line(hint, Tone.HINT))
    closed = sum(angel.body.state.career.closed.values())
    view += [Line(f"You have closed {counted(closed, 'case')}.", Tone.QUIET)] * bool(closed)
    return view[:-1] if view[-1] is BLANK else view


def paper() -> View:
    """Return the newspaper: the city's last day of stories, and its least safe districts."""
    edition = "Late" if daylight.is_night() else "Morning"
    view: list[Block] = [Line(f"The Lantern: {edition} Edition, {daylight.time()}", Tone.TITLE)]
    since = clock.now() - live_rules().book.city.day
    for kind, (heading, most) in COLUMNS.items():
        if lines := newspaper.latest(kind, since, most):
            view += [BLANK, Line(heading, Tone.TITLE), *map(Line, lines)]
    if not view[1:]:
        view.append(
            Line("Nothing has been reported today, which is not to say that nothing happened.")
        )
    worst = nsmallest(MOST_DISTRICTS, districts.every(), key=districts.safety)
    rows = [
        (
            area.name,
            capital(gang_words(str(area.district.gang))["gang"]),
            str(round(districts.safety(area_key))),
            titled(districts.mood(area_key)),
        )
        for area_key, area in districts.every().items()
        if area_key in worst
    ]
    return [*view, BLANK, Table(("District", "Gang", "Safety", "Mood"), rows)]


def activity_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's lines for an open incident, a subway station, and a case that leads here."""
    if room.incident and room.incident.is_open:
        yield Line(room.incident.script.scene, Tone.BAD)
    if room.place.station:
        fare = live_rules().book.travel.fare
        yield Line(f"`travel <place>` takes a train if it is quicker, for ${fare}.", Tone.HINT)
    if (found := cases.here(looker)) and not (found.step and found.step.task):
        yield Line(f"{found.case.name}. {found.orders(looker)}", Tone.HINT)
    elif room.site[1] == PUBLISHED and (area := districts.every().get(room.site[0])) and area.case:
        door, way, _ = area.thresholds[0]
        if door == room.placement.key:
            yield Line(f"The way {way} is shut to you until a case leads there.", Tone.QUIET)
