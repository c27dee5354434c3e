"""Views of the city: the newspaper, and a station's line in its room."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nsmallest
from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.matching import titled
from game.text.views import BLANK, Block, Line, Table, Tone, View
from world.areas.gangs import gang_words
from world.areas.live import daylight, districts
from world.city.war import paper as war_paper
from world.records import newspaper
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


def paper() -> View:
    """Return the newspaper: the city's last day of stories, and its least safe districts."""
    edition = "Late" if daylight.is_night() else "Morning"
    view: list[Block] = [Line(f"The Lantern: {edition} Edition, {daylight.time()}", Tone.TITLE)]
    view += war_paper.columns()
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


def station_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's line for a subway station."""
    if room.place.station:
        fare = live_rules().book.travel.fare
        yield Line(f"`travel <place>` takes a train if it is quicker, for ${fare}.", Tone.HINT)
