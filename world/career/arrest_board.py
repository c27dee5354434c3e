"""The board of arrests."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Table, Tone, View
from world.records import arrests

if TYPE_CHECKING:
    from typeclasses.characters import Character

PLACES = 10


def show(angel: Character) -> View:
    """Return the board: the leaders of the week and of all time, and their own counts."""
    mine = arrests.week().made_by(angel.id)
    return [
        *_ranking("Arrests in the last seven days", arrests.week().leaders(PLACES)),
        *_ranking("Arrests of all time", arrests.leaders(PLACES)),
        Line(
            f"You have {mine:,} this week, and {angel.body.state.reputation.arrests:,} in all.",
            Tone.HINT,
        ),
    ]


def _ranking(heading: str, leaders: Sequence[arrests.Tally]) -> View:
    """Return a table of leaders. Those who are level share a place."""
    counts = [count for _, count in leaders]
    rows = [(str(counts.index(count) + 1), name, f"{count:,}") for name, count in leaders]
    body = Table(("Place", "Angel", "Arrests"), rows) if rows else Line("Nobody yet.")
    return [Line(heading, Tone.TITLE), body, BLANK]
