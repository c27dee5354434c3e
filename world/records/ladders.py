"""Storing the ladders, and the bouts whose results they have yet to take in."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from world.records import sql

_ENTER = "INSERT INTO records_ladderbout (fight_id, rating) VALUES (%s, %s)"
_MARK_SCORED = "DELETE FROM records_ladderbout WHERE fight_id = %s"
_FINISHED = """SELECT fight_id, rating, ruleset, book_id, state FROM records_ladderbout
    CROSS JOIN records_fightrecord WHERE id = fight_id AND "over" ORDER BY fight_id"""
_PLAYERS = "SELECT name, character_id FROM records_participant WHERE fight_id = %s"
_RATING = "SELECT rating FROM records_peg WHERE ruleset = %s AND angel_id = %s"
_SCORE = """INSERT INTO records_peg AS peg (ruleset, angel_id, rating, won, drawn, lost)
    VALUES (%s, %s, %s, %s, %s, %s) ON CONFLICT (ruleset, angel_id) DO UPDATE
    SET rating = excluded.rating, won = peg.won + excluded.won,
        drawn = peg.drawn + excluded.drawn, lost = peg.lost + excluded.lost"""


class Result(NamedTuple):
    """A finished bout that is not yet scored. `rating` is that of an NPC who was in it."""

    fight_id: int
    rating: int | None
    ruleset: str
    book_id: int
    state: Mapping[str, Any]


def enter(fight_id: int, rating: int | None = None) -> None:
    """Note that a bout counts for the ladder once it is over."""
    sql.run(_ENTER, fight_id, rating)


def results() -> list[Result]:
    """Return the bouts that are over and not yet scored, the oldest first."""
    return [Result._make((*row, json.loads(state))) for *row, state in sql.run(_FINISHED)]


def mark_scored(fight_id: int) -> None:
    """Note that a bout has been scored."""
    sql.run(_MARK_SCORED, fight_id)


def players(fight_id: int) -> dict[str, int]:
    """Return the ids of a fight's characters, by their names in it."""
    return dict(sql.run(_PLAYERS, fight_id))


def rating_of(ruleset: str, angel_id: int, unrated: int) -> int:
    """Return an Angel's rating under a rule set, or `unrated` if they have none."""
    return next((rating for (rating,) in sql.run(_RATING, ruleset, angel_id)), unrated)


def score(ruleset: str, angel_id: int, rating: int, points: float) -> None:
    """Save an Angel's new rating and count the result: 1 is a win, a half a draw, 0 a loss."""
    sql.run(_SCORE, ruleset, angel_id, rating, *(int(points == one) for one in (1, 0.5, 0)))
