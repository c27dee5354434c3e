"""The ways of reading the game."""

from enum import StrEnum
from typing import NamedTuple

# With this many fighters in a round, what does not concern the reader is summed up.
BRAWL = 8


class Style(StrEnum):
    """How much of a fight a player reads, and in what words."""

    CINEMATIC = "cinematic"
    BRIEF = "brief"
    NUMBERS = "numbers"
    SCREENREADER = "screenreader"


class ReadingMode(NamedTuple):
    """How a fight is told to one reader. `with_rolls`, each line has its rolls as its detail."""

    style: Style = Style.CINEMATIC
    with_rolls: bool = False
    sums_up: bool = True


IN_FULL = ReadingMode(sums_up=False)
