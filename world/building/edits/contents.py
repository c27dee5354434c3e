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
from world.building.edits import rooms, stories, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import MOST_NAMED, PERSON, Done, Workspace, direction_of

NEW = "new"
ORDINARY_STAT = 5
KEY_KINDS = ("brass", "steel", "iron", "copper", "long", "small", "bent", "rusty")


class _Templates(Schema):
    obstacles: dict[Key, Fixture]


@cache
def obstacle_templates() -> Mapping[str, Fixture]:
    file = DATA / "obstacles.yaml"
    return Shipped(file).parse(_Templates).obstacles


def npc(bench: Workspace, template: str, name: str) -> Done:
    first, _, rest = template.partition(" ")
    if fold(first) == NEW:
        if not (name := name or rest):
            raise Refusal("Give them a name, as in `npc new Vinnie` or `npc new night porter`.")
        stats = dict.fromkeys(STATS, ORDINARY_STAT)
        key = bench.enrol({"name": name, "criminal": True, "stats": stats})
    else:
        key = _chosen(template, bench.area.everyone, "npc")
        if name:
            key = bench.enrol(bench.area.everyone[key].as_written() | {"name": name})
    bench.add(("rooms", bench.here, "occupants"), {PERSON: key})
    name = name or bench.area.everyone[key].name
    alike = [one for one in bench.place.occupants if bench.area.everyone[one.person].name == name]
    numbered = f"{name} {len(alike) + 1}" if alike else name
    return Done(f"Put {called(numbered)} in {bench.place.title}.", _shown_by(numbered))


def thing(bench: Workspace, kind: str, name: str) -> Done:
    key = _chosen(kind, [k for k, one in bench.book.cards.items() if not one.retired], "thing")
    bench.add(("rooms", bench.here, "things"), {"kind": key, "name": name})
    noun = name or spoken(key)
    hint = f"`move {noun} to <npc>` gives it to someone."
    return Done(f"Put {indefinite(noun)} in {bench.place.title}.", hint)


def door(bench: Workspace, direction: str, name: str) -> Done:
    bench.room_called(direction)
    if bench.area.door(bench.here, direction):
        raise Refusal(f"There is a door there already. `show {direction}` shows it.")
    bench.reach(("rooms", bench.here, "doors"))[direction] = {"name": name or "door"}
    hint = f"This side is its outside. `key {direction}` locks it, and makes a key."
    return Done(f"Hung {indefinite(name or 'door')} {DIRECTIONS[direction].place}.", hint)


def key(bench: Workspace, typed: str, name: str) -> Done:
    """The key is left outside the door, where it can do no harm."""
    direction = COMPASS.get(fold(typed))
    if direction and not bench.area.door(bench.here, direction):
        door(bench, direction, "")
        path: Where = ("rooms", bench.here, "doors", direction)
        door_name = "door"
    elif (subject := targets.named(bench, typed)).kind == "door":
        path, door_name = subject.path, subject.model.name
    else:
        raise Refusal("Only a door can have a key. Name it, or its direction.")
    keys = [one.key for room in bench.area.rooms.values() for one in room.doors.values()]
    stems = filter(None, (door_name.removesuffix("door").strip(), *KEY_KINDS))
    fresh = (f"{stem} key" for stem in stems if f"{stem} key" not in keys)
    name = name or next(fresh, None) or unused_name("key", keys)
    bench.reach(path).update(state="locked", key=name)
    if fold(name) in map(fold, keys):
        return Done(f"Locked the {door_name} with the {name}.", "That key is made already.")
    bench.add((*path[:2], "things"), {"kind": KEY, "name": name})
    hint = f"It lies outside the door. From there, `move {name} to <npc or room>`."
    return Done(f"Locked the {door_name}, and made the {name}.", hint)


def obstacle(bench: Workspace, typed: str, name: str) -> Done:
    *words, last = typed.split()
    direction = COMPASS.get(fold(last)) if words else None
    kind = _chosen(" ".join(words) if direction else typed, obstacle_templates(), "obstacle")
    fixture = obstacle_templates()[kind].as_written()
    if direction:
        bench.room_called(direction)
        fixture["exit"] = direction
    key = free_key(name or kind, bench.place.obstacles, kind)
    bench.reach(("rooms", bench.here, "obstacles"))[key] = fixture
    where = f"on the exit {direction}" if direction else f"in {bench.place.title}"
    return Done(f"Put the {spoken(key)} {where}.", _shown_by(spoken(key)))


def detail(bench: Workspace, name: str, text: str) -> Done:
    section = "writings" if fold(name) in bench.place.writings else "details"
    bench.reach(("rooms", bench.here, section))[fold(name)] = text
    return Done(f"Wrote the detail '{fold(name)}' in {bench.place.title}.")


def trigger(bench: Workspace, typed: str) -> Done:
    words = typed.split()
    at = next((n for n, word in enumerate(words) if fold(word) in MOMENTS), len(words))
    if len(words) < at + 2 or fold(words[at + 1]) not in DEEDS:
        raise Refusal(
            f"A trigger needs a moment ({listed(MOMENTS, 'or')}) and then a deed "
            f"({listed(DEEDS, 'or')}), as in `trigger thug hurt flee`."
        )
    subject = targets.named(bench, " ".join(words[:at]))
    if subject.kind not in ("room", "npc"):
        raise Refusal("Only a room or an NPC can have a trigger. `show` lists who is here.")
    when, deed, rest = fold(words[at]), fold(words[at + 1]), " ".join(words[at + 2 :])
    if bool(rest) != (deed in ("say", "tactics")):
        wants = {"say": "the words after it", "tactics": "their name after it"}
        raise Refusal(f"`{deed}` takes {wants.get(deed, 'nothing after it')}.")
    more = {"say": {"text": rest.removeprefix("=").strip()}, "tactics": {"tactics": rest}}
    bench.add((*subject.path, "triggers"), {"when": when, "do": deed, **more.get(deed, {})})
    return Done(f"Gave {subject.title} a trigger: on {when}, {deed}.")


def delete(bench: Workspace, subject: Subject) -> Done:
    if subject.kind == "area":
        raise Refusal("That cannot be undone, so it has a command of its own: `area delete`.")
    if subject.kind in targets.STORIES:
        return stories.delete(bench, subject)
    if subject.kind == "room":
        stories.check_spared(bench, str(subject.path[1]))
        return rooms.delete(bench, str(subject.path[1]))
    if subject.kind == "npc":
        stories.check_spared(bench, bench.here, subject.model.person)
    _take_out(bench, subject)
    return Done(f"Deleted {subject.title} from {bench.place.title}.", "`undo` brings it back.")


def copy(bench: Workspace, subject: Subject, to: str) -> Done:
    if subject.kind == "room":
        if not to:
            raise Refusal("In which direction? As in `copy here to north`.")
        return rooms.copy(bench, str(subject.path[1]), direction_of(to))
    return Done(f"Copied {subject.title} to {_put(bench, subject, to)}.")


def move(bench: Workspace, subject: Subject, to: str) -> Done:
    if subject.kind == "room":
        raise Refusal("A room is moved by its exits: `unlink` it, and `link` it somewhere else.")
    if subject.kind == "step":
        return stories.reorder(bench, subject, to)
    where = _put(bench, subject, to)
    if subject.kind == "npc":
        stories.follow(bench, subject.model.person, _room(bench, to))
    _take_out(bench, subject)
    return Done(f"Moved {subject.title} to {where}.")


def _put(bench: Workspace, subject: Subject, to: str) -> str:
    """A copy of it, in a room or with an NPC. Returns the name of that."""
    if subject.kind not in ("npc", "thing"):
        raise Refusal("That is for rooms, NPCs and things. Anything else has to be made again.")
    item = subject.model.as_written()
    npcs = [one for one in targets.in_room(bench, bench.here) if one.kind == "npc"]
    holders = targets.matching(fold(to), npcs) if subject.kind == "thing" else []
    if holders[1:]:
        raise targets.which(holders)
    if not holders:
        room = _room(bench, to)
        bench.add(("rooms", room, "occupants" if subject.kind == "npc" else "things"), item)
        return bench.area.rooms[room].title
    person, kind = bench.area.everyone[holders[0].model.person], subject.model.kind
    slot = "carries"
    if kind in bench.book.weapons and not person.wields:
        slot = "wields"
    elif kind in bench.book.armour and not person.wears:
        slot = "wears"
    bench.add((*holders[0].path, PERSON, slot), item)
    return holders[0].title


def _room(bench: Workspace, typed: str) -> str:
    return bench.room_called(fold(typed).removeprefix("room "))


def _take_out(bench: Workspace, subject: Subject) -> None:
    *path, section, key = subject.path
    node = bench.reach(tuple(path))
    if subject.kind == "obstacle":
        rooms.remove_obstacle(node, str(key))
        return
    del node[section][key]
    if subject.kind == "npc":
        person = subject.model.person
        bench.dismiss(person)
        if all(one[PERSON] != person for one in node[section]):
            for fixture in node.get("obstacles", {}).values():
                fixture |= {PERSON: None} if fixture.get(PERSON) == person else {}


def _chosen(typed: str, known: Collection[str], command: str) -> str:
    found = [to_key(one) for one in match_names(spoken(fold(typed)), list(map(spoken, known)))]
    if len(found) == 1:
        return found[0]
    guesses = [f"{command} {spoken(one)}" for one in found[:MOST_NAMED] or nearest(typed, known)]
    guess = f" Do you mean {choices(guesses)}?" * bool(guesses)
    unknown = f"There is no '{typed}' to start from." * (not found)
    raise Refusal(f"{unknown}{guess} `{command}` lists them all.".strip())


def _shown_by(name: str) -> str:
    return f"`show {name}` lists what you can change."
