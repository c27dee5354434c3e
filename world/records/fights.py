"""Storing a fight, one transaction to a step, and writing it out as a scenario."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from django.db import connection, transaction
from pydantic_core import from_json, to_json

from game.combat.protocol import AnyRuleSet, Entrant, Event
from game.rulebook import shipped
from game.rulebook.book import as_of
from game.scenarios import files as scenario_files
from game.scenarios.schema import written
from game.tuning import diff
from world.records import character_state, evidence, items, rulebooks, sql
from world.records.character_state import CharacterState, CombatPreferences
from world.records.models import FightRecord, Participant
from world.runtime import clock, transactions

FORMAT = 4

_BEGIN = """INSERT INTO records_fightrecord (
    setting, fighters, state, seats, began,
    format, ruleset, book_id, seed, stakes, room_id, "over", kept_since, paused_until
) VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s) RETURNING id"""
_ADD_STEP = "INSERT INTO records_fightstep (fight_id, inputs, events) VALUES (%s, %s, %s)"
# Those who were there before, or have come back, have their rows already.
_ADD_PLAYER = """INSERT INTO records_participant (fight_id, character_id, name) VALUES (%s, %s, %s)
    ON CONFLICT DO NOTHING"""
_UPDATE = """UPDATE records_fightrecord
    SET state = %s, seats = %s, "over" = %s, room_id = %s, kept_since = %s WHERE id = %s"""
# To set a column, even to what it was, is to write each index of it again.
_CARRY_ON = "UPDATE records_fightrecord SET state = %s, seats = %s WHERE id = %s"
_ADD_ORDER = """INSERT INTO records_waitingorder (fight_id, fighter_id, text) VALUES (%s, %s, %s)
    ON CONFLICT (fighter_id) DO UPDATE SET fight_id = excluded.fight_id, text = excluded.text"""
_CLEAR_ORDERS = "DELETE FROM records_waitingorder WHERE fight_id = %s"
_RESEAT = "UPDATE records_fightrecord SET seats = %s WHERE id = %s"

# The name in the fight of each player's character, by id.
type Players = Mapping[int, str]


@dataclass(frozen=True, slots=True)
class FightSnapshot:
    """A fight as it stands after a step, and all that the step changes outside it.

    `states` are those of anyone whom it has just taken or let go, `holdings` whatever has changed
    hands, and `preferences` anyone's new ones. Each is by the fighter's id.
    """

    # As JSON text.
    state: str
    seats: Mapping[str, Any]
    room_id: int
    over: bool = False
    states: Mapping[int, CharacterState] = field(default_factory=dict)
    holdings: items.Holdings = field(default_factory=dict)
    preferences: Mapping[int, CombatPreferences] = field(default_factory=dict)
    has_moved: bool = False
    # Of the holdings, the ids of what has just left a criminal's keeping.
    seized: Sequence[int] = ()
    # Whether any order was waiting for the step.
    had_orders: bool = False


@transaction.atomic
def begin(
    rules: AnyRuleSet,
    book_id: int,
    kind: str,
    setting: Mapping[str, Any],
    entrants: Sequence[Entrant],
    snapshot: FightSnapshot,
    players: Players,
) -> FightRecord:
    """Store a new fight with its players, and return its record."""
    _save_character_states(snapshot)
    record = FightRecord(
        format=FORMAT,
        ruleset=rules.name,
        book_id=book_id,
        seed=new_seed(),
        stakes=kind,
        room_id=snapshot.room_id,
        setting=setting,
        fighters=[written(entrant) for entrant in entrants],
        state=from_json(snapshot.state),
        seats=snapshot.seats,
        began=datetime.fromtimestamp(clock.now(), UTC),
        kept_since=clock.now(),
    )
    ((record.pk,),) = sql.run(
        _BEGIN,
        *(_json(setting), _json(record.fighters), snapshot.state, _json(record.seats)),
        connection.ops.adapt_datetimefield_value(record.began),
        *(FORMAT, record.ruleset, book_id, record.seed, kind, record.room_id),
        *(record.over, record.kept_since, record.paused_until),
    )
    _save_players(record.pk, players)
    return record


def add_step(
    fight_id: int,
    inputs: Mapping[str, Any],
    events: Sequence[Event],
    snapshot: FightSnapshot,
    players: Players,
) -> None:
    """Store a step and all that it changes, whole or not at all.

    Most steps are a few statements that nothing but an outage can stop, and so need no savepoint.
    Nor do they wait for the disk: after a power cut, the same orders meet the same dice.
    """
    step, record = (fight_id, _json(inputs), _json(events)), _record(fight_id, snapshot)
    is_plain = not (
        "joins" in inputs or snapshot.holdings or snapshot.preferences or snapshot.states
    )
    with transactions.manager.unsynced() if is_plain else transaction.atomic():
        sql.run(_ADD_STEP, *step)
        if snapshot.had_orders:
            sql.run(_CLEAR_ORDERS, fight_id)
        if "joins" in inputs:
            _save_players(fight_id, players)
        if snapshot.holdings:
            items.save(snapshot.holdings, players)
            evidence.mark(snapshot.seized)
        for fighter_id, preferences in snapshot.preferences.items():
            character_state.save_preferences(fighter_id, preferences)
        _save_character_states(snapshot)
        if snapshot.over or snapshot.has_moved:
            sql.run(_UPDATE, *record)
        else:
            sql.run(_CARRY_ON, *record[:2], fight_id)


def save_seats(fight_id: int, seats: Mapping[str, Any], had_orders: bool) -> None:
    with transactions.manager.unsynced():
        sql.run(_RESEAT, _json(seats), fight_id)
        if had_orders:
            sql.run(_CLEAR_ORDERS, fight_id)


def save_order(fight_id: int, fighter_id: int, order: str) -> None:
    """Store an order that waits for its round.

    One that a power cut took would only be asked for again, so the game does not wait for the disk.
    """
    with transactions.manager.unsynced():
        sql.run(_ADD_ORDER, fight_id, fighter_id, order)


def seats_of(record: FightRecord) -> dict[str, Any]:
    """Return its stored seats, with the orders that were given since."""
    orders = dict(record.waiting.values_list("fighter_id", "text"))
    return {
        name: seat | {"order": orders.get(seat["fighter"], seat["order"])}
        for name, seat in record.seats.items()
    }


def _record(fight_id: int, snapshot: FightSnapshot) -> tuple[object, ...]:
    seats = _json(snapshot.seats)
    return snapshot.state, seats, snapshot.over, snapshot.room_id, clock.now(), fight_id


def abandon(fight_id: int) -> None:
    """End a fight without its rules. Its fighters keep the states that they came in with."""
    FightRecord.objects.filter(pk=fight_id).update(over=True, seats={}, kept_since=clock.now())


def pause(fight_id: int, until: float) -> None:
    FightRecord.objects.filter(pk=fight_id).update(paused_until=until)


def new_seed() -> int:
    """Return a seed that cannot be guessed, since whoever knows it knows every roll to come."""
    return secrets.randbits(62)


def rules_of(record: FightRecord) -> AnyRuleSet:
    """Return the rule set of a fight, with the rule book that it began under."""
    return rulebooks.rules_of(record.ruleset, record.book_id)


def players_called(fight_id: int, names: Sequence[str]) -> list[int]:
    """Return the ids of the characters who had these names in a fight."""
    rows = Participant.objects.filter(fight_id=fight_id, name__in=names)
    return list(rows.values_list("character_id", flat=True))


def last_round(record: FightRecord) -> list[Event]:
    """Return the events of the latest round, or none before the first."""
    step = record.steps.filter(inputs__has_key="orders").last()
    return list(step.events) if step else []


def as_scenario(record: FightRecord, unsaved: Sequence[Mapping[str, Any]] | None = None) -> str:
    """Return every input of the fight as YAML. Played again, it gives the events of the steps.

    After a fault it ends with the inputs that were `unsaved`, and expects nothing.
    """
    changes = diff.between(as_of(shipped().format), rules_of(record).book)
    return scenario_files.dumped(scenario_of(record, unsaved) | {"rules": changes})


def scenario_of(
    record: FightRecord, unsaved: Sequence[Mapping[str, Any]] | None = None
) -> dict[str, object]:
    """Return the same as plain values, without its changes to the rules: it needs its own book."""
    rules = rules_of(record)
    scenario = {
        "format": shipped().format,
        "ruleset": record.ruleset,
        "seed": record.seed,
        "rules": {},
        "room": record.setting,
        "fighters": record.fighters,
        "rounds": [*record.steps.values_list("inputs", flat=True), *(unsaved or ())],
    }
    if unsaved is None:
        scenario["expect"] = rules.report(rules.load(record.state))
    return scenario


def _save_players(fight_id: int, players: Players) -> None:
    for character_id, name in players.items():
        sql.run(_ADD_PLAYER, fight_id, character_id, name)


def _json(value: object) -> str:
    return to_json(value).decode()


def _save_character_states(snapshot: FightSnapshot) -> None:
    for fighter_id, state in snapshot.states.items():
        character_state.save(fighter_id, state)
