"""The ready-made Angels of `quickstart`."""

from functools import cache
from pathlib import Path

from game import documents
from game.gear import Gear, WrittenGear
from game.rulebook import RuleBook, shipped
from game.schema import Schema
from game.sheet import WrittenSheet
from game.training import check_training


class Angel(WrittenSheet, WrittenGear):
    """`about` helps a player choose. `description` is what others see.

    Whoever borrows their sheet for a lesson is lent the `practice` gear with it.
    """

    title: str
    about: str
    description: str
    practice: WrittenGear = WrittenGear()

    def kit(self, book: RuleBook) -> Gear:
        return self.practice.gear(book)


class _File(Schema):
    angels: tuple[Angel, ...]
    master: Angel


@cache
def _file() -> _File:
    document = documents.read(Path(__file__).parent / "data" / "angels.yaml")
    file = document.parse(_File)
    for index, angel in enumerate(file.angels):
        with document.blame("angels", index):
            check_training(shipped(), angel.sheet(shipped()))
    return file


def ready_made() -> tuple[Angel, ...]:
    return _file().angels


def master() -> Angel:
    """A sheet with everything on it, which is only ever lent."""
    return _file().master
