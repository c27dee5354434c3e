"""Win rates, and telling a real difference between two of them from the luck of the dice."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.scenarios.simulate import CONFIDENCE, DEVIATIONS, Matchup, Tally
from tests.bench.matches import SIDE

FIRST_HEAT = 12
REDRAWS = 2000
# A race looks many times, so it asks for more proof than one comparison does.
OUT_OF_THE_RACE = 2.5


@dataclass(frozen=True)
class Score:
    """How the Angel did, and all the damage that they took."""

    wins: int = 0
    fights: int = 0
    damage: int = 0

    @classmethod
    def of(cls, tally: Tally) -> "Score":
        taken = sum(points for (side, _), points in tally.damage.items() if side != SIDE)
        return cls(tally.wins[SIDE], tally.fights, taken)

    def __add__(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.fights + other.fights, self.damage + other.damage)

    def __str__(self) -> str:
        return f"{self.rate:.0f}"

    @property
    def rate(self) -> float:
        return 100 * self.wins / self.fights

    @property
    def merit(self) -> tuple[float, float]:
        return self.rate, -self.damage / self.fights

    @property
    def error(self) -> float:
        """The rate's standard error. A win and a loss are added, so that it is never 0."""
        share = (self.wins + 1) / (self.fights + 2)
        return 100 * math.sqrt(share * (1 - share) / (self.fights + 2))

    def sure_lead(self, other: "Score", deviations: float = DEVIATIONS) -> float:
        """The lead that is left once sampling error has been taken off it."""
        return self.rate - other.rate - deviations * math.hypot(self.error, other.error)


def score(matchup: Matchup, fights: int) -> Score:
    return Score.of(matchup.play(range(fights)))


def race(entries: Mapping[str, Matchup], most: int) -> dict[str, Score]:
    """Each heat doubles the fights of those not yet clearly behind. The best comes first."""
    scores, running, fought = dict.fromkeys(entries, Score()), list(entries), 0
    while fought < most and (len(running) > 1 or fought < most // 4):
        heat = range(fought, min(most, 2 * fought or FIRST_HEAT))
        for name in running:
            scores[name] += Score.of(entries[name].play(heat))
        leader = max((scores[name] for name in running), key=lambda one: one.merit)
        running = [name for name in running if leader.sure_lead(scores[name], OUT_OF_THE_RACE) <= 0]
        fought = heat.stop
    ranked = sorted(
        scores, key=lambda name: (scores[name].fights, scores[name].merit), reverse=True
    )
    return {name: scores[name] for name in ranked}


def surely_most_firsts(races: Sequence[Mapping[str, Score]]) -> int:
    """The most races that any one entry may really be best in, allowing for sampling error.

    Every rate is drawn afresh within its error, many times. Entries with the very same score are
    one move under two names, so they are drawn together and both count as first.
    """
    dice, mosts = random.Random(0), []
    for _ in range(REDRAWS):
        firsts = Counter[str]()
        for scores in races:
            longest = max(one.fights for one in scores.values())
            finalists = dict.fromkeys(one for one in scores.values() if one.fights == longest)
            winner = max(finalists, key=lambda one: dice.gauss(one.rate, one.error))
            firsts.update(name for name, one in scores.items() if one == winner)
        mosts.append(max(firsts.values()))
    return sorted(mosts)[int(CONFIDENCE * REDRAWS)]
