"""Putting NPCs, things, doors, obstacles, details and triggers in a room, and taking them out."""

from collections.abc import Collection, Mapping
from functools import cache

from game.documents.schema import Key, Schema, Where
from game.documents.shipped import Shipped
from game.rulebook.builtin_keys import KEY, STATS
from game.text.english import called, choices, indefinite, listed
from game.text.matching import fold, match_names, nearest, spoken, to_key, unused_name
from game.text.refusal import Refusal
from world import DATA
from world.areas.compass import COMPASS, DIRECTIONS
from world.areas.npc_schema import DEEDS, MOMENTS
from world.areas.schema import Fixture
from world.areas.text import free_key
from world.building.edits import blocks, habits, props, rooms, stories, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import MOST_NAMED, PERSON, EditResult, Workspace, direction_of

NEW = "new"
ORDINARY_STAT = 5
KEY_KINDS = ("brass", "steel", "iron", "copper", "long", "small", "bent", "rusty")


class _Templates(Schema):
    obstacles: dict[Key, Fixture]


@cache
def obstacle_templates() -> Mapping[str, Fixture]:
    """Return the shipped obstacles that builders start from, by key."""
    file = DATA / "obstacles.yaml"
    return Shipped(file).parse(_Templates).obstacles


def npc(workspace: Workspace, template: str, name: str) -> EditResult:
    """Put an NPC in this room, from a template or, for `new`, from a plain sheet."""
    first, _, rest = template.partition(" ")
    if fold(first) == NEW:
        if not (name := name or rest):
            raise Refusal("Give them a name, as in `npc new Vinnie` or `npc new night porter`.")
        stats = dict.fromkeys(STATS, ORDINARY_STAT)
        key = workspace.add_person({"name": name, "criminal": True, "stats": stats})
    else:
        key = _chosen(template, workspace.area.everyone, "npc")
        if name:
            key = workspace.add_person(workspace.area.everyone[key].as_written() | {"name": name})
    workspace.add(("rooms", workspace.here, "occupants"), {PERSON: key})
    name = name or workspace.area.everyone[key].name
    alike = [
        one for one in workspace.place.occupants if workspace.area.everyone[one.person].name == name
    ]
    numbered = f"{name} {len(alike) + 1}" if alike else name
    return EditResult(f"Put {called(numbered)} in {workspace.place.title}.", _shown_by(numbered))


def thing(workspace: Workspace, kind: str, name: str) -> EditResult:
    """Put a weapon, armour or item of the rule book in this room."""
    key = _chosen(kind, [k for k, one in workspace.book.cards.items() if not one.retired], "thing")
    workspace.add(("rooms", workspace.here, "things"), {"kind": key, "name": name})
    noun = name or spoken(key)
    hint = f"`move {noun} to <npc>` gives it to someone."
    return EditResult(f"Put {indefinite(noun)} in {workspace.place.title}.", hint)


def door(workspace: Workspace, direction: str, name: str) -> EditResult:
    """Hang a door on one of this room's exits."""
    workspace.find_room(direction)
    if workspace.area.door(workspace.here, direction):
        raise Refusal(f"There is a door there already. `show {direction}` shows it.")
    workspace.node_at(("rooms", workspace.here, "doors"))[direction] = {"name": name or "door"}
    hint = f"This side is its outside. `key {direction}` locks it, and makes a key."
    return EditResult(f"Hung {indefinite(name or 'door')} {DIRECTIONS[direction].place}.", hint)


def key(workspace: Workspace, typed: str, name: str) -> EditResult:
    """Lock a door, hanging one if need be, and leave its key outside it."""
    direction = COMPASS.get(fold(typed))
    if direction and not workspace.area.door(workspace.here, direction):
        door(workspace, direction, "")
        path: Where = ("rooms", workspace.here, "doors", direction)
        door_name = "door"
    elif (subject := targets.named(workspace, typed)).kind == "door":
        path, door_name = subject.path, subject.model.name
    else:
        raise Refusal("Only a door can have a key. Name it, or its direction.")
    keys = [one.key for room in workspace.area.rooms.values() for one in room.doors.values()]
    stems = filter(None, (door_name.removesuffix("door").strip(), *KEY_KINDS))
    fresh = (f"{stem} key" for stem in stems if f"{stem} key" not in keys)
    name = name or next(fresh, None) or unused_name("key", keys)
    workspace.node_at(path).update(state="locked", key=name)
    if fold(name) in map(fold, keys):
        return EditResult(f"Locked the {door_name} with the {name}.", "That key is made already.")
    workspace.add((*path[:2], "things"), {"kind": KEY, "name": name})
    hint = f"It lies outside the door. From there, `move {name} to <npc or room>`."
    return EditResult(f"Locked the {door_name}, and made the {name}.", hint)


def obstacle(workspace: Workspace, typed: str, name: str) -> EditResult:
    """Put an obstacle in this room, or on an exit if `typed` ends with a direction."""
    *words, last = typed.split()
    direction = COMPASS.get(fold(last)) if words else None
    kind = _chosen(" ".join(words) if direction else typed, obstacle_templates(), "obstacle")
    fixture = obstacle_templates()[kind].as_written()
    if direction:
        workspace.find_room(direction)
        fixture["exit"] = direction
    key = free_key(name or kind, workspace.place.obstacles, kind)
    workspace.node_at(("rooms", workspace.here, "obstacles"))[key] = fixture
    where = f"on the exit {direction}" if direction else f"in {workspace.place.title}"
    return EditResult(f"Put the {spoken(key)} {where}.", _shown_by(spoken(key)))


def detail(workspace: Workspace, name: str, text: str) -> EditResult:
    """Write a detail of this room, or replace the writing that has that name."""
    section = "writings" if fold(name) in workspace.place.writings else "details"
    workspace.node_at(("rooms", workspace.here, section))[fold(name)] = text
    return EditResult(f"Wrote the detail '{fold(name)}' in {workspace.place.title}.")


def trigger(workspace: Workspace, typed: str) -> EditResult:
    """Add a trigger to this room or an NPC, from words such as `thug hurt flee`."""
    words = typed.split()
    at = next((n for n, word in enumerate(words) if fold(word) in MOMENTS), len(words))
    if len(words) < at + 2 or fold(words[at + 1]) not in DEEDS:
        raise Refusal(
            f"A trigger needs a moment ({listed(MOMENTS, 'or')}) and then a deed "
            f"({listed(DEEDS, 'or')}), as in `trigger thug hurt flee`."
        )
    subject = targets.named(workspace, " ".join(words[:at]))
    if subject.kind not in ("room", "npc"):
        raise Refusal("Only a room or an NPC can have a trigger. `show` lists who is here.")
    when, deed, rest = fold(words[at]), fold(words[at + 1]), " ".join(words[at + 2 :])
    if bool(rest) != (deed in ("say", "tactics")):
        wants = {"say": "the words after it", "tactics": "their name after it"}
        raise Refusal(f"`{deed}` takes {wants.get(deed, 'nothing after it')}.")
    more = {"say": {"text": rest.removeprefix("=").strip()}, "tactics": {"tactics": rest}}
    workspace.add((*subject.path, "triggers"), {"when": when, "do": deed, **more.get(deed, {})})
    return EditResult(f"Gave {subject.title} a trigger: on {when}, {deed}.")


def delete_named(workspace: Workspace, typed: str) -> EditResult:
    """Delete the subject that is named, or else the prop."""
    try:
        subject = targets.named(workspace, typed)
    except Refusal:
        if kind := props.named(workspace, typed):
            return props.remove(workspace, kind)
        if fold(typed).partition(" ")[0] == "prop":
            raise Refusal(
                "Name one of this room's props, or its kind. `prop` lists them."
            ) from None
        raise
    return delete(workspace, subject)


def delete(workspace: Workspace, subject: Subject) -> EditResult:
    """Delete a subject of any kind, unless the area's case needs it."""
    if subject.kind == "area":
        raise Refusal("That cannot be undone, so it has a command of its own: `area delete`.")
    if subject.kind == "block":
        return blocks.delete(workspace, str(subject.path[1]))
    if subject.kind in targets.STORIES:
        return stories.delete(workspace, subject)
    if subject.kind == "room":
        stories.check_removable(workspace, str(subject.path[1]))
        return rooms.delete(workspace, str(subject.path[1]))
    if subject.kind == "npc":
        stories.check_removable(workspace, workspace.here, subject.model.person)
    _take_out(workspace, subject)
    return EditResult(
        f"Deleted {subject.title} from {workspace.place.title}.", "`undo` brings it back."
    )


def copy(workspace: Workspace, subject: Subject, to: str) -> EditResult:
    """Copy a room in a direction, or an NPC or a thing to another place."""
    if subject.kind == "room":
        if not to:
            raise Refusal("In which direction? As in `copy here to north`.")
        return rooms.copy(workspace, str(subject.path[1]), direction_of(to))
    return EditResult(f"Copied {subject.title} to {_put(workspace, subject, to)}.")


def move(workspace: Workspace, subject: Subject, to: str) -> EditResult:
    """Move an NPC or a thing to another place, or a step or a habit to another number."""
    if subject.kind == "room":
        raise Refusal("A room is moved by its exits: `unlink` it, and `link` it somewhere else.")
    if subject.kind == "step":
        return stories.reorder(workspace, subject, to)
    if subject.kind == "habit":
        return habits.reorder(workspace, subject, to)
    where = _put(workspace, subject, to)
    if subject.kind == "npc":
        stories.move_inquiries(workspace, subject.model.person, _room(workspace, to))
    _take_out(workspace, subject)
    return EditResult(f"Moved {subject.title} to {where}.")


def _put(workspace: Workspace, subject: Subject, to: str) -> str:
    """Add a copy of an NPC or a thing to a room, or give it to an NPC. Return whose it is."""
    if subject.kind not in ("npc", "thing"):
        raise Refusal("That is for rooms, NPCs and things. Anything else has to be made again.")
    item = subject.model.as_written()
    npcs = [one for one in targets.in_room(workspace, workspace.here) if one.kind == "npc"]
    holders = targets.matching(fold(to), npcs) if subject.kind == "thing" else []
    if holders[1:]:
        raise targets.which(holders)
    if not holders:
        room = _room(workspace, to)
        workspace.add(("rooms", room, "occupants" if subject.kind == "npc" else "things"), item)
        return workspace.area.rooms[room].title
    person, kind = workspace.area.everyone[holders[0].model.person], subject.model.kind
    slot = "carries"
    if kind in workspace.book.weapons and not person.wields:
        slot = "wields"
    elif kind in workspace.book.armour and not person.wears:
        slot = "wears"
    workspace.add((*holders[0].path, PERSON, slot), item)
    return holders[0].title


def _room(workspace: Workspace, typed: str) -> str:
    return workspace.find_room(fold(typed).removeprefix("room "))


def _take_out(workspace: Workspace, subject: Subject) -> None:
    """Remove a subject from the document, with whatever refers to it in its room."""
    *path, section, key = subject.path
    node = workspace.node_at(tuple(path))
    if subject.kind == "obstacle":
        rooms.remove_obstacle(node, str(key))
        return
    del node[section][key]
    if subject.kind == "npc":
        person = subject.model.person
        workspace.remove_person(person)
        if all(one[PERSON] != person for one in node[section]):
            for fixture in node.get("obstacles", {}).values():
                fixture |= {PERSON: None} if fixture.get(PERSON) == person else {}


def _chosen(typed: str, known: Collection[str], command: str) -> str:
    """Return the one key that `typed` means, or raise a Refusal with guesses."""
    found = [to_key(one) for one in match_names(spoken(fold(typed)), list(map(spoken, known)))]
    if len(found) == 1:
        return found[0]
    guesses = [f"{command} {spoken(one)}" for one in found[:MOST_NAMED] or nearest(typed, known)]
    guess = f" Do you mean {choices(guesses)}?" * bool(guesses)
    unknown = f"There is no '{typed}' to start from." * (not found)
    raise Refusal(f"{unknown}{guess} `{command}` lists them all.".strip())


def _shown_by(name: str) -> str:
    return f"`show {name}` lists what you can change."
