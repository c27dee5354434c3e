"""All that is remembered of the war, and the city that it is fought over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

FULL = 100


@dataclass(frozen=True)
class Block:
    """A block of a district, which is `gang`'s own ground. `first` holds it to begin with."""

    id: str
    district: str
    gang: str
    first: str
    neighbours: Sequence[str]


@dataclass(frozen=True)
class City:
    """The blocks that there are just now, each gang's lieutenants, and the kinds of operation."""

    blocks: Mapping[str, Block]
    lieutenants: Mapping[str, Sequence[str]]
    kinds: Mapping[str, Sequence[str]]

    @cached_property
    def gangs(self) -> Sequence[str]:
        """The gangs that have ground of their own, in the order of their seasons."""
        return list(dict.fromkeys(block.gang for block in self.blocks.values()))

    @cached_property
    def districts(self) -> Mapping[str, Sequence[str]]:
        """The blocks of each district."""
        found: dict[str, list[str]] = {}
        for block in self.blocks.values():
            found.setdefault(block.district, []).append(block.id)
        return found


@dataclass(frozen=True)
class Holding:
    """Who has a block. `worn` is the work done on a gang's grip, as one Angel's points.

    No gang moves on it before the turn `safe_until`.
    """

    gang: str = ""
    crew: int = 0
    worn: float = 0
    safe_until: int = 0


@dataclass(frozen=True)
class Keep:
    """A crew's claim, and the day of the war on which it was last `seen` at work.

    A crew that loses its block by no fault of its own has no `block`, but still has its watch.
    """

    name: str
    block: str
    watch: float
    seen: int


@dataclass(frozen=True)
class Operation:
    """A lieutenant's plan. It comes off at the turn `due`, unless it is raided `needs` times."""

    number: int
    gang: str
    lieutenant: str
    kind: str
    block: str
    due: int
    not_before: float
    needs: int
    raids: int = 0


@dataclass(frozen=True)
class Assault:
    """The end of a season. It stays open past `closes` until some part has been played.

    The game was last known to be running at `seen`.
    """

    season: int
    gang: str
    block: str
    closes: float
    seen: float
    parts: int = 0


@dataclass(frozen=True)
class Mark:
    """What a season leaves: where it was won, and the top of its roll, with each name's points."""

    season: int
    gang: str
    block: str
    at: float
    roll: tuple[tuple[str, int], ...]
    angels: int

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.roll)


@dataclass
class Pace:
    """How much work is being done. A `day` of the war is a real one on which there was some.

    `usual` is the points that a day is expected to bring, and `quota` the strength that so many
    take from the season's gang.
    """

    day: int = 0
    dawn: float = 0
    today: float = 0
    usual: float = 0
    quota: float = 0
    turn: int = 0
    towards_turn: float = 0


@dataclass
class War:
    """The war. A block with no Holding is with its first holder, and untouched."""

    seed: int
    season: int = 0
    gang: str = ""
    began: float = 0
    first_day: int = 0
    pace: Pace = field(default_factory=Pace)
    strengths: dict[str, float] = field(default_factory=dict)
    operations: list[Operation] = field(default_factory=list)
    # How many operations there have been, and the turn from which each gang may plan its next.
    planned: int = 0
    next_plan: dict[str, int] = field(default_factory=dict)
    assault: Assault | None = None
    holdings: dict[str, Holding] = field(default_factory=dict)
    keeps: dict[int, Keep] = field(default_factory=dict)
    marks: dict[int, Mark] = field(default_factory=dict)

    def strength(self, gang: str) -> float:
        """Return a gang's strength, from 0 to `FULL`."""
        return self.strengths.get(gang, FULL)

    def strengthen(self, gang: str, by: float) -> None:
        self.strengths[gang] = min(FULL, max(0, self.strength(gang) + by))
