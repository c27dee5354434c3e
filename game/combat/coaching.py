"""The protocol through which a finished fight is judged, and the values that it passes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

type Measure = Literal["wins", "hit-points"]
# Says whether the work may go on. The rules have no clock, so whoever asks brings one.
type HasTime = Callable[[], bool]


@dataclass(frozen=True, slots=True)
class Position[Fight, Order]:
    """A fight as it stood before a round, and the orders that were then given."""

    fight: Fight
    orders: Mapping[str, Order]


@dataclass(frozen=True, slots=True)
class Finding:
    """A round in which another order was clearly better. `seen` are the intents, as they read.

    The figures are fights won in 100, or Hit Points lost, from that round on. `error` is how far
    out the difference between them may be.
    """

    round: int
    seen: tuple[str, ...]
    given: str
    better: str
    reason: str
    measure: Measure
    with_given: float
    with_better: float
    error: float


@dataclass(frozen=True, slots=True)
class Review:
    """What a coach found, the weightiest first.

    The fighter had a choice in `choices` rounds, and the order given was in doubt in `doubted` of
    them. There was time to play out `tested` of those, and to look at all but `unread`.
    """

    findings: tuple[Finding, ...]
    choices: int
    doubted: int
    tested: int
    unread: int


class Coach[Fight, Order](Protocol):
    """Judges a fighter's orders by what they could see, and with dice of its own."""

    def review(
        self, positions: Sequence[Position[Fight, Order]], name: str, has_time: HasTime
    ) -> Review:
        """Return the rounds that mattered most. It is seconds of work, so not for the reactor."""
