"""Saving one step of a fight, with all that it changes outside the fight."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.combat.protocol import CRIMINALS, Event, FightView
from world.combat import seats
from world.combat.outcome import Departure
from world.combat.seats import Seats
from world.records import fights
from world.records.character_state import CharacterState, CombatPreferences

if TYPE_CHECKING:
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

type States = Mapping[Fighter, CharacterState]


@dataclass(frozen=True, slots=True)
class FightUpdate:
    """One change to a fight, such as a round or a fighter joining.

    `inputs` is how a scenario writes it. `roster` has those who leave by it too.
    """

    inputs: Mapping[str, Any]
    fight: object
    events: Sequence[Event]
    roster: Seats
    states: States = field(default_factory=dict)
    preferences: Mapping[int, CombatPreferences] = field(default_factory=dict)
    # Where a chase has taken the fight.
    room: Room | None = None

    @property
    def is_round(self) -> bool:
        return "orders" in self.inputs


def save(combat: CombatHandler, step: FightUpdate) -> tuple[FightView, dict[str, Departure]]:
    """Store a step, and return the fight as it stands and those who have left it, by name."""
    rules, kind, room = combat.rules, combat.kind, step.room or combat.room
    view = rules.view(step.fight)
    seats.note_weapons(step.roster, step.events)
    departures = _departures(combat, step, view)
    staying = {name: seat for name, seat in step.roster.items() if name not in departures}
    states = {**step.states, **{one.fighter: kind.state_after(one) for one in departures.values()}}
    holdings = kind.holdings(combat.view, view, step.roster, room, rules.book)
    snapshot = fights.FightSnapshot(
        rules.dump(step.fight),
        seats.dump(staying),
        room.id,
        view.over,
        changed(states),
        holdings,
        step.preferences,
        has_moved=room is not combat.room,
        seized=_seized(combat.view, view) if holdings else (),
        had_orders=seats.have_orders(combat.stored_seats),
    )
    fights.add_step(
        combat.record.pk, step.inputs, step.events, snapshot, seats.players(step.roster)
    )
    take(states)
    return view, departures


def changed(states: States) -> dict[int, CharacterState]:
    """Return the states that differ from those in memory, by id."""
    return {one.id: state for one, state in states.items() if state != one.body.state}


def take(states: States) -> None:
    """Sync memory with what has just been saved."""
    for fighter, state in states.items():
        fighter.body.state = state


def _seized(before: FightView, after: FightView) -> list[int]:
    """Return the ids of the things that criminals had before the step, and have lost."""

    def theirs(fight: FightView) -> set[int]:
        criminals = (one for one in fight.fighters.values() if one.side == CRIMINALS)
        return {thing.id for one in criminals for thing in one.gear}

    return sorted(theirs(before) - theirs(after))


def _departures(combat: CombatHandler, step: FightUpdate, view: FightView) -> dict[str, Departure]:
    over, rules = view.over, combat.rules
    out = {n: one.fighter for n, one in step.roster.items() if over or not view.fighters[n].in_play}
    if not out:
        return {}
    players = seats.players(step.roster)
    idle = {name for name, seat in step.roster.items() if not seat.has_fought}
    earners = {pk: name for pk, name in players.items() if name not in idle} or players
    challenges = {pk: rules.challenge(step.fight, name) for pk, name in earners.items()}
    book, pk = rules.book, combat.record.pk
    is_critical = any(step.roster[name].fighter.body.sheet.critical for name in earners.values())
    return {
        name: Departure(
            one,
            view.fighters[name],
            view,
            book,
            one.body.state,
            challenges,
            pk,
            idle,
            step.roster[name].met_a_weapon,
            is_critical,
        )
        for name, one in out.items()
    }
