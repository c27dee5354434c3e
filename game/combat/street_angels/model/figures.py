"""What a sheet comes to under a rule book. Neither can change, so it is worked out only once."""

from functools import cached_property

from game.character.checks import Check
from game.character.sheet import Sheet
from game.rulebook import RuleBook
from game.rulebook.book import per_book
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.sections.core import Level
from game.text.matching import titled

MOST_KEPT = 2000


class Figures:
    """The figures of one sheet that every round asks for."""

    def __init__(self, book: RuleBook, sheet: Sheet) -> None:
        self._book, self.sheet = book, sheet
        self._checks: dict[str, Check] = {}

    def check(self, skill: str) -> Check:
        """Return the Check of a skill, before any modifier."""
        if skill not in self._checks:
            self._checks[skill] = Check(titled(skill), self.sheet.rating(self._book, skill))
        return self._checks[skill]

    @cached_property
    def plain_blows(self) -> tuple[str, ...]:
        """The plain blows of hands and feet, the best rated first."""
        blows = sorted(self._book.plain_blows, key=lambda blow: -self.check(blow[1]).base)
        return tuple(key for key, _ in blows)

    @cached_property
    def martial_title(self) -> str:
        """The name of their level in Martial Arts."""
        return titled(self.sheet.level(self._book, MARTIAL_ARTS))

    @cached_property
    def martial_level(self) -> Level:
        return self._book.levels[self.sheet.level(self._book, MARTIAL_ARTS)]

    @cached_property
    def awareness(self) -> int:
        return self.sheet.awareness(self._book)

    @cached_property
    def max_damage(self) -> int:
        return self.sheet.max_damage(self._book)


def figures(book: RuleBook, sheet: Sheet) -> Figures:
    """Return a sheet's Figures. A sheet cannot be hashed, so they are kept by its id."""
    kept = _kept(book)
    found = kept.get(id(sheet))
    if not (found and found.sheet is sheet):
        if len(kept) >= MOST_KEPT:
            kept.clear()
        found = kept[id(sheet)] = Figures(book, sheet)
    return found


@per_book
def _kept(book: RuleBook) -> dict[int, Figures]:
    return {}
