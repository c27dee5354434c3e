"""The war in `paper` and in `news`."""

from collections.abc import Collection, Iterator

from game.text.views import BLANK, Line, Tone
from world.city.war import store, turf_view, wording
from world.records import newspaper
from world.runtime import clock, durations
from world.runtime.spans import DAY

# The war is slower than the city's days, so its stories are printed for longer than others.
PRINTED_FOR = 2 * DAY
COLUMNS = {
    newspaper.ASSAULT: ("The assault", 4),
    newspaper.WAR: ("The war", 4),
    newspaper.GANGS: ("The underworld", 3),
}
MOST_NEWS = 10


def columns() -> Iterator[Line]:
    """Yield the paper's columns on the war."""
    for kind, (heading, most) in COLUMNS.items():
        if lines := newspaper.latest(kind, clock.now() - PRINTED_FOR, most):
            yield from (BLANK, Line(heading, Tone.TITLE), *map(Line, lines))


def news_since(since: float, readers: Collection[int]) -> Iterator[Line]:
    """Yield what has happened in the war since then, oldest first, and how it stands now.

    What the `readers` did themselves is no news to them.
    """
    stories = newspaper.dated((newspaper.WAR, newspaper.GANGS), since, MOST_NEWS + 1, readers)
    told_from = stories[:MOST_NEWS][-1][0] if stories else clock.now()
    # A season's end is told however long ago it was, and however much has happened since.
    missed = [one for one in store.war().marks.values() if since < one.at < told_from]
    if not (stories or missed):
        return
    yield Line("The war, since you last read the news", Tone.TITLE)
    for mark in sorted(missed, key=lambda one: one.season)[-MOST_NEWS:]:
        text = f"$Gang were beaten in $block. `turf roll {mark.season}` says by whom."
        yield _item(mark.at, wording.told(text, mark.block, mark.gang))
    yield from (_item(made, text) for made, text in reversed(stories[:MOST_NEWS]))
    if stories[MOST_NEWS:]:
        yield Line("That is only the latest. `turf city` shows how it has all come out.", Tone.HINT)
    yield from standing()


def standing() -> Iterator[Line]:
    """Yield how the season stands."""
    if (front := store.front()).city.blocks:
        yield from (BLANK, *turf_view.season_lines(front))


def _item(made: float, text: str) -> Line:
    return Line(f"- {text} ({durations.ago(made)})")
