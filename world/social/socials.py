"""The gestures that have a word of their own."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.rulebook.fields import Phrase
from game.schema import Schema
from game.shipping import Shipped


class Social(Schema):
    """The blind know of one that is `heard`, and of one that is `felt` if it is done to them."""

    alone: Phrase
    at: Phrase
    heard: bool = False
    felt: bool = False


class _File(Schema):
    socials: dict[str, Social]


@cache
def socials() -> Mapping[str, Social]:
    return Shipped(Path(__file__).parent / "data" / "socials.yaml").parse(_File).socials
