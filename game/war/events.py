"""What can happen in the war that somebody should be told of."""

from dataclasses import dataclass

from game.war.state import Assault, Keep, Mark, Operation


@dataclass(frozen=True)
class Freed:
    """Angels' work has broken a gang's grip on a block."""

    block: str
    gang: str


@dataclass(frozen=True)
class Taken:
    """A gang has taken a block from its rival `loser`, or from nobody."""

    block: str
    gang: str
    loser: str


@dataclass(frozen=True)
class Vacated:
    """A block is nobody's without a fight: its gang's season is lost, or its crew has gone."""

    block: str


@dataclass(frozen=True)
class Claimed:
    block: str
    crew: int


@dataclass(frozen=True)
class Overrun:
    """A crew has let its watch run out."""

    crew: int
    keep: Keep
    gang: str


@dataclass(frozen=True)
class CameOff:
    operation: Operation


@dataclass(frozen=True)
class Stopped:
    operation: Operation


@dataclass(frozen=True)
class AssaultOpened:
    assault: Assault


@dataclass(frozen=True)
class SeasonWon:
    mark: Mark


@dataclass(frozen=True)
class SeasonBegan:
    season: int
    gang: str


type Event = (
    Freed
    | Taken
    | Vacated
    | Claimed
    | Overrun
    | CameOff
    | Stopped
    | AssaultOpened
    | SeasonWon
    | SeasonBegan
)
