"""Which fights have an objective, and who is in them for its sake. Nothing here needs a game."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.combat.arena import Arena
from game.combat.protocol import Entrant, FightView, ObjectiveView, Role, Verdict
from game.rulebook import RuleBook
from game.rulebook.sections.house import ObjectiveKind

# The tactics of a ward.
VICTIM = "victim"
# Whom a fight must have, for each thing that an objective can count.
_ROLES: Mapping[str, Role] = {
    "ward-hit": "ward",
    "ward-works": "ward",
    "runner-away": "runner",
    "called": "reserve",
}


def roles_for(kind: ObjectiveKind) -> set[Role]:
    """Return the roles without which the objective means nothing."""
    return {_ROLES[mark] for mark in (*kind.needs, *kind.allows) if mark in _ROLES}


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
