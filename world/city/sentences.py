"""Whom an Angel has put away by name, who stays out of their way until the sentence is served."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase, documented
from world import DATA
from world.areas.gangs import Choice
from world.records import decks, obstacles
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character

_KEY = "+put-away/"


class CustodyLines(Schema):
    """The contents of custody.yaml. Each list is a deck."""

    comes_round: Choice[str] = documented("How $crook, who was out cold, comes to be running.")
    bolts: Choice[str] = documented("Likewise, for one who had given up.")
    released: Choice[Phrase] = documented("The greeting of a ringleader who has served their time.")
    bailed: Choice[str] = documented("Why $boss, whom the Angel has put away, is in a raid again.")


@cache
def custody_lines() -> CustodyLines:
    return Shipped(DATA / "custody.yaml").parse(CustodyLines)


def put_away(angels: Iterable[Character], name: str) -> None:
    """Begin a sentence for someone whom these Angels have handed over."""
    until = clock.now() + live_rules().book.law.sentence
    for angel in angels:
        decks.note(angel.id, _KEY + name)
        obstacles.save(angel.id, _KEY + name, obstacles.Tried(True, until))


def record(angel_id: int) -> dict[str, int]:
    """Return how often an Angel has put each person away, by name."""
    return decks.met(angel_id, _KEY)


def is_inside(angel_id: int, name: str) -> bool:
    """Return whether someone is still serving a sentence that this Angel got them."""
    return bool(obstacles.current_tries(angel_id, [_KEY + name], clock.now()))
