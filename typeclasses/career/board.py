"""The board of arrests."""

from collections.abc import Sequence
from typing import Any

from game.views import BLANK, Line, Table, Tone, View
from world import clock
from world.records import arrests

PLACES = 10
WEEK = 7 * 24 * 3600


def show(angel: Any) -> View:
    since = clock.now() - WEEK
    mine = arrests.made_since(since, angel.id)
    return [
        *_ranking("Arrests in the last seven days", arrests.leaders_since(since, PLACES)),
        *_ranking("Arrests of all time", arrests.leaders(PLACES)),
        Line(f"You have {mine:,} this week, and {angel.body.shape.arrests:,} in all.", Tone.HINT),
    ]


def _ranking(heading: str, leaders: Sequence[arrests.Tally]) -> View:
    """Those who are level share a place."""
    counts = [count for _, count in leaders]
    rows = [(str(counts.index(count) + 1), name, f"{count:,}") for name, count in leaders]
    body = Table(("Place", "Angel", "Arrests"), rows) if rows else Line("Nobody yet.")
    return [Line(heading, Tone.TITLE), body, BLANK]
