"""Dividing a draft into blocks, and choosing what each opens."""

from game.text.matching import NOTHING, fold, to_key
from game.text.refusal import Refusal
from world.areas.schema import Document
from world.areas.text import free_key
from world.building.edits import targets
from world.building.edits.workspace import EditResult, Workspace, direction_of


def new(workspace: Workspace, name: str) -> EditResult:
    """Add a block, with the builder's room as its first."""
    if not name:
        raise Refusal("What is it called? As in `block new Gasworks Lane`.")
    key = free_key(fold(name).removeprefix("the "), {"new", *workspace.area.blocks}, "block")
    _take_out(workspace.document, workspace.here)
    workspace.node_at(("blocks",))[key] = {"name": name, "rooms": [workspace.here]}
    hint = f"`block {key}` adds the room that you are in, and what you dig from it joins it."
    gangless = " It needs a gang: `set area district gang`." * (not workspace.area.district.gang)
    return EditResult(f"Made the block {key}, of {workspace.place.title}.", hint + gangless)


def join(workspace: Workspace, key: str) -> EditResult:
    """Move the builder's room into a block."""
    block, title = workspace.area.blocks[key], workspace.place.title
    if workspace.here in block.rooms:
        raise Refusal(f"{title} is in {block.name} already. `show block {key}` shows it.")
    _take_out(workspace.document, workspace.here)
    workspace.add(("blocks", key, "rooms"), workspace.here)
    return EditResult(f"Put {title} into {block.name}.")


def opens(workspace: Workspace, key: str, typed: str) -> EditResult:
    """Give a block something to open in the builder's room, from words such as `shop rope`."""
    block, (kind, _, rest) = workspace.node_at(("blocks", key)), fold(typed).partition(" ")
    if kind in (*NOTHING, "nothing"):
        block.pop("opens", None)
        return EditResult(f"Made {block['name']} open nothing.")
    block["opens"] = {"room": workspace.here, **_opening(workspace, kind, rest)}
    hint = f"Now `set block {key} opens name`, and its lines, `opens shut` and `opens open`."
    return EditResult(f"Made {block['name']} open a {kind} in {workspace.place.title}.", hint)


def _opening(workspace: Workspace, kind: str, rest: str) -> Document:
    way, _, to = rest.partition(" ")
    if kind == "shop" and rest:
        return {"sells": [to_key(one.strip()) for one in rest.split(",") if one.strip()]}
    if kind == "teacher" and rest and (subject := targets.named(workspace, rest)).kind == "npc":
        return {"teacher": subject.model.person}
    if kind == "way" and to:
        return {"way": direction_of(way), "to": workspace.find_room(to)}
    raise Refusal(
        "A block opens `shop <thing>, <thing>`, `teacher <npc>`, `way <direction> <room>` or "
        "`nothing`."
    )


def delete(workspace: Workspace, key: str) -> EditResult:
    """Delete a block, and leave its rooms in none."""
    name = workspace.document["blocks"].pop(key)["name"]
    return EditResult(f"Deleted the block {name}.", "Its rooms stay. `undo` brings it back.")


def add_room(workspace: Workspace, key: str) -> None:
    """Put a new room into the block of the room that it was dug from."""
    for block in workspace.document.get("blocks", {}).values():
        if workspace.here in block.get("rooms", ()):
            block["rooms"].append(key)


def forget_room(workspace: Workspace, key: str) -> None:
    """Take a deleted room out of its block, with any opening that needs it."""
    _take_out(workspace.document, key)
    for block in workspace.document.get("blocks", {}).values():
        if key in map(block.get("opens", {}).get, ("room", "to")):
            del block["opens"]


def _take_out(document: Document, room: str) -> None:
    for block in document.get("blocks", {}).values():
        block["rooms"] = [one for one in block.get("rooms", ()) if one != room]
