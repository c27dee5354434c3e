"""The words of the trials in which belts are won."""

from collections.abc import Mapping
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from world import DATA


class Trial(Schema):
    """The words of one trial. `advice` is read beforehand, and again after a loss."""

    against: str
    advice: str
    opening: str
    won: str
    lost: str


class _File(Schema):
    trials: dict[Key, Trial]


@cache
def trials() -> Mapping[str, Trial]:
    """Return the words of each trial, by belt."""
    return Shipped(DATA / "trials.yaml").parse(_File).trials


def room_of(belt: str) -> str:
    """Return the key of the mat on which a belt's trial is held."""
    return f"{belt}-belt"
