"""The ready-made Angels of `quickstart`, and the sheets that the dojo lends."""

from dataclasses import dataclass
from functools import cache

from game.character import prerequisites
from game.character.gear import Gear, WrittenGear
from game.character.sheet import Sheet, WrittenSheet
from game.creation import CharacterDraft, faults
from game.documents.schema import Problem, Schema
from game.documents.shipped import Shipped
from game.rulebook import RuleBook, shipped
from game.rulebook.builtin_keys import COMBAT_AWARENESS, DODGE, MARTIAL_ARTS
from world import DATA


class _Listing(Schema):
    """How a pregen is offered. Whoever borrows its sheet is lent the `practice` gear too."""

    title: str
    about: str
    practice: WrittenGear = WrittenGear()


class Pregen(CharacterDraft, _Listing):
    """A ready-made Angel: a finished draft, with a title and a line that helps a player choose."""

    def draft(self) -> CharacterDraft:
        return CharacterDraft(**{name: getattr(self, name) for name in CharacterDraft.model_fields})


class _Master(WrittenSheet, _Listing):
    """A sheet with everything on it, which is only ever lent."""


class _File(Schema):
    angels: tuple[Pregen, ...]
    master: _Master


@dataclass(frozen=True, slots=True)
class Loan:
    """A sheet and gear that the dojo lends for a lesson."""

    title: str
    about: str
    sheet: Sheet
    gear: Gear


@cache
def _file() -> _File:
    document = Shipped(DATA / "angels.yaml")
    file = document.parse(_File)
    for index, angel in enumerate(file.angels):
        with document.blame("angels", index):
            angel.check(shipped())
            for fault in faults(shipped(), angel):
                raise Problem(str(fault))
    return file


def ready_made() -> tuple[Pregen, ...]:
    return _file().angels


def loans(book: RuleBook) -> dict[str, Loan]:
    """Return the sheets that can be borrowed: each by its number, and the master's by that word."""
    lenders: dict[str, Pregen | _Master] = {str(n): one for n, one in enumerate(ready_made(), 1)}
    return {
        word: Loan(one.title, one.about, one.sheet(book), one.practice.gear(book))
        for word, one in (lenders | {"master": _file().master}).items()
    }


def seasoned(book: RuleBook, sheet: Sheet) -> Sheet:
    """Return a sheet at the top of its art, and with all that its style teaches."""
    top, next_best = (book.levels[level].bonus for level in book.ladder[:-3:-1])
    skills = {key: max(sheet.skills.get(key, 0), next_best) for key in (DODGE, COMBAT_AWARENESS)}
    techniques = tuple(
        dict.fromkeys((*sheet.techniques, *prerequisites.of_style(book, sheet.style)))
    )
    return sheet.but(skills=sheet.skills | skills | {MARTIAL_ARTS: top}, techniques=techniques)
