"""Who is in an incident's fight, and in what role: the same for sizing it and for staging it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.combat.protocol import ANGELS, CRIMINALS, Entrant, Role
from game.combat.roles import roles_for
from game.rulebook import RuleBook
from game.text.matching import unused_name
from world.areas.gangs import Member, Rank
from world.areas.incident_schema import Incident
from world.areas.npc_schema import Person
from world.city.incidents.cast import cast
from world.city.incidents.catalogue import shipped_catalogue
from world.combat import objectives

VICTIM_STATS = {"strength": 4, "coordination": 5, "health": 6, "intellect": 5}


@dataclass(frozen=True, slots=True)
class Recruit:
    """One criminal of a squad. They have a `name` and a `role` once they are cast."""

    member: Member
    gang: str
    rank: Rank = "soldier"
    is_rival: bool = False
    name: str = ""
    role: Role | None = None


type Squad = Sequence[Recruit]


def victim(kind: Incident) -> Person:
    written = kind.victim.model_dump(include={"name", "pronouns", "description"})
    return Person.model_validate(written | {"stats": VICTIM_STATS, "tactics": objectives.VICTIM})


def has_ward(book: RuleBook, kind: Incident) -> bool:
    """Return whether the victim is caught up in the fight."""
    return kind.victim.threatened or "ward" in _roles(book, kind)


def criminals(book: RuleBook, kind: Incident, squad: Squad) -> list[Recruit]:
    """Return the squad with names, and with its last as the runner or reserve that is called for.

    The first never has such a role, so a criminal on their own has only to be beaten.
    """
    cast = [replace(one, name=name) for one, name in zip(squad, _names(squad), strict=True)]
    roles = sorted(_roles(book, kind) - {"ward"})
    if not cast or len(roles) >= len(cast):
        return cast
    for place, role in enumerate(roles, 1):
        cast[-place] = replace(cast[-place], role=role)
    last = max(place for place, one in enumerate(cast) if one.role != "reserve")
    member = cast[last].member
    habits = (*shipped_catalogue().habits.get(kind.fought_for or "", ()), *member.habits)
    cast[last] = replace(cast[last], member=member.model_copy(update={"habits": habits}))
    return cast


def entrants(
    book: RuleBook, kind: Incident, squad: Squad, angels: Sequence[Entrant]
) -> list[Entrant]:
    """Return everyone who would be in the fight, unhurt."""
    cast = criminals(book, kind, squad)
    everyone = [*(one.member.entrant(book, one.name, CRIMINALS, one.role) for one in cast), *angels]
    if not has_ward(book, kind):
        return everyone
    name = unused_name(kind.victim.name, (one.name for one in everyone))
    return [*everyone, objectives.as_ward(victim(kind).entrant(book, name, ANGELS))]


def _roles(book: RuleBook, kind: Incident) -> set[Role]:
    objective = book.objectives.get(kind.fought_for or "")
    return roles_for(objective) if objective else set()


def _names(squad: Squad) -> list[str]:
    """Return the names of a squad's members.

    A named leader's company are named too. Any others go by type, numbered if alike.
    """
    names = [one.name or one.member.name for one in squad]
    if squad and squad[0].name:
        dice = Random("/".join(names))
        spare = {key: dice.sample(some, len(some)) for key, some in cast().extras.items()}
        for place, one in enumerate(squad):
            if not one.name and names[place][0].islower() and spare[one.member.pronouns]:
                names[place] = f"{spare[one.member.pronouns].pop()} the {names[place]}"
    total, seen, found = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        found.append(f"{name} {seen[name]}" if total[name] > 1 else name)
    return found
