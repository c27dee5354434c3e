"""Which fights have an objective, and who is in them for its sake. Nothing here needs a game."""

from collections.abc import Iterable
from dataclasses import replace

from game.combat.arena import Arena
from game.combat.protocol import Entrant, FightView, ObjectiveView, Verdict
from game.combat.roles import roles_for
from game.rulebook import RuleBook

# The tactics of a ward.
VICTIM = "victim"


def fitted(book: RuleBook, arena: Arena, entrants: Iterable[Entrant]) -> Arena:
    """Return the arena, without its objective if whoever that is about is absent."""
    kind = book.objectives.get(arena.objective or "")
    if kind and roles_for(kind) <= {one.role for one in entrants}:
        return arena
    return arena.model_copy(update={"objective": None})


def as_ward(entrant: Entrant) -> Entrant:
    """Return someone as they are when caught up in a fight, which they take no part in."""
    return replace(entrant, role="ward", tactics=VICTIM, habits=())


def quoted(objective: ObjectiveView) -> str:
    """Return the task as the end of a sentence, with how far it got."""
    task = objective.task[:1].lower() + objective.task[1:].removesuffix(".")
    return f"{task} ({objective.progress})." if objective.progress else f"{task}."


def verdict(fight: FightView) -> Verdict | None:
    """Return how the fight's objective stands, if it has one."""
    return fight.objective.verdict if fight.objective else None
