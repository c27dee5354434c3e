"""Offering Luck for a roll, in a fight or out of one, and how much of it one roll may take."""

import re
from dataclasses import dataclass
from enum import StrEnum

from game.rulebook import RuleBook

WITH_LUCK = r"with (?:(?P<all>all (?:(?:of )?my )?)|my )?luck"

_ENDING = re.compile(rf"(?:^|[ ,]+){WITH_LUCK}$", re.IGNORECASE)


class LuckOffer(StrEnum):
    """What a line says of Luck. Its value is the words that end the line."""

    NONE = ""
    SOME = "with luck"
    ALL = "with all luck"

    def after(self, text: str) -> str:
        """Return a line that ends with this offer."""
        return f"{text} {self}".strip()


@dataclass(frozen=True, slots=True)
class Stake:
    """The `pool` of Luck that stands behind a roll, and whether the `whole` of it may go."""

    pool: int = 0
    whole: bool = False

    def most(self, book: RuleBook) -> int:
        """Return the most that one purchase may take, or 0 if none can be made."""
        least, most = book.luck.least_spend, self.pool
        if book.house.luck_limit and not self.whole:
            most = min(max(int(self.pool * book.house.luck_share), least), self.pool - 1)
        return most if most >= max(least, 1) else 0

    def withholds(self, book: RuleBook, price: int) -> bool:
        """Whether the pool has the price, and only the limit stands in the way."""
        return self.most(book) < price <= self.pool


NO_STAKE = Stake()


def split_offer(typed: str) -> tuple[str, LuckOffer]:
    """Return the rest of a line, and the offer that it ends with."""
    if not (found := _ENDING.search(typed)):
        return typed, LuckOffer.NONE
    return typed[: found.start()], LuckOffer.ALL if found["all"] else LuckOffer.SOME


def withheld(price: int, deed: str, line: str = "the command") -> str:
    """Return what a player is told when the limit kept their Luck from doing the `deed`."""
    return (
        f"It would have taken {price} Luck to {deed}, which is more than goes unasked. To stake "
        f"that much, end {line} `{LuckOffer.ALL}`."
    )
