"""Making, joining and removing rooms."""

from copy import deepcopy

from game.text.refusal import Refusal
from world.areas import maps
from world.areas.compass import DIRECTIONS, ORIGIN, beside, opposite
from world.areas.schema import FORMAT, Document
from world.areas.text import free_key
from world.building.edits import blocks
from world.building.edits.workspace import PERSON, EditResult, Workspace


def blank(name: str) -> Document:
    """Return the document of a new area, which has one room."""
    return {"format": FORMAT, "name": name, "rooms": {"entrance": {"name": name}}}


def dig(workspace: Workspace, direction: str, name: str) -> EditResult:
    """Make a room in a direction. With no name, break through to any that lies there."""
    _check_free(workspace, workspace.here, direction)
    met = maps.spots(workspace.area, workspace.here).get(beside(ORIGIN, direction))
    if met and not name and opposite(direction) not in workspace.area.rooms[met].exits:
        _join(workspace, direction, met)
        return EditResult(
            f"Broke through {direction} into {workspace.area.rooms[met].title}.", to=met
        )
    key = add(workspace, direction, {"name": name})
    hint = "`describe` it next." if name else "`name` it and `describe` it next."
    return EditResult(f"Dug {direction} to {name or 'a new room'}.", hint, to=key)


def copy(workspace: Workspace, key: str, direction: str) -> EditResult:
    """Copy a room in a direction, without its exits and all that belongs to them."""
    _check_free(workspace, workspace.here, direction)
    room = deepcopy(workspace.document["rooms"][key])
    for way in list(room.get("exits", ())):
        _close(room, way)
    for occupant in room.get("occupants", ()):
        occupant.pop("patrol", None)
    room.pop("lots", None)
    original = workspace.area.rooms[key].title
    return EditResult(
        f"Copied {original} {DIRECTIONS[direction].place}.", to=add(workspace, direction, room)
    )


def link(workspace: Workspace, direction: str, to: str, both_ways: bool) -> EditResult:
    """Make an exit from this room to another, and with `both_ways` the one back."""
    if to == workspace.here:
        raise Refusal("An exit cannot lead to the room that it is in. Name another.")
    _check_free(workspace, workspace.here, direction)
    there = workspace.area.rooms[to]
    if both_ways and there.exits.get(opposite(direction), workspace.here) != workspace.here:
        raise Refusal(
            f"{there.title} has an exit {opposite(direction)} already, so there can be no way "
            f"back. Choose another direction, or end with `one way`."
        )
    _join(workspace, direction, to, both_ways)
    return EditResult(f"Linked {direction} to {there.title}{', one way' * (not both_ways)}.")


def unlink(workspace: Workspace, direction: str, both_ways: bool) -> EditResult:
    """Remove an exit from this room, and with `both_ways` the one back."""
    to = workspace.find_room(direction)
    _close(workspace.room, direction)
    there = workspace.area.rooms[to]
    if both_ways and there.exits.get(opposite(direction)) == workspace.here:
        _close(workspace.document["rooms"][to], opposite(direction))
    return EditResult(f"Unlinked {direction} from {there.title}{', one way' * (not both_ways)}.")


def delete(workspace: Workspace, key: str) -> EditResult:
    """Delete a room, the exits into it, and its stops on patrols."""
    if key == workspace.area.entrance:
        raise Refusal(
            "That is the entrance. First make another room the entrance, with `set area entrance "
            "<room>`. `area delete` is for the whole area."
        )
    rooms = workspace.document["rooms"]
    for occupant in rooms.pop(key).get("occupants", ()):
        workspace.remove_person(occupant[PERSON])
    for other, direction, to in workspace.area.exits():
        if to == key != other:
            _close(rooms[other], direction)
    for occupant in (one for room in rooms.values() for one in room.get("occupants", ())):
        occupant["patrol"] = [stop for stop in occupant.get("patrol", ()) if stop != key]
    blocks.forget_room(workspace, key)
    back = workspace.area.path(key, workspace.area.entrance)[1:2] or [workspace.area.entrance]
    title = workspace.area.rooms[key].title
    return EditResult(
        f"Deleted the room {title}.", "`undo` brings it back.", back[0] * (key == workspace.here)
    )


def _check_free(workspace: Workspace, key: str, direction: str) -> None:
    if to := workspace.area.rooms[key].exits.get(direction):
        raise Refusal(
            f"There is an exit {direction} already, to {workspace.area.rooms[to].title}. "
            f"`unlink {direction}` removes it."
        )


def add(workspace: Workspace, direction: str, room: Document) -> str:
    """Add a room in a direction, and return its key. From a hideout, it is hideout too."""
    key = free_key(
        room.get("name", "").lower().removeprefix("the "), {"room", *workspace.area.rooms}, "room"
    )
    workspace.document["rooms"][key] = room | ({"hideout": True} if workspace.place.hideout else {})
    _join(workspace, direction, key)
    if not workspace.document["rooms"][key].get("hideout"):
        blocks.add_room(workspace, key)
    return key


def _join(workspace: Workspace, direction: str, to: str, both_ways: bool = True) -> None:
    ends = [(workspace.here, direction, to), (to, opposite(direction), workspace.here)]
    for key, way, beyond in ends[: 1 + both_ways]:
        room = workspace.document["rooms"][key]
        room.setdefault("exits", {})[way] = beyond
        room["lots"] = [lot for lot in room.get("lots", ()) if lot != way]


def _close(room: Document, direction: str) -> None:
    """Remove an exit, with its door, its guard and its obstacles."""
    del room["exits"][direction]
    room.get("doors", {}).pop(direction, None)
    room["guarded"] = [way for way in room.get("guarded", ()) if way != direction]
    for key, fixture in list(room.get("obstacles", {}).items()):
        if fixture.get("exit") == direction:
            remove_obstacle(room, key)


def remove_obstacle(room: Document, key: str) -> None:
    """Remove an obstacle from a room's document, and free any that came after it."""
    del room["obstacles"][key]
    for other in room["obstacles"].values():
        if other.get("after") == key:
            del other["after"]
