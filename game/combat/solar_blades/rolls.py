"""The one die, and the two ways of reading it. Rolls and `odds` both come from here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product

from game.character.checks import Modifier, named
from game.combat.bouts.orders import Order
from game.combat.solar_blades.fighter import (
    AGILITY,
    HOLDS,
    HURT,
    PHYSIQUE,
    SHOOT,
    SWING,
    SolarBladesFighter,
    beyond_range,
)
from game.rulebook import RuleBook


class Outcome(IntEnum):
    """How a test came out, from worst to best for whoever rolls."""

    FUMBLE = 0
    MISS = 1
    STOPPED = 2
    PASS = 3
    CRITICAL = 4

    @property
    def passed(self) -> bool:
        return self >= Outcome.PASS


@dataclass(frozen=True, slots=True)
class Test:
    """One test on the die.

    A character rolls above `edge`, the Difficulty, and no higher than their own `score`.

    A foe adds `edge` to the die, and must come `over` the character's score. `tilts` are the
    Positive Dice, as +1, and the Negative.
    """

    sides: int
    basis: str
    score: int
    edge: int
    over: bool
    tilts: tuple[Modifier, ...] = ()

    @property
    def tilt(self) -> int:
        """+1 for a Positive Die, -1 for a Negative, or 0. They cancel, and do not add up."""
        return sum({one.amount for one in self.tilts})

    def outcome(self, roll: int) -> Outcome:
        if roll == (1 if self.over else self.sides):
            return Outcome.FUMBLE
        if self.over:
            beats = Outcome.PASS if roll + self.edge > self.score else Outcome.MISS
            return Outcome.CRITICAL if roll == self.sides else beats
        if roll > self.score:
            return Outcome.MISS
        if roll <= self.edge:
            return Outcome.STOPPED
        return Outcome.CRITICAL if roll == self.score else Outcome.PASS

    def kept(self, rolls: Sequence[int]) -> int:
        """Return the roll that counts. It goes by outcome, since a low roll can fail too."""
        return (max if self.tilt > 0 else min)(rolls, key=self.outcome)

    @property
    def chance(self) -> float:
        return sum(p for outcome, p in outcomes(self).items() if outcome.passed)


@lru_cache(maxsize=1024)
def outcomes(test: Test) -> Mapping[Outcome, float]:
    """Return the chance of each outcome of a test."""
    throws = product(range(1, test.sides + 1), repeat=1 + abs(test.tilt))
    ways = Counter(test.outcome(test.kept(rolls)) for rolls in throws)
    return {outcome: count / ways.total() for outcome, count in ways.items()}


def powerful(opponent: SolarBladesFighter, character: SolarBladesFighter) -> int:
    """Return the opponent's edge under the Powerful Opponent rule."""
    return max(0, opponent.level - character.level)


def attack(book: RuleBook, me: SolarBladesFighter, foe: SolarBladesFighter, order: Order) -> Test:
    """Return the test of an attack.

    Whoever is down will stand to make it, unless it keeps up their hold.
    """
    shoots = order.action == SHOOT
    stays_down = me.prone and foe.held_by == me.name and order.action in (HURT, *HOLDS)
    tilts = named(
        [
            ("off balance", -me.fumbled),
            ("out of range", -bool(shoots and beyond_range(book, me, foe))),
            ("foe is down", foe.prone and not (shoots or stays_down)),
        ]
    )
    sides = book.solar_blades.die
    if me.npc:
        return Test(sides, "Agility", foe.agility, powerful(me, foe), True, tilts)
    nimble = AGILITY in order.options or (
        PHYSIQUE not in order.options and me.agility > me.physique
    )
    nimble = shoots or (nimble and order.action not in (SWING, HURT))
    basis, score = ("Agility", me.agility) if nimble else ("Physique", me.physique)
    return Test(sides, basis, score, powerful(foe, me), False, tilts)


def resistance(book: RuleBook, me: SolarBladesFighter, holder: SolarBladesFighter) -> Test:
    """Return the test for resisting or escaping a hold.

    Against an NPC, a character rolls as one. Anyone else rolls over the holder's Physique.
    """
    sides = book.solar_blades.die
    if holder.npc and not me.npc:
        return Test(sides, "Physique", me.physique, powerful(holder, me), False)
    return Test(sides, "Physique", holder.physique, powerful(me, holder), True)
