"""The area file, and its checks."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import Field

from game.arena import Arena, Features
from game.gear import WrittenGear, WrittenThings
from game.policies import NONE, Policies
from game.prose import Pronouns
from game.rulebook import RuleBook
from game.rulebook.fields import Band, Phrase
from game.rulebook.known import AUTO
from game.ruleset import Role
from game.schema import Key, Keyed, Problem, Schema, require
from game.sheet import WrittenSheet

# Each direction, with its short form and the way that someone who took it is seen to arrive.
DIRECTIONS = {
    "north": ("n", "from the south"),
    "east": ("e", "from the west"),
    "south": ("s", "from the north"),
    "west": ("w", "from the east"),
    "northeast": ("ne", "from the southwest"),
    "southeast": ("se", "from the northwest"),
    "southwest": ("sw", "from the northeast"),
    "northwest": ("nw", "from the southeast"),
    "up": ("u", "from below"),
    "down": ("d", "from above"),
}


class Person(WrittenSheet, WrittenGear):
    """A kind of NPC. A `criminal` may be fought; anyone else gives `declines` as the reason.

    `parting` is read by those who see them beaten.
    """

    name: str
    description: str
    pronouns: Pronouns = "they"
    tactics: Key = AUTO
    policies: Policies = NONE
    criminal: bool = False
    declines: str = ""
    parting: str = ""


class Roster(Schema):
    people: dict[Key, Person]


class Occupant(Schema):
    """One NPC in a room. `doing` is what they are seen to do when at peace.

    One who `lurks` ambushes whoever walks in. A reserve is out of sight until called.
    """

    person: Key
    doing: Phrase
    role: Annotated[Role, Keyed] | None = None
    lurks: bool = False


class Place(Features):
    """A room, with the features that fights use. A `haven` heals best, and no chase enters it.

    `things` lie there to be picked up. Its `rack` lends things, and it `sells` others.

    While its criminals stand, arrivals read the `greeting` and the `guarded` exits are barred.
    """

    name: str
    description: str
    exits: dict[Key, Key] = Field(default_factory=dict)
    details: dict[str, str] = Field(default_factory=dict)
    occupants: tuple[Occupant, ...] = ()
    greeting: str = ""
    guarded: tuple[Key, ...] = ()
    haven: bool = False
    size: Annotated[Band, Keyed] = Band.SHORT
    things: WrittenThings = ()
    rack: tuple[Key, ...] = ()
    sells: tuple[Key, ...] = ()

    def arena(self, **more: Any) -> Arena:
        return Arena.model_validate(self.model_dump(include=set(Features.model_fields)) | more)


class Area(Schema):
    format: Literal[1]
    rooms: Annotated[dict[Key, Place], Field(min_length=1)]
    people: dict[Key, Person] = Field(default_factory=dict)

    def check(self, book: RuleBook) -> None:
        """Raise a Problem for the first reference that leads nowhere."""
        for key, room in self.rooms.items():
            for direction, to in room.exits.items():
                require(direction, DIRECTIONS, "direction", "rooms", key, "exits", direction)
                require(to, self.rooms, "room", "rooms", key, "exits", direction)
            for direction in room.guarded:
                require(direction, room.exits, "exit", "rooms", key, "guarded")
            for name in ("things", "rack", "sells"):
                for index, thing in enumerate(getattr(room, name)):
                    kind = getattr(thing, "kind", thing)
                    require(kind, book.cards, "thing", "rooms", key, name, index)
            for index, occupant in enumerate(room.occupants):
                require(occupant.person, self.people, "person", "rooms", key, "occupants", index)
        for key, person in self.people.items():
            require(person.tactics, book.tactics, "tactics", "people", key, "tactics")
            try:
                person.sheet(book)
                person.gear(book)
                person.policies.check(book)
            except Problem as problem:
                raise Problem(str(problem), "people", key, *problem.where) from problem

    def way(self, start: str, goal: str) -> str | None:
        """The first step of a shortest walk, if there is one."""
        first_steps = {to: direction for direction, to in self.rooms[start].exits.items()}
        reached = list(first_steps)
        for room in reached:
            onward = [to for to in self.rooms[room].exits.values() if to not in first_steps]
            first_steps |= dict.fromkeys(onward, first_steps[room])
            reached += onward
        return first_steps.get(goal)

    def cast(self, room: str) -> dict[str, Occupant]:
        """A room's occupants by name. Those alike are numbered, and keep their numbers for good."""
        occupants = self.rooms[room].occupants
        names = [self.people[occupant.person].name for occupant in occupants]
        total, seen = Counter(names), Counter[str]()
        cast = {}
        for name, occupant in zip(names, occupants, strict=True):
            seen[name] += 1
            cast[f"{name} {seen[name]}" if total[name] > 1 else name] = occupant
        return cast
