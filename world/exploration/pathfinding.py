"""Searching the live world, by the exits that one Angel knows of.

A search goes into only the areas that are near, or on the way to what it is after. So it costs the
same however large the city grows.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import TYPE_CHECKING

from world.areas import CITY, DISTRICTS
from world.areas.live import private_scenes, street_exits
from world.areas.live import sync as live_areas
from world.areas.plans import Kind, parts
from world.records.models import ObstacleRecord, Placement
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# So that one question cannot wake the whole of a large world.
MOST_SEARCHED = 2000
# How many areas are near, besides those between an Angel and the first district.
NEAR = 6
# In steps: how far round it is worth going, to miss criminals or a way that is shut.
DANGER, SHUT = MOST_SEARCHED, MOST_SEARCHED**2
SUBWAY = "subway"


@dataclass(frozen=True, slots=True)
class Leg:
    """One step of a route: `way` is a direction or SUBWAY, and `to` is the room that it reaches."""

    way: str
    to: Room


class Pathfinder:
    """Searches the rooms by the exits that one Angel knows of.

    It caches what it reads, so make one for each question and do not keep it.
    """

    def __init__(self, angel: Character) -> None:
        self.angel = angel
        self._exits: dict[int, list[tuple[str, Room]]] = {}

    def exits(self, room: Room) -> list[tuple[str, Room]]:
        """Return each direction that the Angel knows of, with the room that it leads to."""
        if room.id not in self._exits:
            secret = self._barred(room, secret=True)
            ways = room.ways.items()
            self._exits[room.id] = [
                (key, one.destination) for key, one in ways if key not in secret
            ]
        return self._exits[room.id]

    @cached_property
    def rooms(self) -> list[Room]:
        """Every room that the Angel could walk to in the areas near them, nearest first."""
        return [room for room, _ in self.outward()]

    def outward(
        self, also: Collection[str] = (), near: int = NEAR
    ) -> Iterator[tuple[Room, tuple[str, ...]]]:
        """Yield each room with the fewest steps to it, nearest first, whatever is in the way.

        It searches the first `near` areas that it comes to, and those in `also`.
        """
        start = self.angel.location
        within = set[str]().union(*map(street_exits.way_to, (start.placement.area, *also)))
        waiting, seen = deque([(start, tuple[str, ...]())]), {start.id}
        while waiting:
            room, steps = waiting.popleft()
            yield room, steps
            for direction, there in self.exits(room):
                if there.id in seen or len(seen) >= MOST_SEARCHED:
                    continue
                if _enters_other_area(room, there, within):
                    if not near:
                        continue
                    near -= 1
                seen.add(there.id)
                waiting.append((there, (*steps, direction)))

    def in_easy_reach(self) -> Iterator[tuple[Room, tuple[str, ...]]]:
        """Yield each room of the Angel's area with the way to it, nearest first.

        It goes through nothing that is shut, and past no criminals that are the Angel's to fight.
        """
        start = self.angel.location
        waiting, seen = deque([(start, tuple[str, ...]())]), {start.id}
        while waiting:
            room, steps = waiting.popleft()
            yield room, steps
            shut = self._shut(room)
            for direction, there in self.exits(room):
                if there.id in seen or direction in shut or there.site != start.street.site:
                    continue
                seen.add(there.id)
                if not has_criminals(there, self.angel):
                    waiting.append((there, (*steps, direction)))

    def on_foot(self, goal: Room) -> list[Leg] | None:
        """Return the shortest open route, or else the least shut one, or None if there is none."""
        within = self._between(goal)
        return self._cheapest(goal, lambda room: self._walks(room, within))

    def journey(self, goal: Room) -> list[Leg] | None:
        """Return a route like `on_foot`, but clear of criminals, and by subway if quicker."""
        within = self._between(goal)
        stations = [room for room, _ in self.outward(within, near=0) if room.place.station]

        def legs(room: Room) -> Iterator[tuple[float, Leg]]:
            for cost, leg in (*self._walks(room, within), *_rides(room, stations)):
                yield (
                    cost + DANGER * (leg.to is not goal and has_criminals(leg.to, self.angel)),
                    leg,
                )

        return self._cheapest(goal, legs)

    def _between(self, goal: Room) -> set[str]:
        """Return the areas that a route from the Angel to `goal` passes through."""
        return street_exits.way_to(self.angel.location.placement.area) | street_exits.way_to(
            goal.placement.area
        )

    def _cheapest(
        self, goal: Room, legs: Callable[[Room], Iterator[tuple[float, Leg]]]
    ) -> list[Leg] | None:
        """Return the route of least cost, by Dijkstra's algorithm. `legs` gives a room's edges."""
        if goal.is_private and goal != self.angel.location:
            path = self._cheapest(goal.street, legs) if goal in self.angel.private_scenes else None
            return None if path is None else [*path, Leg(private_scenes.way_in(goal), goal)]
        order, done = count(), set[int]()
        waiting = [(0.0, next(order), self.angel.location, list[Leg]())]
        while waiting and len(done) < MOST_SEARCHED:
            spent, _, room, path = heappop(waiting)
            if room.id == goal.id:
                return path
            if room.id not in done:
                done.add(room.id)
                for cost, leg in legs(room):
                    if leg.to.id not in done:
                        heappush(waiting, (spent + cost, next(order), leg.to, [*path, leg]))
        return None

    def _walks(self, room: Room, within: set[str]) -> Iterator[tuple[float, Leg]]:
        shut = self._shut(room)
        for direction, there in self.exits(room):
            if not _enters_other_area(room, there, within):
                yield 1 + SHUT * (direction in shut), Leg(direction, there)

    def _shut(self, room: Room) -> set[str]:
        """Return the directions that an obstacle, a guard or a lock keeps the Angel from."""
        place, shut = room.place, self._barred(room)
        if place.guarded and room.criminals:
            shut.update(place.guarded)
        for way in filter(None, map(room.ways.get, place.doors) if place.doors else ()):
            if way.locked_against(self.angel):
                shut.add(way.key)
        return shut

    def _barred(self, room: Room, secret: bool = False) -> set[str]:
        """Return the directions that obstacles block, or with `secret` only the unseen ones.

        It agrees with `obstacles.blocked_exits`, without a query at every room.
        """
        fixtures = room.place.obstacles
        if not fixtures or self._is_ghost:
            return set()
        at = f"{room.placement.area}/{room.placement.key}"
        barred, seen = set(), set()
        for name, one in fixtures.items():
            if one.exit:
                is_there = not one.after or f"{at}/{one.after}" in self._overcome
                if not (is_there and f"{at}/{name}" in self._overcome):
                    barred.add(one.exit)
                    seen.update([one.exit] * (is_there and not (one.hidden or one.unasked)))
        return barred - seen if secret else barred

    @cached_property
    def _is_ghost(self) -> bool:
        return bool(self.angel.ghost)

    @cached_property
    def _overcome(self) -> set[str]:
        passed = ObstacleRecord.objects.filter(character_id=self.angel.id, passed=True)
        return set(passed.exclude(until__lte=clock.now()).values_list("key", flat=True))


def _enters_other_area(room: Room, there: Room, within: set[str]) -> bool:
    """Return whether that step goes down into an area that is not `within`."""
    area = there.placement.area
    return area not in within and street_exits.hosts().get(area) == room.placement.area


def _rides(room: Room, stations: list[Room]) -> Iterator[tuple[float, Leg]]:
    """Yield the cost and the leg of each subway ride from a room.

    Half a step is added so that, of two ways as quick, the free one is taken.
    """
    for station in stations if room.place.station else ():
        travel = live_rules().book.travel
        yield travel.ride / travel.pace + 0.5, Leg(SUBWAY, station)


def preload_rooms() -> Iterator[None]:
    """Load the shipped rooms, yielding after each, to spare the first search most of a second."""
    rows = Placement.objects.filter(area__in=(CITY, *DISTRICTS)).order_by("pk")
    for pk, key in list(rows.values_list("pk", "key")):
        if parts(key)[1] is Kind.ROOM:
            room = live_areas.live(pk)
            _ = room.place, room.criminals, [way.destination for way in room.exits]
            yield


def has_criminals(room: Room, angel: Character) -> bool:
    """Return whether a room has criminals for an Angel. It is quick for one with no NPC in it."""
    return bool(room.contents_get(content_type="npc") and room.criminals_for(angel))
