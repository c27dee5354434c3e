"""The ready-made Angels of `quickstart`."""

from functools import cache
from pathlib import Path

from game import documents
from game.schema import Schema
from game.sheet import WrittenSheet


class Angel(WrittenSheet):
    """`about` helps a player choose. `description` is what others see."""

    title: str
    about: str
    description: str


class _File(Schema):
    angels: tuple[Angel, ...]


@cache
def ready_made() -> tuple[Angel, ...]:
    return documents.read(Path(__file__).parent / "data" / "angels.yaml").parse(_File).angels
