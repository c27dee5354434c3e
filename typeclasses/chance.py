"""The dice of the world outside fights. Tests load them here."""

from game.dice import Dice
from world.records import fights


def dice() -> Dice:
    return Dice(fights.new_seed(), 1)
