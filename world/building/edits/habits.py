"""Giving an NPC habits of their own, and putting those in order."""

import re

from game.combat.habit_checks import orders_of
from game.rulebook.sections.tactics import Habit
from game.text.english import choices
from game.text.matching import fold, spoken
from game.text.refusal import Refusal
from world.areas import fight_checks
from world.areas.schema import Document
from world.building.edits import set_value, settable, targets
from world.building.edits.targets import Subject
from world.building.edits.workspace import PERSON, EditResult, Workspace

EXAMPLE = "habit thug wild swing; when hurt; every 2"

# It runs to the end of the line, since prose may have semicolons of its own.
_SHOWS = re.compile(r";\s*(?=shows\b)", re.IGNORECASE)


def add(workspace: Workspace, typed: str) -> EditResult:
    """Add to an NPC's habits, from words such as `thug wild swing; when hurt; every 2`."""
    head, *shows = _SHOWS.split(typed, maxsplit=1)
    first, *clauses = head.split(";")
    npc, order = _npc_and_order(workspace, first)
    habit: Document = {"do": order}
    for clause in filter(None, map(str.strip, (*clauses, *shows))):
        habit |= _setting(workspace, clause)
    person = workspace.area.everyone[npc.model.person]
    tried = person.model_copy(update={"habits": (Habit(do=order, feint=habit.get("feint", "")),)})
    trial = fight_checks.rehearsal(workspace.book, tried, workspace.area.everyone.values())
    for slip in filter(None, map(trial.slip, orders_of(tried.habits[0]).values())):
        raise Refusal(f"{slip} Write the order as a player would type it, as in `{EXAMPLE}`.")
    workspace.add((*npc.path, PERSON, "habits"), habit)
    name = f"{npc.name}'s habit {len(person.habits) + 1}"
    return EditResult(
        f"Gave {npc.title} a habit: {order}.", f"`show {name}` lists what you can change."
    )


def reorder(workspace: Workspace, subject: Subject, to: str) -> EditResult:
    """Move one of an NPC's habits to another's number. The first that fits is followed."""
    habits, number = workspace.node_at(subject.path[:-1]), to.rpartition(" ")[2]
    if number not in map(str, range(1, len(habits) + 1)):
        raise Refusal(f"A habit moves to another's number, from 1 to {len(habits)}.")
    habits.insert(int(number) - 1, habits.pop(subject.path[-1]))
    return EditResult(f"Made {subject.title} their habit {number}.")


def _npc_and_order(workspace: Workspace, typed: str) -> tuple[Subject, str]:
    if "=" in typed:
        who, _, order = (part.strip() for part in typed.partition("="))
        tried = [(targets.named(workspace, who), order.split())]
    else:
        tried = list(targets.prefix_matches(workspace, typed.split()))
    for subject, words in tried:
        if subject.kind == "npc" and words:
            return subject, " ".join(words)
    raise Refusal(f"A habit needs one NPC who is here, and then an order, as in `{EXAMPLE}`.")


def _setting(workspace: Workspace, clause: str) -> Document:
    """Return one key of a habit with its value, from words such as `from round 3`."""
    known = {one.name: one for one in settable.of_habits()}
    words = clause.split()
    for count in (2, 1):
        setting = known.get(spoken(fold(" ".join(words[:count]))))
        if setting and (value := " ".join(words[count:]).removeprefix("=").strip()):
            return {str(setting.path[-1]): set_value.parse_value(workspace, setting, value)}
    raise Refusal(f"'{clause}' is not a setting and its value. A habit has {choices(known)}.")
