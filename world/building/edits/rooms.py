"""Making, joining and removing rooms."""

from copy import deepcopy

from game.text.refusal import Refusal
from world.areas import maps
from world.areas.compass import DIRECTIONS, ORIGIN, beside, opposite
from world.areas.schema import FORMAT, Document
from world.areas.text import free_key
from world.building.edits.workspace import PERSON, Done, Workspace


def blank(name: str) -> Document:
    return {"format": FORMAT, "name": name, "rooms": {"entrance": {"name": name}}}


def dig(bench: Workspace, direction: str, name: str) -> Done:
    """With no name for a new room, digging into one that is there makes a way through."""
    _check_free(bench, bench.here, direction)
    met = maps.spots(bench.area, bench.here).get(beside(ORIGIN, direction))
    if met and not name and opposite(direction) not in bench.area.rooms[met].exits:
        _join(bench, direction, met)
        return Done(f"Broke through {direction} into {bench.area.rooms[met].title}.", to=met)
    key = add(bench, direction, {"name": name})
    hint = "`describe` it next." if name else "`name` it and `describe` it next."
    return Done(f"Dug {direction} to {name or 'a new room'}.", hint, to=key)


def copy(bench: Workspace, key: str, direction: str) -> Done:
    """All that belongs to an exit of the original stays behind."""
    _check_free(bench, bench.here, direction)
    room = deepcopy(bench.document["rooms"][key])
    for way in list(room.get("exits", ())):
        _close(room, way)
    for occupant in room.get("occupants", ()):
        occupant.pop("patrol", None)
    room.pop("lots", None)
    original = bench.area.rooms[key].title
    return Done(f"Copied {original} {DIRECTIONS[direction].place}.", to=add(bench, direction, room))


def link(bench: Workspace, direction: str, to: str, both_ways: bool) -> Done:
    if to == bench.here:
        raise Refusal("An exit cannot lead to the room that it is in. Name another.")
    _check_free(bench, bench.here, direction)
    there = bench.area.rooms[to]
    if both_ways and there.exits.get(opposite(direction), bench.here) != bench.here:
        raise Refusal(
            f"{there.title} has an exit {opposite(direction)} already, so there can be no way "
            f"back. Choose another direction, or end with `one way`."
        )
    _join(bench, direction, to, both_ways)
    return Done(f"Linked {direction} to {there.title}{', one way' * (not both_ways)}.")


def unlink(bench: Workspace, direction: str, both_ways: bool) -> Done:
    to = bench.room_called(direction)
    _close(bench.room, direction)
    there = bench.area.rooms[to]
    if both_ways and there.exits.get(opposite(direction)) == bench.here:
        _close(bench.document["rooms"][to], opposite(direction))
    return Done(f"Unlinked {direction} from {there.title}{', one way' * (not both_ways)}.")


def delete(bench: Workspace, key: str) -> Done:
    if key == bench.area.entrance:
        raise Refusal(
            "That is the entrance. First make another room the entrance, with `set area entrance "
            "<room>`. `area delete` is for the whole area."
        )
    rooms = bench.document["rooms"]
    for occupant in rooms.pop(key).get("occupants", ()):
        bench.dismiss(occupant[PERSON])
    for other, direction, to in bench.area.exits():
        if to == key != other:
            _close(rooms[other], direction)
    for occupant in (one for room in rooms.values() for one in room.get("occupants", ())):
        occupant["patrol"] = [stop for stop in occupant.get("patrol", ()) if stop != key]
    back = bench.area.path(key, bench.area.entrance)[1:2] or [bench.area.entrance]
    title = bench.area.rooms[key].title
    return Done(
        f"Deleted the room {title}.", "`undo` brings it back.", back[0] * (key == bench.here)
    )


def _check_free(bench: Workspace, key: str, direction: str) -> None:
    if to := bench.area.rooms[key].exits.get(direction):
        raise Refusal(
            f"There is an exit {direction} already, to {bench.area.rooms[to].title}. "
            f"`unlink {direction}` removes it."
        )


def add(bench: Workspace, direction: str, room: Document) -> str:
    """What is dug from a hideout is more of the hideout."""
    key = free_key(
        room.get("name", "").lower().removeprefix("the "), {"room", *bench.area.rooms}, "room"
    )
    bench.document["rooms"][key] = room | ({"hideout": True} if bench.place.hideout else {})
    _join(bench, direction, key)
    return key


def _join(bench: Workspace, direction: str, to: str, both_ways: bool = True) -> None:
    ends = [(bench.here, direction, to), (to, opposite(direction), bench.here)]
    for key, way, beyond in ends[: 1 + both_ways]:
        room = bench.document["rooms"][key]
        room.setdefault("exits", {})[way] = beyond
        room["lots"] = [lot for lot in room.get("lots", ()) if lot != way]


def _close(room: Document, direction: str) -> None:
    """With the exit go its door, its guard and its obstacles."""
    del room["exits"][direction]
    room.get("doors", {}).pop(direction, None)
    room["guarded"] = [way for way in room.get("guarded", ()) if way != direction]
    for key, fixture in list(room.get("obstacles", {}).items()):
        if fixture.get("exit") == direction:
            remove_obstacle(room, key)


def remove_obstacle(room: Document, key: str) -> None:
    del room["obstacles"][key]
    for other in room["obstacles"].values():
        if other.get("after") == key:
            del other["after"]
