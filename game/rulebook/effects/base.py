"""What every effect of a technique must say of itself.

The rule book is below the combat code and cannot import it, so each method is handed what it
needs: a `Hit` to act on, a `Glossary` to quote, or an `Estimate` to reckon with.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple

from game.documents.schema import Keyed, Schema
from game.text.matching import to_key

if TYPE_CHECKING:
    from game.combat.street_angels.actions.hit import Hit
    from game.combat.street_angels.ai.estimate import Estimate
    from game.combat.street_angels.help.glossary import Glossary
    from game.rulebook.book import RuleBook
    from game.rulebook.fields import Phrases

Whom = Annotated[Literal["foe", "self"], Keyed]
Foe = Annotated[Literal["foe"], Keyed]


class RollText(NamedTuple):
    """How `why` shows a test: what it was for, and what passing and failing it mean."""

    subject: str
    passed: str
    failed: str


class BaseEffect(Schema):
    """One thing that a technique does, as a row of `on-hit`, `on-miss`, `on-use` or `on-block`.

    A subclass's fields are its schema. The first has no default, and is the word that names it in
    YAML and in `rules`, which shows what each field is `documented` with.
    """

    # The tests that `resolve` rolls, by purpose. `why` explains them and a scenario can fix them.
    tests: ClassVar[Mapping[str, RollText]] = {}
    # Set this if `worth` reads nothing in `odds_cache.UNREAD`, such as Hit Points or Luck. Tactics
    # then keep the answer from round to round.
    worth_is_cacheable: ClassVar[bool] = False

    @classmethod
    def word(cls) -> str:
        """Return the key that names this kind of effect, such as `knock-down`."""
        return to_key(next(iter(cls.model_fields)))

    @classmethod
    def phrases(cls, book: RuleBook) -> Mapping[str, Phrases]:
        """Return the phrases for each event of its own, which is told straight after the blow.

        In them {a} is the event's `who`, {t} its `against`, and {thing} its `amount`.
        """
        return {}

    def applies(self, hit: Hit) -> bool:
        """Whether to `resolve` it. As a rule, nothing more is done to a foe who is out."""
        return hit.foe.active

    @abstractmethod
    def resolve(self, hit: Hit) -> None:
        """Carry it out: this is its rule."""

    @abstractmethod
    def describe(self, glossary: Glossary) -> str:
        """Return its sentence on a technique's page of help, with no full stop."""

    @abstractmethod
    def summary(self) -> str:
        """Return the few words that `moves` and `odds` have room for, or nothing."""

    @abstractmethod
    def worth(self, estimate: Estimate) -> float:
        """Return what tactics gain by it, in points of damage, besides its `mean_damage`."""

    def mean_damage(self, estimate: Estimate) -> float:
        """Return the damage that it does on average. It is cached, so it must not read `UNREAD`."""
        return 0

    def stops(self, estimate: Estimate) -> float:
        """Return the chance that it keeps a foe who has yet to act from doing as they meant."""
        return 0

    def references(self) -> Iterable[tuple[str, str]]:
        """Return the kind and key of each entry that it names, which the book must hold."""
        return ()
