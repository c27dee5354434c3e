"""The rooms and residents of a district that a generated case can use."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from world.areas.schema import Area


@dataclass(frozen=True, slots=True)
class Resident:
    room: str
    person: str
    name: str


def streets(area: Area) -> list[str]:
    """Return the keys of the streets that any Angel can walk to."""
    return [key for key in area.public.open_walk if "street" in area.rooms[key].venues]


class Locations:
    """It hands out each room once before any twice. The area must have a street."""

    def __init__(self, area: Area, random: Random) -> None:
        self.area = area
        outdoors = streets(area)
        others = [k for k in area.public.open_walk if area.rooms[k].venues and k not in outdoors]
        self._residents = list({one.room: one for one in _residents(area)}.values())
        for keys in (outdoors, others):
            random.shuffle(keys)
        random.shuffle(self._residents)
        homes = {one.room for one in self._residents}
        self.doors = cycle(outdoors + others)
        self.scenes = cycle(sorted(outdoors[::-1] + others, key=lambda key: key in homes))

    def resident(self) -> Resident | None:
        """Return someone who is not yet a witness, or None if there is nobody left."""
        return self._residents.pop() if self._residents else None


def _residents(area: Area) -> Iterator[Resident]:
    """Yield those with a name and something to say, who are always in one safe room."""
    for key in area.public.open_walk:
        people = [(one, area.everyone[one.person]) for one in area.rooms[key].occupants]
        if any(person.criminal for _, person in people):
            continue
        for one, person in people:
            if person.talk and person.name[0].isupper() and not (one.patrol or one.role):
                yield Resident(key, one.person, person.name)
