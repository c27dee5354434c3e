"""Giving a room things to fight with, and taking them away."""

from game.combat.arena import MOST_PROPS
from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import NOTHING, fold, match_names, spoken, to_key
from game.text.refusal import Refusal
from world.building.edits.workspace import EditResult, Workspace


def kinds(book: RuleBook) -> list[str]:
    """Return the kinds of prop that a room can be given."""
    return [key for key, one in book.props.items() if not one.everywhere]


def add(workspace: Workspace, typed: str) -> EditResult:
    """Give this room a prop, from words such as `solid dumpster`. It replaces any of that kind."""
    word, _, name = typed.replace("=", " ", 1).strip().partition(" ")
    known, name, place = kinds(workspace.book), name.strip(), workspace.place
    if len(found := match_names(to_key(word), known) if word else []) != 1:
        raise Refusal(
            f"A prop begins with its kind, as in `prop solid dumpster`. It is {choices(known)}."
        )
    kind = found[0]
    if not name:
        raise Refusal(
            f"What is it called? {workspace.book.props[kind].about} Type `prop {kind} <name>`."
        )
    if fold(name) in NOTHING:
        return remove(workspace, kind)
    if kind not in place.props and len(place.props) >= MOST_PROPS:
        raise Refusal(f"A room may have {MOST_PROPS} props. First `delete prop <kind>`.")
    workspace.node_at(("rooms", workspace.here, "props"))[kind] = name
    instead = f", in place of the {place.props[kind]}" if kind in place.props else ""
    order = spoken(workspace.book.prop_moves[kind])
    return EditResult(
        f"Gave {place.title} the {kind} prop '{name}'{instead}.",
        f"In a fight, `{order}` uses it. Players will expect to find it in the description.",
    )


def named(workspace: Workspace, typed: str) -> str | None:
    """Return the kind of the one prop here that is meant, by its kind or its name."""
    wanted, props = fold(typed).removeprefix("the ").removeprefix("prop "), workspace.place.props
    names = match_names(wanted, list(props.values()))
    found = [wanted] if wanted in props else [key for key in props if props[key] in names]
    return found[0] if len(found) == 1 else None


def remove(workspace: Workspace, kind: str) -> EditResult:
    """Take away this room's prop of a kind."""
    place = workspace.place
    if kind not in place.props:
        raise Refusal(f"There is no {kind} prop here. `prop` lists those that there are.")
    del workspace.room["props"][kind]
    return EditResult(
        f"Took the {kind} prop '{place.props[kind]}' from {place.title}.", "`undo` brings it back."
    )
