"""How each way of playing fares in the fights that ship.

`python -m tests.bench.city_fights [--quick] [PART OF A NAME...]` measures some of them on one core,
for tuning: `rookery/ironing`, `saltgate`, `belt`, or a kind such as `boss`. The quick form knows a
share of wins to about 15 points, and the full one to 5.
"""

import math
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, median

from game.combat.protocol import ANGELS
from game.combat.street_angels.model.orders import DEFENDING, Action, Order
from game.combat.street_angels.model.state import Fight
from game.dice import Dice
from game.scenarios.simulate import DEVIATIONS
from tests.bench import players
from tests.bench.players import Player, Routine
from tests.bench.reporting import table
from tests.bench.sites import BOOK, NAME, RULES, STYLES, Site, sites
from world.building.encounter import Encounter

# The error that is allowed in a share of wins, the fights of a heat, and the least of a measure.
FULL, QUICK = (0.05, 8, 80), (0.15, 3, 30)
# A routine is chosen on other dice than those that measure it.
OTHER_SEEDS = 1_000_000


@dataclass
class Score:
    """How some fights went. `orders` counts the Angel's, by the word for each."""

    wins: int = 0
    lengths: list[int] = field(default_factory=list)
    hp_lost: list[int] = field(default_factory=list)
    orders: Counter[str] = field(default_factory=Counter)

    @property
    def share(self) -> float:
        return self.wins / len(self.lengths)

    @property
    def error(self) -> float:
        """At 95%. Two wins and two losses are added, so that it is never 0."""
        fights = len(self.lengths) + 4
        share = (self.wins + 2) / fights
        return DEVIATIONS * math.sqrt(share * (1 - share) / fights)

    def play(self, site: Site, style: str, player: Player, seeds: Iterable[int]) -> None:
        def counted(fight: Fight, name: str, dice: Dice) -> Order:
            order = player(fight, dice)
            self.orders[word_for(order)] += 1
            return order

        angel = site.angel(style)
        for seed in seeds:
            end = Encounter(RULES, site.area, [angel], seed, counted).play(site.room)
            self.wins += end.objective.verdict == "met" if end.objective else end.sides == {ANGELS}
            self.lengths.append(end.round - 1)
            self.hp_lost.append(angel.vitals.hp - max(0, end.fighters[NAME].vitals.hp))


def word_for(order: Order) -> str:
    """Return the technique of an order, or else its action. `attack` is the Simple Strike."""
    if order.action in DEFENDING:
        return " ".join(filter(None, ("defend", order.technique)))
    if order.action is Action.ATTACK and not order.technique:
        return "knock-away" if order.aim else BOOK.melee.plain[0]
    return order.technique or order.action.value


@dataclass(frozen=True)
class Result:
    """One fight in one style, as `bench.json` has it. Shares are of wins with the objective met."""

    kind: str
    name: str
    style: str
    repeated: float
    top_odds: float
    auto: float
    best: float
    routine: str
    hp_lost: dict[str, float]
    rounds: float
    orders: dict[str, int]

    @property
    def lead(self) -> float:
        return self.best - max(self.repeated, self.top_odds)

    def share_of(self, words: Iterable[str]) -> float:
        return sum(self.orders.get(word, 0) for word in words) / sum(self.orders.values())

    def row(self) -> list[object]:
        shares = (
            f"{100 * one:.0f}" for one in (self.repeated, self.top_odds, self.auto, self.best)
        )
        lost = f"{self.hp_lost['repeated']:.0f}, {self.hp_lost['best']:.0f}"
        defending = self.share_of(word for word in self.orders if word.startswith("defend"))
        props = self.share_of(BOOK.prop_moves.values())
        pace = f"{self.rounds:g}", f"{defending:.0%}", f"{props:.0%}"
        return [self.name, self.style, *shares, lost, *pace, self.routine]


HEADINGS = (
    *("Fight", "Style", "repeated", "top odds", "auto", "best", "HP lost: repeated, best"),
    *("Rounds", "Defending", "Props", "The routine"),
)


def best_routine(site: Site, style: str, heat: int) -> Routine:
    """Race the routines: after each heat the better half go on, to twice as many fights."""
    scores, fought = {one: Score() for one in players.routines(site, style)}, 0
    while len(scores) > 1:
        seeds = range(OTHER_SEEDS + fought, OTHER_SEEDS + (fought := fought + heat))
        for routine, score in scores.items():
            score.play(site, style, routine, seeds)
        ranked = sorted(scores, key=lambda one: (-scores[one].wins, sum(scores[one].hp_lost)))
        scores, heat = {one: scores[one] for one in ranked[: len(ranked) // 3 or 1]}, 2 * heat
    return next(iter(scores))


def measure(name: str, style: str, quick: bool = False) -> Result:
    """Play one fight in each way, until each share of wins is known well enough."""
    site, (error, heat, least) = sites()[name].sized(style), QUICK if quick else FULL
    routine = best_routine(site, style, heat)
    ways = {"repeated": routine, "top_odds": players.top_odds}
    ways |= {"auto": players.by_tactics("auto"), "best": players.by_tactics("look-ahead")}
    scores = {way: Score() for way in ways}
    for way, score in scores.items():
        while (fought := len(score.lengths)) < least or score.error > error:
            score.play(site, style, ways[way], range(fought, fought + 10))
    return Result(
        site.kind,
        name,
        style,
        **{way: round(score.share, 3) for way, score in scores.items()},
        routine=str(routine),
        hp_lost={way: round(fmean(score.hp_lost), 1) for way, score in scores.items()},
        rounds=median(scores["best"].lengths),
        orders=dict(scores["best"].orders),
    )


if __name__ == "__main__":
    parts = [one for one in sys.argv[1:] if one != "--quick"] or [""]
    names = [key for key, one in sites().items() if any(p in key or p == one.kind for p in parts)]
    results = [measure(name, style, "--quick" in sys.argv) for name in names for style in STYLES]
    table("Wins in 100", HEADINGS, (one.row() for one in results))
