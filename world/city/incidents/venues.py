"""Where an Angel's next incident can be: in the open street while there is space, or off it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from world.areas.live import districts, private_scenes
from world.exploration.pathfinding import Pathfinder
from world.records.areas import PUBLISHED
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# With fewer places than this within the usual distance, calls come from up to twice as far.
ENOUGH = 6


@dataclass(frozen=True, slots=True)
class Venues:
    """The quiet rooms near an Angel that incidents happen in, each with the way to it."""

    ways: dict[Room, tuple[str, ...]]

    @classmethod
    def near(cls, angel: Character) -> Venues:
        """Return those within the usual distance, and further ones if those are few."""
        area, reach = districts.every()[angel.location.placement.area], live_rules().book.city.near
        found: dict[Room, tuple[str, ...]] = {}
        for room, steps in Pathfinder(angel).in_easy_reach():
            if found and len(steps) > reach * (1 if len(found) >= ENOUGH else 2):
                break
            key = room.placement.key
            if room.place.venues and key in area.rooms and area.is_quiet(key):
                found[room] = steps
        return cls(found)

    @property
    def open(self) -> list[Room]:
        """Those that are free, unless so many are in use that the rest are left to passers-by."""
        in_use = sum(bool(room.incident) for room in self.ways)
        has_space = in_use < len(self.ways) * live_rules().book.calls.open_street
        return list(filter(is_free, self.ways)) if has_space else []

    @property
    def to_copy(self) -> list[Room]:
        """Those that a private scene can lie off."""
        return list(filter(private_scenes.free_directions, self.ways))

    def away_from(self, first: Room) -> list[Room]:
        """Return the half of those to copy that are furthest from `first`."""
        way = self.ways[first]

        def apart(room: Room) -> int:
            pairs = enumerate(zip(way, self.ways[room], strict=False))
            shared = min(len(way), len(self.ways[room]))
            shared = next((place for place, (one, other) in pairs if one != other), shared)
            return len(way) + len(self.ways[room]) - 2 * shared

        others = sorted((one for one in self.to_copy if one != first), key=apart)
        return others[len(others) // 2 :]


def is_free(room: Room) -> bool:
    """Return whether an incident can break out in a room, as it cannot under anyone's nose."""
    is_occupied = room.contents_get(content_type="player") or room.criminals
    return not (room.incident or room.combat or is_occupied)


def is_on_the_streets(angel: Character) -> bool:
    """Return whether an Angel is in a district, and so within range of its dispatcher."""
    area, instance = angel.location.street.site
    return instance == PUBLISHED and area in districts.every()
