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
from game.rulebook.obstacles import Obstacle
from game.rulebook.references import check_obstacle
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

    `parting` is read by those who see them beaten. A master `teaches` those skills for a fee, and
    with an art among them, the subskills of it that they know.
    """

    name: str
    description: str
    pronouns: Pronouns = "they"
    tactics: Key = AUTO
    policies: Policies = NONE
    criminal: bool = False
    declines: str = ""
    parting: str = ""
    teaches: tuple[Key, ...] = ()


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


class Fixture(Obstacle):
    """An obstacle in a room. It may bar an `exit`, or be a `person`, who must then be there.

    `sign` is its line in the room. One that is `hidden` is tried by `search`, and hides its exit.
    One that is `unasked` is tried on arriving. It is there only `after` another is overcome.
    """

    sign: str = ""
    exit: Key | None = None
    person: Key | None = None
    hidden: bool = False
    unasked: bool = False
    after: Key | None = None


class Place(Features):
    """A room, with the features that fights use. A `haven` heals best, and no chase enters it.

    `things` lie there to be picked up. Its `rack` lends things, and it `sells` others.

    While its criminals stand, arrivals read the `greeting` and the `guarded` exits are barred.

    The blind know it by its `sound` and `smell`. Its `writings` are details that must be read, and
    its `cues` are the foci that set traits off.
    """

    name: str
    description: str
    exits: dict[Key, Key] = Field(default_factory=dict)
    details: dict[str, str] = Field(default_factory=dict)
    writings: dict[str, str] = Field(default_factory=dict)
    sound: str = ""
    smell: str = ""
    cues: tuple[Key, ...] = ()
    obstacles: Annotated[dict[str, Fixture], Keyed] = Field(default_factory=dict)
    occupants: tuple[Occupant, ...] = ()
    greeting: str = ""
    guarded: tuple[Key, ...] = ()
    haven: bool = False
    size: Annotated[Band, Keyed] = Band.SHORT
    things: WrittenThings = ()
    rack: tuple[Key, ...] = ()
    sells: tuple[Key, ...] = ()

    @property
    def barred(self) -> set[str]:
        """The exits that have an obstacle on them."""
        return {one.exit for one in self.obstacles.values() if one.exit}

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
            for cue in room.cues:
                require(cue, book.foci, "cue", "rooms", key, "cues")
            for name in room.obstacles:
                _check_fixture(book, room, name, "rooms", key, "obstacles", name)
        for key, person in self.people.items():
            require(person.tactics, book.tactics, "tactics", "people", key, "tactics")
            try:
                for skill in person.teaches:
                    require(skill, person.sheet(book).skills, "skill of theirs", "teaches")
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


def _check_fixture(book: RuleBook, room: Place, name: str, *where: str) -> None:
    fixture = room.obstacles[name]
    check_obstacle(book, fixture, *where)
    for key, word, known in (
        ("exit", fixture.exit, list(room.exits)),
        ("person", fixture.person, [one.person for one in room.occupants]),
        ("after", fixture.after, [other for other in room.obstacles if other != name]),
    ):
        if word:
            require(word, known, "obstacle" if key == "after" else key, *where, key)
