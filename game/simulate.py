"""Fights played out by tactics alone, on the real engine."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.arena import OPEN_GROUND, Arena
from game.dice import Dice
from game.gear import Thing
from game.ruleset import AnyRuleSet, Entrant, Event, FightView

MAX_ROUNDS = 100


def rounds(rules: AnyRuleSet, fight: Any, seed: int) -> Iterator[tuple[Any, list[Event]]]:
    """The fight after each round. One that is not over after MAX_ROUNDS is left as it stands."""
    for number in range(1, MAX_ROUNDS + 1):
        contenders = rules.contenders(fight)
        if len(set(contenders.values())) < 2:
            return
        dice = Dice(seed, number)
        orders = {name: rules.choose(fight, name, dice) for name in contenders}
        fight, events = rules.resolve(fight, orders, dice)
        yield fight, events


def fight_out(
    rules: AnyRuleSet,
    entrants: Sequence[Entrant],
    seed: int,
    arena: Arena = OPEN_GROUND,
    floor: Sequence[Thing] = (),
) -> FightView:
    """How one fight ends."""
    fights = [rules.begin(entrants, arena, floor)]
    fights += (fight for fight, _ in rounds(rules, fights[0], seed))
    return rules.view(fights[-1])
