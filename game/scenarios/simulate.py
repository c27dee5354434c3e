"""Fights played out by tactics alone, on the real engine."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, Self

from game.character.gear import Thing
from game.combat.arena import OPEN_GROUND, Arena
from game.combat.protocol import AnyRuleSet, Entrant, Event
from game.dice import Dice
from game.documents.schema import Problem, keyed
from game.scenarios.setup import ScenarioSetup

MAX_ROUNDS = 100
# More than are ever fought, so that no two seeds have a fight in common.
FIGHTS_TO_A_SEED = 2**32
CONFIDENCE = 0.95
DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)

type SideAndTechnique = tuple[str, str]


def rounds(
    rules: AnyRuleSet, fight: Any, seed: int, most: int = MAX_ROUNDS
) -> Iterator[tuple[Any, list[Event]]]:
    """Yield the fight and its events after each round, until it is over or has had `most`."""
    for number in range(1, most + 1):
        contenders = rules.contenders(fight)
        if len(set(contenders.values())) < 2:
            return
        dice = Dice(seed, number)
        orders = {name: rules.choose(fight, name, dice) for name in contenders}
        fight, events = rules.resolve(fight, orders, dice)
        yield fight, events


@dataclass
class Tally:
    """Counts of how some fights went. `lengths` counts them by their number of rounds.

    It has whole numbers only, so that the sum is the same however the fights are shared out.
    """

    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    attacks: Counter[SideAndTechnique] = field(default_factory=Counter)
    hits: Counter[SideAndTechnique] = field(default_factory=Counter)
    damage: Counter[SideAndTechnique] = field(default_factory=Counter)
    verdicts: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        for name, counts in vars(self).items():
            counts.update(getattr(other, name))

    @property
    def fights(self) -> int:
        return self.lengths.total()

    @property
    def draws(self) -> int:
        return self.fights - self.wins.total()

    @property
    def mean_rounds(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.fights


@dataclass(frozen=True)
class Matchup:
    """A fight to be had many times over. Each time has a number, and dice of its own."""

    rules: AnyRuleSet
    entrants: Sequence[Entrant]
    arena: Arena = OPEN_GROUND
    floor: Sequence[Thing] = ()
    seed: int = 0

    @classmethod
    def from_setup(cls, setup: ScenarioSetup) -> Self:
        """Return a scenario's Matchup. Raise a DocumentError if there is nobody to fight."""
        with setup.document.blame("fighters"):
            if len(sides(setup)) < 2:
                raise Problem("everyone is on one side; give someone another `side`")
        return cls(setup.rules, setup.entrants, setup.arena, setup.floor, setup.scenario.seed)

    @property
    def most_rounds(self) -> int:
        return self.arena.rounds or MAX_ROUNDS

    def play(self, numbers: Iterable[int]) -> Tally:
        """Play the fights with these numbers. A side wins by being the only one still fighting."""
        rules, tally = self.rules, Tally()
        start = rules.begin(self.entrants, self.arena, self.floor)
        side_of = {one.name: one.side for one in self.entrants}
        for number in numbers:
            seed, end, length = self.seed * FIGHTS_TO_A_SEED + number, start, 0
            for fight, events in rounds(rules, start, seed, self.most_rounds):
                end, length = fight, length + 1
                count_blows(tally, events, side_of)
            tally.lengths[length] += 1
            if self.arena.objective and (objective := rules.view(end).objective):
                tally.verdicts[objective.verdict] += 1
            if len(standing := set(rules.contenders(end).values())) == 1:
                tally.wins[standing.pop()] += 1
        return tally


def count_blows(tally: Tally, events: Iterable[Event], side_of: Mapping[str, str]) -> None:
    """Add the attacks, hits and damage in some events to a tally."""
    latest: dict[str, SideAndTechnique] = {}
    for event in events:
        if event["event"] == "attack":
            latest[event["who"]] = blow = side_of[event["who"]], event["technique"]
            tally.attacks[blow] += 1
            tally.hits[blow] += event["result"] == "hit"
        elif event["event"] == "damage" and event["by"] in latest:
            tally.damage[latest[event["by"]]] += event["amount"]


def sides(setup: ScenarioSetup) -> dict[str, str]:
    """Return each side as the rules know it, and as the file first spells it."""
    spellings: dict[str, str] = {}
    for entrant, written in zip(
        setup.entrants, keyed(setup.document.data)["fighters"], strict=True
    ):
        spellings.setdefault(entrant.side, keyed(written)["side"].strip())
    return spellings


def interval(count: int, fights: int) -> tuple[float, float]:
    """Return Wilson's interval for a share, which unlike the usual one holds near 0 and 1."""
    square = DEVIATIONS**2
    middle = (count + square / 2) / (fights + square)
    reach = DEVIATIONS * math.sqrt(count * (fights - count) / fights + square / 4)
    reach /= fights + square
    return max(0.0, middle - reach), min(1.0, middle + reach)
