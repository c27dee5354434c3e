"""The Workspace that every edit is given, and the EditResult that it returns."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import fold, match_names, spoken
from game.text.refusal import Refusal
from world.areas.compass import COMPASS
from world.areas.npc_schema import roster
from world.areas.schema import Area, Document, Place
from world.areas.text import free_key, slug

type Path = tuple[str | int, ...]

# The step of a Path that goes from an occupant to the person that they are.
PERSON = "person"
MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class EditResult:
    """What an edit did.

    `summary` is for the history. An edit may have a `hint`, and take its builder `to` a room.
    """

    summary: str
    hint: str = ""
    to: str = ""


@dataclass(frozen=True, slots=True)
class Workspace:
    """A draft that is open for one edit, from the room `here` where its builder stands.

    The edit changes the `document`. The `area` stays as it was before.
    """

    book: RuleBook
    document: Document
    area: Area
    here: str

    @property
    def place(self) -> Place:
        """The builder's room, as it was before the edit."""
        return self.area.rooms[self.here]

    @property
    def room(self) -> Document:
        """The builder's room in the document, to be changed."""
        room: Document = self.document["rooms"][self.here]
        return room

    def node_at(self, path: Path) -> Any:
        """Return the part of the document at a path, ready to be changed.

        Missing mappings are made, a thing's short form is spelt out, and a shared person is copied.
        """
        node: Any = self.document
        for place, step in enumerate(path):
            if step == PERSON and isinstance(path[place - 1], int):
                node = self._own_person(node, str(path[1]))
            elif isinstance(step, int):
                node[step] = {"kind": node[step]} if isinstance(node[step], str) else node[step]
                node = node[step]
            else:
                node = node.setdefault(step, {})
        return node

    def add(self, path: Path, item: object) -> None:
        """Append an item to the list at a path."""
        self.node_at(path[:-1]).setdefault(path[-1], []).append(item)

    def add_person(self, person: Document) -> str:
        """Add one of the area's own people, and return their new key."""
        people = self.document.setdefault("people", {})
        key = free_key(person["name"], {*people, *roster()}, "person")
        people[key] = person
        return key

    def remove_person(self, person: str) -> None:
        """Remove one of the area's own people, if no NPC is that person any more."""
        if not self._count(person):
            self.document.get("people", {}).pop(person, None)
            self._repoint(self.document["rooms"], "favour", person, None)

    def inquiries(self, room: str, person: str) -> list[Document]:
        """Return the case's steps and leads that ask a person in a room, ready to be changed."""
        case = self.document.get("case", {})
        every = (*case.get("steps", ()), *case.get("leads", {}).values())
        return [one for one in every if (one.get("room"), one.get(PERSON)) == (room, person)]

    def find_room(self, typed: str) -> str:
        """Return a room's key, from its key, name, number on the map or direction."""
        wanted = fold(typed)
        if wanted in ("", "here"):
            return self.here
        if direction := COMPASS.get(wanted):
            if direction not in self.place.exits:
                raise Refusal(
                    f"There is no exit {direction}. `dig {direction}` makes a room there."
                )
            return self.place.exits[direction]
        if (key := slug(wanted)) in self.area.rooms and "#" not in wanted:
            return key
        if wanted in (numbers := {str(n): key for n, key in enumerate(self.area.walk, 1)}):
            return numbers[wanted]
        names = {
            key: fold(room.title).removeprefix("the ") for key, room in self.area.rooms.items()
        }
        like = match_names(spoken(wanted), [*map(spoken, names.values()), *map(spoken, names)])
        found = [key for key in self.area.walk if spoken(names[key]) in like or spoken(key) in like]
        if not found:
            raise Refusal(f"No room here is called '{typed}'. `area rooms` lists them.")
        if found[1:]:
            raise Refusal(f"Which room: {choices(found[:MOST_NAMED])}?")
        return found[0]

    def _own_person(self, occupant: Document, room: str) -> Document:
        """Return an occupant's person, copied first if it is a template or is shared."""
        key = occupant[PERSON]
        if key not in self.document.get("people", {}) or self._count(key) > 1:
            copy = self.area.everyone[key].as_written()
            occupant[PERSON] = self.add_person(copy)
            self._recast(room, key, occupant[PERSON])
        person: Document = self.document["people"][occupant[PERSON]]
        return person

    def _recast(self, room: str, old: str, new: str) -> None:
        """Make whatever meant the `old` person in a room mean the `new` one."""
        self._repoint([room], PERSON, old, new)
        self._repoint([room] if self._count(old) else self.document["rooms"], "favour", old, new)
        case = self.document.get("case", {})
        if any(one[PERSON] == old for one in self.document["rooms"][room]["occupants"]):
            return
        for opens in (one.get("opens", {}) for one in self.document.get("blocks", {}).values()):
            if (opens.get("room"), opens.get("teacher")) == (room, old):
                opens["teacher"] = new
        if case.get("boss") == old and self.area.rooms[room].hideout:
            case["boss"] = new
        for one in self.inquiries(room, old):
            one[PERSON] = new

    def _repoint(self, rooms: Iterable[str], key: str, old: str, new: str | None) -> None:
        for room in rooms:
            for fixture in self.document["rooms"][room].get("obstacles", {}).values():
                fixture |= {key: new} if fixture.get(key) == old else {}

    def _count(self, person: str) -> int:
        rooms = self.document["rooms"].values()
        return sum(one[PERSON] == person for room in rooms for one in room.get("occupants", ()))


def direction_of(typed: str) -> str:
    """Return the full name of a typed direction, or raise a Refusal."""
    if fold(typed) not in COMPASS:
        raise Refusal(f"'{typed}' is not a direction. They are those of the compass, up and down.")
    return COMPASS[fold(typed)]
