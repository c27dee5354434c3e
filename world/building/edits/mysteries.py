"""Giving a case its questions and options, and its leads with their ways and facts."""

import re
from functools import cache

from game.documents.schema import Key, Schema
from game.documents.shipped import Shipped
from game.text.matching import fold, to_key
from game.text.refusal import Refusal
from world import DATA
from world.areas.case_schema import Case, Lead
from world.areas.task_schema import LastResort, Task
from world.areas.text import free_key
from world.building.edits import targets
from world.building.edits.stories import one_of
from world.building.edits.targets import Subject
from world.building.edits.workspace import EditResult, Workspace

_ABOUT = re.compile(r"\s+about\s+", re.IGNORECASE)
_FACT = re.compile(r"(.+?) (fits|rules[ -]out) (.+?)(?: given (.+))?")


class QuestionTemplate(Schema):
    asks: str
    subject: str
    about: str


class Templates(Schema):
    questions: dict[Key, QuestionTemplate]
    leads: dict[Key, Lead]
    task: Task
    resort: LastResort


@cache
def templates() -> Templates:
    """Return the contents of mysteries.yaml."""
    return Shipped(DATA / "mysteries.yaml").parse(Templates)


def options(workspace: Workspace, typed: str) -> EditResult:
    """Add options to a question, and ask it if it is new, from words such as `who Sal, Olive`."""
    case, (word, _, rest) = _case(workspace), typed.replace("=", " ", 1).partition(" ")
    template = templates().questions[asked := one_of(word, templates().questions, "question")]
    names = [name.strip() for name in rest.split(",") if name.strip()]
    if len(names) < (1 if asked in case.questions else 2):
        raise Refusal(f"Name them, two or more to begin with: `option {asked} <one>, <another>`.")
    question = workspace.node_at(("case", "questions", asked))
    taken = [key for one in case.questions.values() for key in (*one.marks, *one.options)]
    for name in names:
        taken.append(key := free_key(fold(name).removeprefix("the "), taken, asked))
        question.setdefault("options", {})[key] = {"name": name, "about": template.about}
    hint = f"`show option {key}` lists what you can change."
    if asked not in case.questions:
        question |= template.as_written("about") | {"answer": next(iter(question["options"]))}
        hint = f"The answer is {names[0]}, until you `set question {asked} answer`. {hint}"
    return EditResult(f"Added to the question {asked}: {', '.join(names)}.", hint)


def lead(workspace: Workspace, typed: str) -> EditResult:
    """Add a lead in this room, from words such as `witness porter about keys`."""
    case, (word, _, name) = _case(workspace), typed.partition(" ")
    written = templates().leads[source := one_of(word, templates().leads, "lead")].as_written()
    if source == "witness":
        whom, *topic = _ABOUT.split(name.strip(), maxsplit=1)
        if (subject := targets.named(workspace, whom)).kind != "npc":
            raise Refusal("Name an NPC who is here, as in `lead witness porter about keys`.")
        written["person"], name = subject.model.person, "".join(topic)
    if source != "prisoner":
        written["room"] = workspace.here
    written["name"] = name.strip().removeprefix("=").strip() or written["name"]
    key = free_key(written["name"], case.leads, source)
    workspace.node_at(("case", "leads"))[key] = written
    return EditResult(
        f"Added the lead {key}.",
        f"`fact {key} ...` says what it proves, and `show lead {key}` lists what you can change.",
    )


def way(workspace: Workspace, typed: str, name: str) -> EditResult:
    """Give a lead a task, or it or a step a last resort, from words such as `keys task`."""
    which, _, word = typed.rpartition(" ")
    if not which:
        raise Refusal("That takes a lead and a kind of way, as in `way keys task`.")
    kind = one_of(word, ("task", "resort"), "way")
    subject = _lead(workspace, which, *["step"] * (kind == "resort"))
    model, node = subject.model, workspace.node_at(subject.path)
    if kind == "resort":
        if model.last_resort:
            raise Refusal(f"It has one already. `show {subject.name} resort` shows it.")
        node["last-resort"] = written = templates().resort.as_written()
        shown = f"{subject.name} resort"
    else:
        node.setdefault("tasks", []).append(written := templates().task.as_written())
        shown = f"{subject.name} task {len(model.tasks) + 1}"
    written["name"] = name or written["name"]
    risk = f" Until it has a `way {which} resort`, it can be lost." * ("last-resort" not in node)
    return EditResult(
        f"Gave {subject.title} the {kind} '{written['name']}'.",
        f"`show {shown}` lists what you can change.{risk}",
    )


def fact(workspace: Workspace, typed: str) -> EditResult:
    """Add to what a lead proves, from words such as `keys rules out sal given cellar`."""
    if not (found := _FACT.fullmatch(fold(typed))):
        raise Refusal("That is `fact <lead> fits <key>`, or `fact <lead> rules out <key>`.")
    subject = _lead(workspace, found[1])
    written = {to_key(found[2]): to_key(found[3])}
    workspace.add(
        (*subject.path, "facts"), written | ({"given": to_key(found[4])} if found[4] else {})
    )
    return EditResult(
        f"Gave {subject.title} its fact {len(subject.model.facts) + 1}.",
        "`area check` says what the leads still leave open.",
    )


def _case(workspace: Workspace) -> Case:
    if not workspace.area.case:
        raise Refusal("There is no case to add it to. `case new` opens one.")
    return workspace.area.case


def _lead(workspace: Workspace, typed: str, *or_kinds: str) -> Subject:
    _case(workspace)
    subject = targets.story(workspace, f"lead {typed}") or targets.story(workspace, typed)
    if not (subject and subject.kind in ("lead", *or_kinds)):
        raise Refusal(f"There is no lead called '{typed}'. `case` lists them.")
    return subject
