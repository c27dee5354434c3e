"""The Help protocol for Street Angels, which gathers the pages that this package writes."""

from collections.abc import Mapping
from functools import cached_property

from game.character.sheet import Sheet
from game.combat.protocol import Entrant, Verb
from game.combat.street_angels.help import rules, techniques
from game.rulebook import RuleBook
from game.text.views import View


class StreetAngelsHelp:
    def __init__(self, book: RuleBook) -> None:
        self.book = book
        self._known: dict[tuple[str, ...], list[Verb]] = {}

    def verbs(self, sheet: Sheet | None = None) -> list[Verb]:
        if sheet:
            if sheet.techniques not in self._known:
                self._known[sheet.techniques] = techniques.known_verbs(
                    self.book, self._verbs, sheet
                )
            return list(self._known[sheet.techniques])
        return list(self._verbs.values())

    def conversion(self, entrant: Entrant) -> View:
        return []

    def chapters(self) -> Mapping[str, View]:
        return rules.chapters(self.book)

    def states(self) -> Mapping[str, View]:
        return rules.states(self.book)

    @cached_property
    def _verbs(self) -> dict[str, Verb]:
        return techniques.verbs(self.book)
