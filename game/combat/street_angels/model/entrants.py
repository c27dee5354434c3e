"""Turning those who come to a fight into its fighters."""

from collections.abc import Sequence

from game.character.healing import dies_at
from game.combat.arena import Arena
from game.combat.protocol import Entrant, Status
from game.combat.street_angels.model.parts import Affliction
from game.combat.street_angels.model.state import Fight, Fighter
from game.documents.schema import Problem, require
from game.rulebook import RuleBook, builtin_keys
from game.rulebook.cross_checks import check_habits
from game.rulebook.fields import BANDS, Cover

GIVEN = (
    builtin_keys.PRONE,
    builtin_keys.UNCONSCIOUS,
    builtin_keys.BLEEDING,
    builtin_keys.DYING,
    builtin_keys.HIDDEN,
    builtin_keys.IN_COVER,
)


def admit(book: RuleBook, entrant: Entrant) -> None:
    """Raise a Problem if an entrant's tactics, conditions, vitals or policies are not valid."""
    full, least = entrant.sheet.max_hp(book), dies_at(book, entrant.sheet) + 1
    least = min(least, book.shock.fists_stop_at)
    require(entrant.tactics, book.tactics, "tactics", "tactics")
    for index, key in enumerate(entrant.conditions):
        require(key, [*book.conditions, *GIVEN], "condition", "conditions", index)
    if not least <= entrant.vitals.hp <= full:
        raise Problem(f"hp: should be from {least} to {full}", "hp")
    if not 0 <= entrant.vitals.luck <= book.luck.cap:
        raise Problem(f"luck: should be from 0 to {book.luck.cap}", "luck")
    entrant.policies.check(book)
    check_habits(book, entrant.habits, "habits")


def line_up(book: RuleBook, entrants: Sequence[Entrant], arena: Arena) -> dict[str, Fighter]:
    """Return the fighters that a fight begins with, by name.

    The first side stands at one end of the range, and any other at the far end.
    """
    far = BANDS.index(arena.range)
    present = {one.side for one in entrants if one.role != "reserve"}
    return {
        one.name: _fighter(
            book,
            one,
            arena,
            round=1,
            spot=0 if one.side == entrants[0].side else far,
            waits=one.role == "reserve" and one.side in present,
        )
        for one in entrants
    }


def newcomer(book: RuleBook, fight: Fight, entrant: Entrant) -> Fighter:
    """Return a fighter who joins late, beside whichever friend is furthest from the enemy."""
    foes = [one for one in fight.active if one.side != entrant.side]
    friends = [one for one in fight.active if one.side == entrant.side]
    spot = foes[0].spot + BANDS.index(fight.arena.range) if foes else 0
    if friends:
        spot = max(friends, key=lambda one: min(map(one.distance, foes), default=0)).spot
    return _fighter(book, entrant, fight.arena, fight.round, spot, waits=False)


def _fighter(
    book: RuleBook, entrant: Entrant, arena: Arena, round: int, spot: int, waits: bool
) -> Fighter:
    vitals, given = entrant.vitals, entrant.conditions
    out = builtin_keys.UNCONSCIOUS in given or vitals.hp <= book.shock.unconscious_at
    cover = Cover.PARTIAL if arena.cover is Cover.NONE else arena.cover
    return Fighter(
        entrant.name,
        entrant.side,
        entrant.sheet,
        entrant.pronouns,
        entrant.tactics,
        vitals.hp,
        vitals.luck,
        status=Status.UNCONSCIOUS if out else Status.WAITING if waits else Status.FIGHTING,
        prone=out or builtin_keys.PRONE in given,
        afflictions=tuple(
            Affliction(key, None, round, round) for key in given if key in book.conditions
        ),
        out_in_round=round - 1 if out else 0,
        gear=entrant.gear,
        policies=entrant.policies,
        role=entrant.role,
        npc=entrant.npc,
        habits=entrant.habits,
        in_from_round=0 if waits else round,
        spot=spot,
        cover=cover if builtin_keys.IN_COVER in given else Cover.NONE,
        hidden=builtin_keys.HIDDEN in given,
        wounds=vitals.wounds,
        bleeding_since=round - 1 if vitals.bleeding or builtin_keys.BLEEDING in given else None,
        dying=vitals.dying or builtin_keys.DYING in given,
        treated=vitals.treated,
        studied=vitals.studied,
        came_with=0 if out else vitals.hp,
        brought=entrant.gear,
    )
