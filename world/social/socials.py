"""Socials: the gestures that have a command of their own."""

from collections.abc import Mapping
from functools import cache

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import Phrase
from world import DATA


class Social(Schema):
    """One gesture's phrases, done `alone` or `at` someone.

    The blind know of one that is `heard`, and of one that is `felt` if it is done to them.
    """

    alone: Phrase
    at: Phrase
    heard: bool = False
    felt: bool = False


class _File(Schema):
    socials: dict[str, Social]


@cache
def socials() -> Mapping[str, Social]:
    """Return the shipped socials, by command word."""
    return Shipped(DATA / "socials.yaml").parse(_File).socials
