"""Finding the way about, by the exits that one Angel knows of."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import Any

from game.names import did_you_mean, match_names
from game.prose import capital
from game.refusal import Refusal
from game.views import Line, View
from typeclasses import areas
from world.areas.compass import DIRECTIONS, ORIGIN, Spot, beside, lay_out

# So that one question cannot wake the whole of a large world.
MOST_SEARCHED = 400
# How many rooms the play page's map has to each side.
REACH = 2
TIMES = {1: "", 2: " twice"}


def surroundings(angel: Any) -> View:
    room = angel.location
    ways = [
        Line(f"{capital(DIRECTIONS[direction].place)} is {way.destination.key}.")
        for direction, way in room.ways_for(angel).items()
    ]
    dojo = areas.dojo()
    wanted = {
        "the dojo": lambda one: one == dojo,
        "a doctor": lambda one: one.place.clinic,
        "a shop": lambda one: one.place.sells,
    }
    routes = []
    for there, steps in _routes(angel):
        for name in [name for name, fits in wanted.items() if fits(there)]:
            del wanted[name]
            routes += [Line(f"For {name}, go {_in_words(steps)}.")] * bool(steps)
        if not wanted:
            break
    return [Line(f"You are at {room.key}."), *(ways or [Line("There is no way out.")]), *routes]


def directions(angel: Any, typed: str) -> View:
    """Of two places with one name, the nearer."""
    routes: dict[str, tuple[str, ...]] = {}
    for there, steps in _routes(angel):
        routes.setdefault(there.key, steps)
    for name in match_names(typed, routes):
        steps = routes[name]
        return [Line(f"For {name}, go {_in_words(steps)}." if steps else f"You are at {name}.")]
    raise Refusal(
        f"You know of no way from here to '{typed}'.{did_you_mean(typed, routes)} `where` by "
        "itself says what is near."
    )


def vicinity(angel: Any) -> dict[str, Any]:
    """The rooms nearby on this level, and their exits, as plain values. North is up."""
    known: dict[Any, dict[str, Any]] = {}

    def ways(room: Any, spot: Spot) -> Iterator[tuple[str, Any]]:
        known[room] = room.ways_for(angel)
        for direction, way in known[room].items():
            east, north, up = beside(spot, direction)
            if (
                not up
                and max(abs(east), abs(north)) <= REACH
                and (spot == ORIGIN or not way.is_locked)
            ):
                yield direction, way.destination

    rooms = [
        {
            "name": room.key,
            "x": east,
            "y": -north,
            "mark": "haven" if room.place.haven else "shop" if room.place.sells else "",
            "ways": [DIRECTIONS[direction].step for direction in known[room]],
        }
        for (east, north, _), room in lay_out(angel.location, ways).items()
    ]
    exits = [
        {"direction": direction, "to": way.destination.key, "step": DIRECTIONS[direction].step}
        for direction, way in known[angel.location].items()
    ]
    return {"rooms": rooms, "exits": exits}


def _routes(angel: Any) -> Iterator[tuple[Any, tuple[str, ...]]]:
    """Each room with the shortest way to it, nearest first."""

    def outward() -> Iterator[tuple[Any, tuple[str, ...]]]:
        waiting, seen = deque([(angel.location, tuple[str, ...]())]), {angel.location}
        while waiting:
            room, steps = waiting.popleft()
            yield room, steps
            for direction, way in room.ways_for(angel).items():
                if way.destination not in seen:
                    seen.add(way.destination)
                    waiting.append((way.destination, (*steps, direction)))

    return islice(outward(), MOST_SEARCHED)


def _in_words(steps: Sequence[str]) -> str:
    runs = ((direction, len(list(run))) for direction, run in groupby(steps))
    return ", then ".join(way + TIMES.get(count, f" {count} times") for way, count in runs)
