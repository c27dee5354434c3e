"""Dice, asked by who rolls and for what."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

PERCENT = 100

type FixedRolls = Mapping[tuple[str, str], Sequence[int]]


class Dice:
    """The dice of one round.

    A roll depends only on the seed, the round, who rolls, the purpose and how many such rolls
    came before it. So a fight resumes from any round with no generator to save, and one more
    roll for one purpose disturbs no other. `fixed` totals are used first, each once.
    """

    def __init__(self, seed: int, round: int, fixed: FixedRolls | None = None) -> None:
        self._prefix = f"{seed}/{round}"
        self._fixed = fixed or {}
        self._asked: dict[tuple[str, str], int] = {}

    def roll(self, who: str, purpose: str, count: int, sides: int) -> int:
        """Return the total of `count` dice."""
        turn = self._asked.get((who, purpose), 0)
        self._asked[who, purpose] = turn + 1
        fixed = self._fixed.get((who, purpose), ())
        if turn < len(fixed):
            return fixed[turn]
        question = f"{self._prefix}/{who}/{purpose}/{turn}".encode()
        entropy = int.from_bytes(hashlib.blake2b(question, digest_size=16).digest())
        total = 0
        for _ in range(count):
            entropy, face = divmod(entropy, sides)
            total += face + 1
        return total

    def pick[T](self, who: str, purpose: str, options: Sequence[T]) -> T:
        """Return one of the options, by a roll."""
        return options[self.roll(who, purpose, 1, len(options)) - 1]


@cache
def chances(count: int, sides: int) -> Mapping[int, float]:
    """Return the probability of each total."""
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    return {total: ways / sides**count for total, ways in sorted(totals.items())}


@cache
def chance_at_most(count: int, sides: int, highest: int) -> float:
    """Return the probability of a total that is no more than `highest`."""
    return sum(chance for total, chance in chances(count, sides).items() if total <= highest)


@cache
def chance_to_win(count: int, sides: int, lead: int, highest: int) -> float:
    """Return the probability of rolling at most `highest`, and less than `lead` above a rival."""
    rolls = chances(count, sides).items()
    return sum(
        mine * sum(theirs for other, theirs in rolls if roll - other < lead)
        for roll, mine in rolls
        if roll <= highest
    )
