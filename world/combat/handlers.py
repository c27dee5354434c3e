"""Making and finding CombatHandlers, the scripts that run fights."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from evennia.scripts.models import ScriptDB
from evennia.utils.utils import class_from_module

from game.combat.protocol import Entrant
from game.combat.registry import DEFAULT
from game.scenarios.schema import written_room
from world.combat import seats, steps
from world.combat.kinds import FightKind
from world.combat.seats import Seat
from world.internals import tables
from world.records import fights, rulebooks
from world.runtime import transactions

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

TYPECLASS = "typeclasses.combat.handler.CombatHandler"


def begin(
    room: Room,
    kind: FightKind,
    lineup: Mapping[Fighter, Entrant],
    ruleset: str = DEFAULT,
    book_id: int | None = None,
) -> CombatHandler:
    """Store a new fight and start its handler, under the live rule book unless another is named."""
    book_id = book_id or rulebooks.live_version()
    rules, entrants = rulebooks.rules_of(ruleset, book_id), list(lineup.values())
    roster = {entrant.name: Seat(fighter) for fighter, entrant in lineup.items()}
    states = {fighter: fighter.body.up() for fighter in lineup}
    arena, floor = kind.opening_arena(room, lineup), kind.floor(room)
    fight = rules.begin(entrants, arena, floor)
    state = rules.dump(fight)
    snapshot = fights.FightSnapshot(
        state, seats.dump(roster), room.id, states=steps.changed(states)
    )
    setting = written_room(arena, floor)
    with transactions.manager.unsynced(not snapshot.states):
        record = fights.begin(
            rules, book_id, kind.key, setting, entrants, snapshot, seats.players(roster)
        )
        steps.take(states)
        handler: CombatHandler = tables.create_bare_script(
            class_from_module(TYPECLASS), "combat", room
        )
    handler.opening_sheets = {one.name: one.sheet for one in entrants}
    handler.load(record, room, fight, roster, ())
    return handler


def running() -> list[CombatHandler]:
    """Return the handler of every fight that is going on, oldest first."""
    found = ScriptDB.objects.filter(db_typeclass_path=TYPECLASS)
    return sorted(found, key=lambda combat: combat.record.pk)
