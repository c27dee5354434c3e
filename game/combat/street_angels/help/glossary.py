"""Effects, conditions and holds in words, with every number read from the rule book."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.help.traits import describe_condition
from game.rulebook import RuleBook
from game.rulebook.effects import Effect
from game.text.english import listed
from game.text.matching import titled


@dataclass(frozen=True, slots=True)
class Glossary:
    """The descriptions that pages of help share, and that an effect's own may quote."""

    book: RuleBook

    def effects(self, effects: Iterable[Effect] | None) -> str:
        """Return a sentence for each."""
        return " ".join(f"{effect.describe(self)}." for effect in effects or ())

    def condition(self, key: str) -> str:
        """Return what a condition does to whoever has it."""
        return describe_condition(self.book, key)

    def escape(self, key: str) -> str:
        """Return what it takes to get out of a hold."""
        hold = self.book.holds[key]
        skill = listed(map(titled, hold.escape_skills), "or") + self.at(hold.escape)
        text = f"a test of {skill}"
        if hold.contest is not None:
            text = f"a contest of Strength, or of {skill}"
            text += f", where the holder has {hold.contest:+}" if hold.contest else ""
        if (rounds := hold.passes_out_after) is not None:
            text += f"; after {rounds} rounds, a Strength test each round to stay awake"
        return text

    @staticmethod
    def at(difficulty: int) -> str:
        """Return " at -2", to follow the name of a test, or nothing for a difficulty of 0."""
        return f" at {difficulty:+}" if difficulty else ""
