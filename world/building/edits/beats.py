"""Giving an area complications, and giving those and its incidents their beats and last resorts."""

from game.text.matching import fold
from game.text.refusal import Refusal
from world.areas.incident_schema import Complication
from world.areas.text import free_key
from world.building.edits import mysteries, targets
from world.building.edits.stories import one_of, templates
from world.building.edits.targets import Subject
from world.building.edits.workspace import EditResult, Workspace

TASK, RESORT = "task", "resort"


def complication(workspace: Workspace, template: str, name: str) -> EditResult:
    """Add a complication to the area: a twist, or a beat for a stake."""
    twists, beats = templates().twists, templates().beats
    kind = one_of(template, [*twists, *beats], "complication")
    one = twists.get(kind) or Complication(
        fits="crime" if beats[kind].takes_criminals else "any", beat=beats[kind]
    )
    key = free_key(name or kind, workspace.area.complications, kind)
    workspace.node_at(("complications",))[key] = one.as_written()
    return EditResult(
        f"Wrote the complication {key}.", f"`show complication {key}` lists what you can change."
    )


def beat(workspace: Workspace, typed: str, name: str) -> EditResult:
    """Add a beat, a task to one, or a last resort, from words such as `robbery clue`."""
    which, _, word = typed.rpartition(" ")
    if not which:
        raise Refusal("That takes an incident and a stake, as in `beat robbery clue`.")
    owner = targets.story(workspace, which) or targets.story(workspace, f"complication {which}")
    if not (owner and owner.kind in ("incident", "complication")):
        raise Refusal(f"There is no incident or complication '{which}'. `incident` lists them.")
    kind = one_of(word, [*templates().beats, TASK, RESORT], "beat")
    if kind == TASK:
        done, part = _add_task(workspace, owner, name)
    elif kind == RESORT:
        done, part = _add_resort(workspace, owner, name)
    else:
        done, part = _add_beat(workspace, owner, kind)
    hint = f"`show {owner.name} {part}` lists what you can change."
    return EditResult(f"Gave {owner.title} {done}.", hint)


def _add_beat(workspace: Workspace, owner: Subject, stake: str) -> tuple[str, str]:
    if owner.model.beat:
        raise Refusal(f"It has its one beat already. `show {owner.name} beat` shows it.")
    template = templates().beats[stake]
    workspace.node_at(owner.path)["beat"] = template.as_written()
    if owner.kind == "complication" and template.takes_criminals:
        workspace.node_at(owner.path)["fits"] = "crime"
    return f"a beat {template.when} the trouble", "beat"


def _add_task(workspace: Workspace, owner: Subject, name: str) -> tuple[str, str]:
    if not (its := owner.model.beat):
        raise Refusal(f"It has no beat to add that to. `beat {owner.name} victim` gives it one.")
    written = mysteries.templates().task.as_written()
    written["name"] = name or written["name"]
    if fold(written["name"]) in (fold(one.name) for one in (*its.tasks, its.last_resort)):
        raise Refusal(f"It has one called {written['name']} already. End with `= <name>`.")
    workspace.add((*owner.path, "beat", "tasks"), written)
    return f"the task '{written['name']}'", f"beat task {len(its.tasks) + 1}"


def _add_resort(workspace: Workspace, owner: Subject, name: str) -> tuple[str, str]:
    if owner.kind != "incident" or owner.model.criminals[1]:
        raise Refusal("That is for an incident with no criminals. A beat comes with its own.")
    if owner.model.last_resort:
        raise Refusal(f"It has one already. `show {owner.name} resort` shows it.")
    written = templates().resort.as_written()
    written["name"] = name or written["name"]
    workspace.node_at(owner.path)["last-resort"] = written
    return f"the last resort '{written['name']}'", RESORT
