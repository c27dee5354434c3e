"""What evidence changes in a raid's area document, and how the raiders are told of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from game.rulebook import RuleBook
from game.rulebook.builtin_keys import KEY
from game.text.english import called
from game.text.matching import spoken, to_key
from world.areas.compass import DIRECTIONS, opposite
from world.areas.npc_schema import Person
from world.areas.schema import Area, Document
from world.areas.text import filled, free_key
from world.city.raids.lines import raid_lines


def lair(area: Area, boss: str) -> str:
    """Return the key of the boss's room."""
    return next(key for key in area.walk if boss in area.cast(key))


def last_stop(area: Area, boss: str) -> str:
    """Return the key of the room before the boss's, or of the boss's if it is the first."""
    return area.path(area.entrance, lair(area, boss))[-2:][0]


def drop_a_guard(book: RuleBook, document: Document, boss: str) -> str:
    """Take out the guard who is most in the way, and return the name of their room, or "".

    That is one beside the boss, or else one on the way there. Whoever has a key stays.
    """
    area = Area.model_validate(document)
    for key in dict.fromkeys((*reversed(area.path(area.entrance, lair(area, boss))), *area.walk)):
        room = area.rooms[key]
        spoken_to = {one.person for one in room.obstacles.values()}
        for index, occupant in enumerate(room.occupants):
            person = area.everyone[occupant.person]
            has_a_part = occupant.role or occupant.person in spoken_to or person.name == boss
            has_a_key = any(thing.kind == KEY for thing in person.gear(book))
            if person.criminal and not (has_a_part or has_a_key):
                del document["rooms"][key]["occupants"][index]
                # It may speak of whoever is gone.
                document["rooms"][key].pop("greeting", None)
                return room.title
    return ""


def add_a_back_way(document: Document, boss: str, way_in: str) -> str:
    """Give the area a new entrance, with one exit to the old and one to near the boss.

    Return the direction of the second, or "" if the rooms have no wall to spare.
    """
    area, rooms = Area.model_validate(document), document["rooms"]
    near = last_stop(area, boss)
    goal = lair(area, boss) if near == area.entrance else near
    taken = {opposite(way_in)} if way_in else set()

    def ways_into(key: str, first: str) -> Iterator[str]:
        ways = filter(None, (first, *DIRECTIONS))
        return (
            way for way in ways if way not in taken and opposite(way) not in area.rooms[key].exits
        )

    front = next(ways_into(area.entrance, way_in), "")
    taken.add(front)
    back = next(ways_into(goal, "up"), "")
    if not (front and back) or goal == area.entrance:
        return ""
    key = free_key("round the back", rooms, "back")
    words = {"front": front, "back": back, "room": area.rooms[goal].title}
    exits = {front: area.entrance, back: goal}
    rooms[key] = filled(raid_lines().back_way.as_written(), words) | {"exits": exits}
    for way, to in exits.items():
        rooms[to].setdefault("exits", {})[opposite(way)] = key
    document["entrance"] = key
    return back


def signature(book: RuleBook, boss: Person) -> str:
    """Return what is known of how a boss fights: their favourite move, and its answer."""
    habits = boss.habits or book.tactics[boss.tactics].habits
    weights = Counter[str]()
    for habit in habits:
        weights[to_key(habit.do or habit.announce)] += 1
    known = f"You know how {called(boss.name)} fights, and no feint will fool you."
    for key in (key for key, _ in weights.most_common() if key in book.techniques):
        words = {key, book.techniques[key].kind}
        if threat := next((one for one in book.threats.values() if words & set(one.of)), None):
            return (
                f"{known} Expect the {spoken(key)}, and answer it with {', or '.join(threat.hint)}."
            )
    return f"{known} There is no one move to watch for: `odds` has the answer to each."
