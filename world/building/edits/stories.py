"""Giving an area incidents and a case, and keeping the case true as its rooms and people change."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.text.english import called, capital, choices, indefinite
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from world import DATA
from world.areas.case_schema import Case, CaseStep
from world.areas.case_steps import STEP_KINDS, StepRequest
from world.areas.compass import DIRECTIONS
from world.areas.gangs import gangs
from world.areas.incident_schema import Approach, Beat, Complication, Incident
from world.areas.schema import Document, Place
from world.areas.task_schema import LastResort
from world.areas.text import free_key
from world.building.edits import rooms, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import PERSON, EditResult, Workspace


class Templates(Schema):
    approaches: dict[Key, Approach]
    incidents: dict[Key, Incident]
    beats: dict[Key, Beat]
    twists: dict[Key, Complication]
    resort: LastResort
    steps: dict[Key, CaseStep]
    case: Case
    hideout: Place


@cache
def templates() -> Templates:
    """Return the contents of stories.yaml, which new incidents and cases start from."""
    return Shipped(DATA / "stories.yaml").parse(Templates)


def incident(workspace: Workspace, template: str, name: str) -> EditResult:
    """Add an incident to the area, from a template."""
    kind = one_of(template, templates().incidents, "incident")
    written = templates().incidents[kind].as_written()
    written["name"] = indefinite(name) if name else written["name"]
    stem = re.sub("^(an?|the) ", "", fold(written["name"]))
    key = free_key(stem, workspace.area.incidents, kind)
    workspace.node_at(("incidents",))[key] = written
    hints = (*_prepare(workspace), f"`show incident {key}` lists what you can change.")
    return EditResult(f"Wrote the incident {key}.", " ".join(hints))


def approach(workspace: Workspace, typed: str, name: str) -> EditResult:
    """Add an approach to an incident, from words such as `robbery talk`."""
    *words, last = typed.split()
    if not words:
        raise Refusal("That takes an incident and a way, as in `approach robbery talk = bluff`.")
    subject = targets.story(workspace, " ".join(words))
    if not (subject and subject.kind == "incident"):
        raise Refusal(f"There is no incident called '{' '.join(words)}'. `incident` lists them.")
    written = templates().approaches[one_of(last, templates().approaches, "approach")].as_written()
    written["name"] = name or written["name"]
    if fold(written["name"]) in (fold(one.name) for one in subject.model.approaches):
        raise Refusal(f"It has one called {written['name']} already. End with `= <name>`.")
    workspace.add((*subject.path, "approaches"), written)
    shown = f"{subject.name} approach {len(subject.model.approaches) + 1}"
    return EditResult(
        f"Gave {subject.title} the approach '{written['name']}'.",
        f"`show {shown}` lists what you can change.",
    )


def case(workspace: Workspace, name: str) -> EditResult:
    """Give the area a case, and whatever that needs, so that it can be played as it is."""
    if workspace.area.case:
        raise Refusal("An area has one case, and this has it. `show case` shows it.")
    written = templates().case.as_written() | {"name": name or templates().case.name}
    workspace.document["case"] = written
    hints = [
        *_prepare(workspace),
        *_add_hideout(workspace, written),
        "`step`, `option` and `lead` add to it, and `show case` shows it.",
    ]
    return EditResult(f"Opened the case {written['name']}.", " ".join(hints))


def step(workspace: Workspace, typed: str) -> EditResult:
    """Add a step to the end of the case, from words such as `ask porter about keys`."""
    if not workspace.area.case:
        raise Refusal("There is no case to add it to. `case new` opens one.")
    word, _, rest = typed.partition(" ")
    written = templates().steps[kind := one_of(word, templates().steps, "step")].as_written()

    def find_person(name: str) -> str:
        subject = targets.named(workspace, name)
        return subject.model.person if subject.kind == "npc" else ""

    STEP_KINDS[kind].fill(written, StepRequest(rest, workspace.here, find_person))
    workspace.add(("case", "steps"), written)
    number = len(workspace.area.case.steps) + 1
    return EditResult(
        f"Added step {number} to the case: {kind}.",
        f"`show step {number}` lists what you can change.",
    )


def reorder(workspace: Workspace, subject: Subject, to: str) -> EditResult:
    """Move a step of the case to another number."""
    steps, number = workspace.document["case"]["steps"], to.removeprefix("step").strip()
    if number not in map(str, range(1, len(steps) + 1)):
        raise Refusal(f"A step moves to another's number, from 1 to {len(steps)}.")
    steps.insert(int(number) - 1, steps.pop(subject.path[-1]))
    return EditResult(f"Made {subject.name} the case's step {number}.")


def delete(workspace: Workspace, subject: Subject) -> EditResult:
    """Delete an incident, an approach, the case or a part of it."""
    holder, hint = workspace.node_at(subject.path[:-1]), "`undo` brings it back."
    if subject.kind == "approach" and not holder[1:]:
        raise Refusal("An incident needs one approach. First add another, with `approach`.")
    if subject.kind == "resort" and subject.path[-2] == "beat":
        raise Refusal(f"A beat needs its last resort. `delete {subject.of}` removes it all.")
    if subject.kind == "option" and not list(holder)[2:]:
        raise Refusal(f"A question needs two options. Add another first, or `delete {subject.of}`.")
    del holder[subject.path[-1]]
    if subject.kind == "case" and any(room.hideout for room in workspace.area.rooms.values()):
        hint += " Its hideout is still there, for you to `delete` or to `unset hideout` in."
    return EditResult(f"Deleted {subject.title}.", hint)


def check_removable(workspace: Workspace, room: str, person: str = "") -> None:
    """Refuse to remove a room that the case needs, or a person who is in that room only once."""
    case, place = workspace.area.case, workspace.area.rooms[room]
    present = [one.person for one in place.occupants]
    if not case or present.count(person) > 1:
        return
    what = called(workspace.area.everyone[person].name) if person else place.title
    if place.hideout and case.boss in present and person in ("", case.boss):
        raise Refusal(
            f"The case needs {what}, for its boss. First `set case boss <npc>` beside another, or "
            "`delete case`."
        )
    for one in targets.stories(workspace):
        is_there = one.kind in ("step", "lead", "option") and one.model.room == room
        if is_there and person in ("", getattr(one.model, PERSON, "")):
            raise Refusal(
                f"{capital(one.name)} of the case needs {what}. First `delete {one.name}`, or "
                f"change it: `show {one.name}`."
            )


def move_inquiries(workspace: Workspace, person: str, room: str) -> None:
    """Point the steps and leads that ask a person at the room that they are moving to from here."""
    if [one.person for one in workspace.place.occupants].count(person) == 1:
        for one in workspace.inquiries(workspace.here, person):
            one["room"] = room


def _prepare(workspace: Workspace) -> Iterator[str]:
    """Give the area the gang and the venue that incidents need, and yield a hint of each."""
    area = workspace.area
    if not area.district.gang:
        names = {one.name for one in area.everyone.values()}
        key, gang = max(gangs().gangs.items(), key=lambda one: len(names & one[1].names))
        workspace.node_at(("district",))["gang"] = key
        yield f"This is now the ground of {gang.called}: `set area district gang` changes that."
    if not any(room.venues for room in area.rooms.values()):
        for key in filter(area.is_quiet, area.walk):
            workspace.node_at(("rooms", key))["venues"] = ["street"]
            yield f"Incidents can now happen in {area.rooms[key].title}: see `set venues`."
            break


def _add_hideout(workspace: Workspace, case: Document) -> Iterator[str]:
    """Give a case a hideout and a boss, and yield a hint of each.

    The boss is the hideout's leader, or else whoever is furthest in.
    """
    area = workspace.area
    inside = [key for key in area.walk if area.rooms[key].hideout]
    posts = [one for key in inside for one in area.rooms[key].occupants]
    people = [one.person for one in posts]
    fit = [one for one in posts if area.everyone[one.person].criminal]
    fit = [one for one in fit if people.count(one.person) == 1]
    if fit:
        case["boss"] = sorted(fit, key=lambda one: one.role == "leader")[-1].person
        yield f"Its boss is {called(area.everyone[case['boss']].name)}."
        return
    if not inside:
        taken = (*workspace.place.exits, *workspace.place.lots)
        if not (free := [way for way in reversed(DIRECTIONS) if way not in taken]):
            raise Refusal("A case needs a hideout, and there is no room here to dig one. Move on.")
        inside = [rooms.add(workspace, free[0], templates().hideout.as_written())]
        yield f"Its hideout is {DIRECTIONS[free[0]].place}."
    case["boss"] = workspace.add_person(area.everyone[case["boss"]].as_written() | {"name": "boss"})
    workspace.add(("rooms", inside[-1], "occupants"), {PERSON: case["boss"], "role": "leader"})
    yield "There is a boss in it."


def one_of(typed: str, known: Collection[str], command: str) -> str:
    """Return the one of a command's `known` words that was typed, or raise a Refusal."""
    if len(found := match_names(typed, list(known))) != 1:
        raise Refusal(f"There is no such {command} as '{typed}'. It is {choices(known)}.")
    return found[0]
