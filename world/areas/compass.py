"""The ten directions."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from game.documents.schema import keyed, require

type Spot = tuple[int, int, int]

ORIGIN: Spot = (0, 0, 0)


@dataclass(frozen=True, slots=True)
class Bearing:
    """A direction's short form, opposite, offset and wording.

    `step` is east, north and up. `place` and `origin` are as in "a door above", "from above".
    """

    short: str
    opposite: str
    step: Spot
    place: str
    origin: str


def _pair(one: str, short: str, other: str, other_short: str, step: Spot) -> dict[str, Bearing]:
    back = (-step[0], -step[1], 0)
    return {
        one: Bearing(short, other, step, f"to the {one}", f"from the {one}"),
        other: Bearing(other_short, one, back, f"to the {other}", f"from the {other}"),
    }


_BEARINGS = {
    **_pair("north", "n", "south", "s", (0, 1, 0)),
    **_pair("east", "e", "west", "w", (1, 0, 0)),
    **_pair("northeast", "ne", "southwest", "sw", (1, 1, 0)),
    **_pair("southeast", "se", "northwest", "nw", (1, -1, 0)),
    "up": Bearing("u", "down", (0, 0, 1), "above", "from above"),
    "down": Bearing("d", "up", (0, 0, -1), "below", "from below"),
}
_ORDER = "north east south west northeast southeast southwest northwest up down"

DIRECTIONS = {name: _BEARINGS[name] for name in _ORDER.split()}
# Each under its name and its short form.
COMPASS = {word: name for name, bearing in DIRECTIONS.items() for word in (name, bearing.short)}


def opposite(direction: str) -> str:
    return DIRECTIONS[direction].opposite


def arriving(direction: str) -> str:
    """Return where someone who went that way is seen to come from, as in "from the south"."""
    return DIRECTIONS[opposite(direction)].origin


def beside(spot: Spot, direction: str) -> Spot:
    """Return the spot that is one step away in a direction."""
    east, north, up = DIRECTIONS[direction].step
    return spot[0] + east, spot[1] + north, spot[2] + up


def lay_out[R](
    start: R, ways: Callable[[R, Spot], Iterable[tuple[str, R]]], stretch: bool = False
) -> dict[Spot, R]:
    """Place rooms on a grid, outward from `start`, and return them by spot, nearest first.

    One whose spot is taken is left out, or with `stretch` has the next that is free beyond it.
    """
    found, placed, waiting = {ORIGIN: start}, {start}, deque([ORIGIN])
    while waiting:
        spot = waiting.popleft()
        for direction, to in ways(found[spot], spot):
            there = beside(spot, direction)
            while stretch and there in found:
                there = beside(there, direction)
            if to not in placed and there not in found:
                found[there] = to
                placed.add(to)
                waiting.append(there)
    return found


def _direction(word: object) -> str:
    word = str(keyed(word))
    require(COMPASS.get(word, word), DIRECTIONS, "direction")
    return COMPASS[word]


Direction = Annotated[
    str, BeforeValidator(_direction), WithJsonSchema({"type": "string", "enum": list(DIRECTIONS)})
]
