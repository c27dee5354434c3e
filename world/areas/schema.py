"""The schema of an area file. Its manual is docs/builders/areas.md."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

import networkx as nx
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.character.gear import WrittenThings
from game.combat.arena import Arena, Features
from game.documents.schema import Key, Keyed, Problem, Schema, keyed
from game.rulebook.fields import Band, Label, Title, documented
from game.rulebook.sections.obstacles import Obstacle
from game.text.matching import fold, to_key, unaccented, unused_name
from world.areas import text
from world.areas.block_schema import WHOLE, Block
from world.areas.case_schema import Case
from world.areas.compass import DIRECTIONS, Direction, opposite
from world.areas.district_schema import District
from world.areas.incident_schema import Complication, Incident, Venues
from world.areas.npc_schema import (
    ROOM_DEEDS,
    ROOM_MOMENTS,
    Occupant,
    Passages,
    Person,
    Ref,
    Triggers,
    roster,
)

FORMAT = 1
MOST_ROOMS = 300
MOST_PEOPLE = 300
UNNAMED = "An Unnamed Room"

# An area as plain JSON values, with nothing in it that is at its default.
type Document = dict[str, Any]
type DoorState = Literal["open", "closed", "locked"]


def _a_slug(key: str) -> str:
    if not key or key != text.slug(key):
        raise ValueError(f"a key is up to {text.LONGEST_KEY} letters, digits and hyphens")
    return key


def _none_twice(value: object) -> object:
    seen = set()
    for key in value if isinstance(value, dict) else ():
        if (plain := unaccented(to_key(str(key)))) in seen:
            raise Problem(f"'{key}' is given twice", plain)
        seen.add(plain)
    return value


Slug = Annotated[Ref, AfterValidator(_a_slug)]
Distinct = BeforeValidator(_none_twice)
Keys = Annotated[tuple[Key, ...], Field(max_length=50)]
Directions = Annotated[tuple[Direction, ...], Field(max_length=len(DIRECTIONS))]


class Fixture(Obstacle):
    """An obstacle in a room."""

    sign: str = documented("Its line in the room.", "")
    exit: Direction | None = documented("The exit that it bars.", None)
    person: Ref | None = documented("The person that it is, who must be in the room.", None)
    hidden: bool = documented("It is tried by `search`, and hides any exit that it bars.", False)
    unasked: bool = documented("It is tried on walking in.", False)
    after: Ref | None = documented("It is there only once this other one is overcome.", None)
    favour: Ref | None = documented("The person who will remember whoever overcomes it.", None)


class Door(Schema):
    """It is written in the room outside it. From the inside it has a latch, and never locks."""

    name: Annotated[Label, Field(min_length=1)] = documented("What it is called.", "door")
    about: str = documented("What `look` shows.", "")
    state: Annotated[DoorState, Keyed] = documented("How it is when left alone.", "closed")
    key: Label = documented("The name of the key that fits it.", "")
    lock: Key | None = documented(
        "How hard it is to pick or force; with none, it cannot be.", "average"
    )


class _Scene(Schema):
    name: Title = documented("Its title.", "")
    description: str = documented("What `look` shows.", "")
    by_day: str = documented("A sentence that is added to it by day.", "")
    by_night: str = documented("And one by night.", "")
    sound: str = documented("What `listen` gives, and how the blind know it.", "")
    smell: str = documented("What `smell` gives.", "")
    greeting: str = documented("What arrivals read while its criminals are fresh.", "")
    exits: dict[Direction, Ref] = documented("The room that each direction leads to.", {})
    doors: dict[Direction, Door] = documented("The door on each exit that has one.", {})
    guarded: Directions = documented("The exits that are barred while its criminals stand.", ())
    lots: Directions = documented("The directions in which other areas may be joined to it.", ())
    details: Passages = documented("Things to `look` at.", {})
    writings: Passages = documented("Details that have to be read.", {})


class Place(Features, _Scene):
    """A room."""

    size: Annotated[Band, Keyed] = documented("How far apart fighters can get.", Band.SHORT)
    haven: bool = documented("Rest heals well here, and no chase comes in.", False)
    ruleset: Key | None = documented(
        "It is a ring, where bouts are fought under these rules.", None
    )
    unlit: bool = documented("It is dark by night.", False)
    venues: Venues = documented("The kinds of place that it is, for incidents to happen in.", ())
    station: bool = documented("The subway stops here, for `travel`.", False)
    hideout: bool = documented("It is seen only in the raid that ends the area's case.", False)
    cues: Keys = documented("What is here to set off fears, allergies and urges.", ())
    thick: bool = documented("The allergens among its cues come in a massive dose.", False)
    things: WrittenThings = documented("What lies here, to be picked up.", ())
    rack: Keys = documented("What a haven lends.", ())
    sells: Keys = documented("What can be bought here.", ())
    occupants: Annotated[tuple[Occupant, ...], Field(max_length=20)] = ()
    triggers: Triggers = ()
    obstacles: Annotated[dict[Slug, Fixture], Field(max_length=20), Distinct] = {}

    @model_validator(mode="after")
    def _triggers_need_no_body(self) -> Self:
        for index, one in enumerate(self.triggers):
            for word, fitting in ((one.when, ROOM_MOMENTS), (one.do, ROOM_DEEDS)):
                if word not in fitting:
                    cause = f"`{word}` is for an NPC; a room has {', '.join(fitting)}"
                    raise Problem(cause, "triggers", index)
        return self

    @property
    def title(self) -> str:
        return self.name or UNNAMED

    @property
    def barred(self) -> set[str]:
        """The exits that have an obstacle on them."""
        return {one.exit for one in self.obstacles.values() if one.exit}

    @property
    def in_the_way(self) -> set[str]:
        """The keys of the obstacles that bar an exit, and of those that must come before them."""
        keys = {key for key, one in self.obstacles.items() if one.exit}
        while more := {self.obstacles[key].after for key in keys} & (self.obstacles.keys() - keys):
            keys |= set(filter(None, more))
        return keys

    def arena(self, **more: object) -> Arena:
        """Return the room as the rules of a fight see it, with `more` fields set."""
        return Arena.model_validate(self.model_dump(include=set(Features.model_fields)) | more)


class Area(Schema):
    """A place to play in: its rooms, and the people in them."""

    format: Literal[1] = documented("The version of this format.")
    name: Title = documented("What players know it as.", "")
    about: str = documented("A note for builders.", "")
    entrance: Ref = documented("The room that joins the street. If left out, it is the first.", "")
    rooms: Annotated[dict[Slug, Place], Field(min_length=1, max_length=MOST_ROOMS), Distinct]
    people: Annotated[dict[Slug, Person], Field(max_length=MOST_PEOPLE), Distinct] = {}
    district: District = District()
    blocks: Annotated[dict[Slug, Block], Field(max_length=12), Distinct] = {}
    incidents: Annotated[dict[Slug, Incident], Field(max_length=50), Distinct] = {}
    complications: Annotated[dict[Slug, Complication], Field(max_length=50), Distinct] = {}
    case: Case | None = None

    @model_validator(mode="before")
    @classmethod
    def _normalised(cls, data: Any) -> object:
        if not isinstance(data, dict):
            return data
        data = text.normalise(keyed(data))
        if isinstance(rooms := data.get("rooms"), dict):
            if len(rooms) > MOST_ROOMS:
                raise Problem(f"an area may have {MOST_ROOMS} rooms, and no more", "rooms")
            data.setdefault("entrance", next(iter(rooms), ""))
        return data

    def document(self) -> Document:
        """Return the area as JSON values, with nothing that is at its default."""
        return self.as_written()

    @cached_property
    def everyone(self) -> Mapping[str, Person]:
        """Its own people, and the templates."""
        return {**roster(), **self.people}

    @cached_property
    def public(self) -> "Area":
        """The area without its hideout."""
        return self._only([key for key in self.walk if not self.rooms[key].hideout])

    @cached_property
    def hideout(self) -> "Area":
        """The hideout as an area by itself. The area must have one, and no faults."""
        inside = self._only([key for key in self.walk if self.rooms[key].hideout])
        apart = {
            "district": District(),
            "blocks": {},
            "incidents": {},
            "complications": {},
            "case": None,
        }
        return inside.model_copy(update=apart)

    @cached_property
    def turf(self) -> Mapping[str, Block]:
        """Its blocks. A district with none written is one block, and any other area has none."""
        if not self.district.gang:
            return {}
        written = {key: one for key, one in self.blocks.items() if one.rooms}
        return written or {WHOLE: Block.model_construct(name=self.name, rooms=self.public.walk)}

    @cached_property
    def block_of(self) -> Mapping[str, str]:
        """The key of the block that each room is in. A hideout is in none."""
        return {room: key for key, block in self.turf.items() for room in block.rooms}

    @cached_property
    def thresholds(self) -> list[tuple[str, str, str]]:
        """The exits that lead into its hideout."""
        inside = {key for key, room in self.rooms.items() if room.hideout}
        return [way for way in self.exits() if way[0] not in inside and way[2] in inside]

    def _only(self, keys: list[str]) -> "Area":
        """Return the area with only these rooms, of which the first is the entrance."""
        if len(keys) in (0, len(self.rooms)):
            return self

        def cut(room: Place) -> Place:
            exits = {way: to for way, to in room.exits.items() if to in keys}
            return room.model_copy(update={"exits": exits})

        parts = {name: getattr(self, name) for name in Area.model_fields}
        rooms = {key: cut(self.rooms[key]) for key in keys}
        return Area.model_construct(None, **parts | {"rooms": rooms, "entrance": keys[0]})

    @cached_property
    def graph(self) -> nx.DiGraph:
        """The rooms, and between them edges that each have a `direction`, in compass order."""
        graph = nx.DiGraph()
        graph.add_nodes_from(sorted(self.rooms))
        for key, direction, to in self.exits():
            if to in self.rooms and not graph.has_edge(key, to):
                graph.add_edge(key, to, direction=direction)
        return graph

    @cached_property
    def walk(self) -> tuple[str, ...]:
        """The key of every room, the nearest to the entrance first."""
        reached = nx.bfs_tree(self.graph, self.entrance) if self.entrance in self.rooms else ()
        return tuple(dict.fromkeys((*reached, *sorted(self.rooms))))

    @cached_property
    def open_walk(self) -> tuple[str, ...]:
        """The keys of the rooms that lie behind no obstacle, the nearest first."""
        reached = [self.entrance]
        for key in reached:
            room = self.rooms[key]
            onward = (to for way, to in room.exits.items() if way not in room.barred)
            reached += [to for to in dict.fromkeys(onward) if to not in reached]
        return tuple(reached)

    def is_quiet(self, key: str) -> bool:
        """Return whether an incident could happen in that room."""
        room = self.rooms[key]
        held = any(self.everyone[one.person].criminal for one in room.occupants)
        return not (held or room.haven or room.hideout)

    def exits(self) -> Iterator[tuple[str, str, str]]:
        """Yield each exit as its room, its direction and the room that it leads to."""
        for key, room in sorted(self.rooms.items()):
            yield from ((key, way, room.exits[way]) for way in DIRECTIONS if way in room.exits)

    def path(self, start: str, goal: str) -> list[str]:
        """Return the rooms of a shortest walk, with both ends, or none if there is no way."""
        try:
            return list(nx.shortest_path(self.graph, start, goal))
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return []

    def way(self, start: str, goal: str) -> str | None:
        """Return the direction of the first step from `start` to `goal`, if there is one."""
        path = self.path(start, goal)
        return str(self.graph.edges[start, path[1]]["direction"]) if path[1:] else None

    def door(self, room: str, direction: str) -> tuple[str, str] | None:
        """Return the room and direction under which an exit's door is written, if it has one."""
        if direction in self.rooms[room].doors:
            return room, direction
        beyond, back = self.rooms[room].exits.get(direction, ""), opposite(direction)
        there = self.rooms.get(beyond)
        return (
            (beyond, back)
            if there and back in there.doors and there.exits.get(back) == room
            else None
        )

    def cast(self, room: str) -> dict[str, Occupant]:
        """Return a room's occupants by name. Those alike are numbered."""
        if room not in self._casts:
            self._casts[room] = self._cast(room)
        return self._casts[room]

    @cached_property
    def _casts(self) -> dict[str, dict[str, Occupant]]:
        return {}

    def _cast(self, room: str) -> dict[str, Occupant]:
        occupants = self.rooms[room].occupants
        names = [self.everyone[occupant.person].name for occupant in occupants]
        total, seen = Counter(map(fold, names)), Counter[str]()
        cast: dict[str, Occupant] = {}
        for name, occupant in zip(names, occupants, strict=True):
            seen[fold(name)] += 1
            numbered = f"{name} {seen[fold(name)]}" if total[fold(name)] > 1 else name
            cast[unused_name(numbered, cast)] = occupant
        return cast

    def round_of(self, room: str, occupant: Occupant) -> list[str]:
        """Return every room of a patrol in turn, from their own, or none if it is cut."""
        stops = [room, *occupant.patrol, room]
        legs = [self.path(start, goal) for start, goal in pairwise(stops)]
        return [key for leg in legs for key in leg[:-1]] if all(legs) else []
