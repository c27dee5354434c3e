"""Whatever a building command can name: the area and its stories, a room, and all that is in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from game.character.gear import WrittenGear
from game.text.english import called, choices
from game.text.matching import fold, match_names, spoken, to_key, unused_name
from game.text.refusal import Refusal
from world.areas.case_schema import Case
from world.areas.compass import COMPASS
from world.building.edits.workspace import MOST_NAMED, PERSON, Path, Workspace

# In words.
LONGEST_NAME = 8

type Kind = (
    Literal["area", "room", "npc", "thing", "door", "obstacle", "detail", "trigger", "habit"]
    | Literal["block", "incident", "approach", "complication", "beat", "case", "step"]
    | Literal["question", "option", "lead", "task", "resort", "fact"]
)

# These belong to no room, and can be named from any.
MYSTERY = ("question", "option", "lead", "task", "resort", "fact")
INCIDENTS = ("incident", "approach", "complication", "beat")
STORIES = ("block", *INCIDENTS, "case", "step", *MYSTERY)
# These have neither a name nor a description.
NUMBERED = ("trigger", "habit", "step", "question", "fact")
# Nor have these, which go by their key or their owner.
NAMELESS = (*NUMBERED, "complication", "beat")


@dataclass(frozen=True, slots=True)
class Subject:
    """Something that a building command can name.

    `name` is what a command calls it, which for the builder's own room is nothing. `model` is what
    the area has at `path`: a schema that depends on `kind`, or a detail's text. A door has a
    `direction`, and what is `of` an NPC has that NPC's name.
    """

    kind: Kind
    name: str
    path: Path
    model: Any
    direction: str = ""
    of: str = ""

    @property
    def title(self) -> str:
        """Its name as it stands in a sentence."""
        if self.kind in ("area", "room"):
            return str(self.model.title if self.kind == "room" else "the area")
        if self.kind in STORIES:
            return "the case" if self.kind == "case" else self.name
        return called(self.of) + self.name.removeprefix(self.of) if self.of else called(self.name)


def room(workspace: Workspace, key: str) -> Subject:
    """Return the Subject for a room."""
    name = "" if key == workspace.here else f"room {key}"
    return Subject("room", name, ("rooms", key), workspace.area.rooms[key])


def in_room(workspace: Workspace, key: str) -> list[Subject]:
    """Return a Subject for everything in a room, each under a name of its own."""
    found: list[Subject] = []
    reserved = ("area", "room", "here", *(one.name for one in stories(workspace)))
    for one in _contents(workspace, key):
        taken = (*reserved, *(other.name for other in found))
        found.append(replace(one, name=unused_name(one.name, taken)))
    return found


def stories(workspace: Workspace) -> Iterator[Subject]:
    """Yield a Subject for each block, incident and complication, the case, and their parts."""
    for key, block in workspace.area.blocks.items():
        yield Subject("block", f"block {key}", ("blocks", key), block)
    for key, incident in workspace.area.incidents.items():
        name = f"incident {key}"
        yield (owner := Subject("incident", name, ("incidents", key), incident))
        for index, one in enumerate(incident.approaches):
            path: Path = ("incidents", key, "approaches", index)
            yield Subject("approach", f"{name} approach {index + 1}", path, one, of=name)
        yield from _resort_of(owner)
        yield from _beat_of(owner)
    for key, complication in workspace.area.complications.items():
        path = ("complications", key)
        yield (owner := Subject("complication", f"complication {key}", path, complication))
        yield from _beat_of(owner)
    if case := workspace.area.case:
        yield Subject("case", "case", ("case",), case)
        yield from _parts_of(case)


def _beat_of(owner: Subject) -> Iterator[Subject]:
    if beat := owner.model.beat:
        name, path = f"{owner.name} beat", (*owner.path, "beat")
        yield (one := Subject("beat", name, path, beat, of=owner.name))
        for index, task in enumerate(beat.tasks):
            yield Subject(
                "task", f"{name} task {index + 1}", (*path, "tasks", index), task, of=name
            )
        yield from _resort_of(one)


def _parts_of(case: Case) -> Iterator[Subject]:
    for index, step in enumerate(case.steps):
        yield (
            one := Subject("step", f"step {index + 1}", ("case", "steps", index), step, of="case")
        )
        yield from _resort_of(one)
    for asked, question in case.questions.items():
        path: Path = ("case", "questions", asked)
        yield (one := Subject("question", f"question {asked}", path, question, of="case"))
        for key, option in question.options.items():
            yield Subject("option", f"option {key}", (*path, "options", key), option, of=one.name)
    for key, lead in case.leads.items():
        name, path = f"lead {key}", ("case", "leads", key)
        yield (one := Subject("lead", name, path, lead, of="case"))
        for index, task in enumerate(lead.tasks):
            yield Subject(
                "task", f"{name} task {index + 1}", (*path, "tasks", index), task, of=name
            )
        yield from _resort_of(one)
        for index, fact in enumerate(lead.facts):
            yield Subject(
                "fact", f"{name} fact {index + 1}", (*path, "facts", index), fact, of=name
            )


def _resort_of(owner: Subject) -> Iterator[Subject]:
    if resort := owner.model.last_resort:
        path = (*owner.path, "last-resort")
        yield Subject("resort", f"{owner.name} resort", path, resort, of=owner.name)


def story(workspace: Workspace, typed: str) -> Subject | None:
    """Return the one of `stories` with this whole name. The word `incident` is optional."""
    wanted = (to_key(typed), to_key(f"incident {typed}"))
    found = {to_key(one.name): one for one in stories(workspace)}
    return next((found[name] for name in wanted if name in found), None)


def named(workspace: Workspace, typed: str) -> Subject:
    """Return the Subject that `typed` names, or raise a Refusal.

    The kind may come first, as in `door north`, and must for a room: `room office`.
    """
    wanted = fold(typed).removeprefix("the ")
    if wanted in ("", "here", "room"):
        return room(workspace, workspace.here)
    if wanted == "area":
        return Subject("area", "area", (), workspace.area)
    told = story(workspace, wanted)
    if told and to_key(told.name) == to_key(wanted):
        return told
    every = in_room(workspace, workspace.here)
    kind, _, rest = wanted.partition(" ")
    found = matching(wanted, every) or matching(rest, [one for one in every if one.kind == kind])
    if not found and kind == "room":
        return room(workspace, workspace.find_room(rest))
    if found[1:]:
        raise which(found)
    if found:
        return found[0]
    if told:
        return told
    if kind in STORIES:
        lists = "incident" if kind in INCIDENTS else "block" if kind == "block" else "case"
        raise Refusal(f"This area has no '{typed}'. `{lists}` shows what it has.")
    if direction := COMPASS.get(wanted):
        raise Refusal(
            f"There is no door {direction}. The room that way is `room {direction}`, and `unlink "
            f"{direction}` removes the exit."
        )
    raise Refusal(f"Nothing here is called '{typed}'. `show` lists what there is.")


def which(found: list[Subject]) -> Refusal:
    """Return the Refusal that asks which of several subjects is meant."""
    return Refusal(f"Which do you mean: {choices(one.name for one in found[:MOST_NAMED])}?")


def prefix_matches(workspace: Workspace, words: list[str]) -> Iterator[tuple[Subject, list[str]]]:
    """Yield each subject that the first words name, longest first, with the other words."""
    for count in range(min(len(words), LONGEST_NAME), -1, -1):
        try:
            yield named(workspace, " ".join(words[:count])), words[count:]
        except Refusal:
            continue


def matching(wanted: str, among: list[Subject]) -> list[Subject]:
    """Return the subjects that `wanted` may mean: by exact name, direction or short form."""
    if not wanted:
        return []
    if exact := [one for one in among if fold(one.name) == wanted]:
        return exact
    if direction := COMPASS.get(wanted.removesuffix(" door")):
        return [one for one in among if one.direction == direction]
    for tier in ([one for one in among if not one.of], among):
        if names := match_names(wanted, [one.name for one in tier]):
            return [one for one in tier if one.name in names]
    return []


def _contents(workspace: Workspace, key: str) -> Iterator[Subject]:
    area, at = workspace.area, ("rooms", key)
    place, cast = area.rooms[key], area.cast(key)
    for index, (name, occupant) in enumerate(cast.items()):
        yield Subject("npc", name, (*at, "occupants", index), occupant)
    for direction in place.exits:
        if written := area.door(key, direction):
            outside, way = written
            door = area.rooms[outside].doors[way]
            path: Path = ("rooms", outside, "doors", way)
            yield Subject("door", door.name, path, door, direction)
    for index, thing in enumerate(place.things):
        yield Subject("thing", thing.thing().noun(), (*at, "things", index), thing)
    for name, fixture in place.obstacles.items():
        yield Subject("obstacle", spoken(name), (*at, "obstacles", name), fixture)
    for section in ("details", "writings"):
        for name, text in getattr(place, section).items():
            yield Subject("detail", name, (*at, section, name), text)
    for index, trigger in enumerate(place.triggers):
        yield Subject("trigger", f"trigger {index + 1}", (*at, "triggers", index), trigger)
    for index, (name, occupant) in enumerate(cast.items()):
        npc: Path = (*at, "occupants", index)
        for number, trigger in enumerate(occupant.triggers):
            path = (*npc, "triggers", number)
            yield Subject("trigger", f"{name}'s trigger {number + 1}", path, trigger, of=name)
        for number, habit in enumerate(area.everyone[occupant.person].habits):
            path = (*npc, PERSON, "habits", number)
            yield Subject("habit", f"{name}'s habit {number + 1}", path, habit, of=name)
        for slot in WrittenGear.model_fields:
            for number, thing in enumerate(getattr(area.everyone[occupant.person], slot)):
                path = (*npc, PERSON, slot, number)
                yield Subject("thing", f"{name}'s {thing.thing().noun()}", path, thing, of=name)
