"""Whom a fight must have, for its objective to mean anything."""

from collections.abc import Mapping

from game.combat.protocol import Role
from game.rulebook.sections.house import ObjectiveKind

# For each thing that an objective can count.
_ROLES: Mapping[str, Role] = {
    "ward-hit": "ward",
    "ward-works": "ward",
    "runner-away": "runner",
    "called": "reserve",
}


def roles_for(kind: ObjectiveKind) -> set[Role]:
    """Return the roles without which the objective means nothing."""
    return {_ROLES[mark] for mark in (*kind.needs, *kind.allows) if mark in _ROLES}
