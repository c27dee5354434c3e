"""Fights played out by tactics alone, on the real engine."""

from collections.abc import Sequence

from game.dice import Dice
from game.ruleset import AnyRuleSet, Entrant, FightView

MAX_ROUNDS = 100


def fight_out(rules: AnyRuleSet, entrants: Sequence[Entrant], seed: int) -> FightView:
    """How one fight ends. One that is not over after MAX_ROUNDS is left as it stands."""
    fight = rules.begin(entrants)
    while not (view := rules.view(fight)).over and view.round <= MAX_ROUNDS:
        dice = Dice(seed, view.round)
        orders = {one.name: rules.choose(fight, one.name, dice) for one in view.active}
        fight, _ = rules.resolve(fight, orders, dice)
    return view
