"""Help and lists, from a rule set's words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.character.sheet import Sheet
from game.combat.bouts.orders import Order, Rating, Word
from game.combat.bouts.state import Fighter
from game.combat.protocol import Entrant, Move, Verb
from game.text.english import choices
from game.text.matching import spoken
from game.text.views import BLANK, Block, Line, Table, Tone, View, prose

if TYPE_CHECKING:
    from game.combat.bouts.rules import BoutRules


class BoutHelp[F: Fighter]:
    """The Help protocol for any bout, made from the rule set's words, chapter and meanings."""

    def __init__(self, rules: BoutRules[F]) -> None:
        self._rules = rules

    def verbs(self, sheet: Sheet | None = None) -> list[Verb]:
        return [_verb(self._rules.title, key, word) for key, word in self._rules.words.items()]

    def conversion(self, entrant: Entrant) -> View:
        rules = self._rules
        return _sheet(rules.title, rules.figures(rules.fighter_of(entrant)))

    def chapters(self) -> Mapping[str, View]:
        rules = self._rules
        return {spoken(rules.name): [*rules.chapter(), *_orders(rules.words)]}

    def states(self) -> Mapping[str, View]:
        terms = _options(self._rules.words)
        for key, text in self._rules.meanings.items():
            terms[spoken(key)] = [Line(text), *terms.get(spoken(key), ())]
        return terms


def move(words: Mapping[str, Word], order: Order, rating: Rating) -> Move:
    """Return an order as `odds` lists it.

    It goes by its short name, if it has one. Its last option is what marks it out.
    """
    bare, word = order.at(""), words[(order.then or order).action]
    name = next((spoken(key) for key, one in words.items() if one.short_for == bare), str(bare))
    options = (order.then or order).options
    about = word.options[options[-1]].about if options else word.about
    return Move(name, str(order), about, rating.summary, rating.chance, rating.damage or None)


def _verb(title: str, key: str, word: Word) -> Verb:
    usage = spoken(key) + " [<foe>]" * word.aimed + " [with <option>, ...]" * bool(word.options)
    usage += f" [then {' or '.join(map(spoken, word.follows))}]" * bool(word.follows)
    also = f" Also {choices(word.aliases)}." * bool(word.aliases)
    page: list[Block] = [
        *prose(f"{word.about} {word.more}".strip(), f"Under {title}: `{usage}`.{also}")
    ]
    rows = [
        (spoken(name) + " <n>" * bool(one.numbers), one.about) for name, one in word.options.items()
    ]
    page += [BLANK, Table(("Option", "What it does"), rows)] * bool(rows)
    return Verb(spoken(key), word.aliases, word.about, page)


def _options(words: Mapping[str, Word]) -> dict[str, View]:
    """A page for each, with what it does on every order that takes it."""
    rows = defaultdict[str, list[tuple[str, str]]](list)
    for key, word in words.items():
        for name, one in word.options.items():
            typed = f"`{spoken(key)} with {spoken(name)}{' <n>' * bool(one.numbers)}`"
            rows[spoken(name)].append((typed, one.about))
    return {name: [Table(("Order", "What it does"), uses)] for name, uses in rows.items()}


def _orders(words: Mapping[str, Word]) -> View:
    rows = [(f"`{spoken(key)}`", word.about) for key, word in words.items()]
    hint = "Where these rules hold, `help <order>` has the figures, and `sheet` has your own."
    return [BLANK, Table(("Order", "What it is"), rows), Line(hint, Tone.HINT)]


def _sheet(title: str, figures: Mapping[str, object]) -> View:
    rows = [(label, str(value)) for label, value in figures.items()]
    return [BLANK, Line(f"Under {title}", Tone.TITLE), Table((), rows)]
