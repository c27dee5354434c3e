"""The words of the trials in which belts are won."""

from collections.abc import Mapping
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from world import DATA


class Trial(Schema):
    """`against` and `advice` are read beforehand, and the advice again after a loss."""

    against: str
    advice: str
    opening: str
    won: str
    lost: str


class _File(Schema):
    trials: dict[Key, Trial]


@cache
def trials() -> Mapping[str, Trial]:
    """By belt."""
    return Shipped(DATA / "trials.yaml").parse(_File).trials


def room_of(belt: str) -> str:
    """Its key among the mats."""
    return f"{belt}-belt"
