"""Our own package, `Angels.Fight`. It tells a fighter no more than the game's words do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, NamedTuple

from game.character.sheet import BRUISED, FINISHED, HURT, UNHURT
from game.combat.protocol import AnyRuleSet, Event, FighterView, FightView, Intent, Move, Status
from game.text.matching import spoken
from game.text.refusal import Refusal
from server.gmcp.panels import Json, Panel
from world.combat import crew_orders, deadlines
from world.combat.briefing import conditions_seen
from world.runtime import clock

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

# Another's Hit Points are not known, so each word for their wounds stands for a share of them.
HEALTH = {UNHURT: 100, BRUISED: 75, HURT: 45, FINISHED: 15}


def as_seen(fighter: FighterView) -> Json:
    """Return what anyone who is watching can tell of a fighter."""
    senseless = fighter.status in (Status.UNCONSCIOUS, Status.DEAD)
    return {
        "name": fighter.name,
        "side": fighter.side,
        "status": fighter.status.value,
        "wounds": fighter.state,
        "health": 0 if senseless else HEALTH[fighter.state],
    }


class FightSeen(NamedTuple):
    """The inputs of the `State` and `Moves` panels. `fight` is the rule set's own state."""

    number: int
    rules: AnyRuleSet
    view: FightView
    fight: object
    last_round: Sequence[Event]
    you: str
    target: str


def _fight_seen(session: ServerSession) -> FightSeen | None:
    if not ((angel := session.puppet) and (combat := angel.combat)):
        return None
    return FightSeen(
        combat.record.pk,
        combat.rules,
        combat.view,
        combat.fight,
        combat.last_round,
        combat.name_of(angel),
        session.feed.target,
    )


def _intent(intent: Intent | None) -> Json | None:
    if not intent:
        return None
    return {
        "target": intent.target,
        "threat": intent.threat and spoken(intent.threat),
        "text": intent.text,
        "answers": intent.answers,
    }


def _state(seen: FightSeen) -> Json:
    intents, objective = seen.rules.intents(seen.fight, seen.you), seen.view.objective
    by_name = {one.who: one for one in intents}
    fighters = [
        as_seen(one)
        | {
            "conditions": conditions_seen(one, intents, seen.rules),
            "wields": [thing.name() for thing in one.gear.hands],
            "foe": one.foe,
            "distance": one.distance,
            "intent": _intent(by_name.get(one.name)),
        }
        for one in seen.view.fighters.values()
        if one.status is not Status.WAITING
    ]
    return {
        "number": seen.number,
        "ruleset": seen.rules.name,
        "round": seen.view.round,
        "you": seen.you,
        "fighters": fighters,
        "initiative": seen.rules.narration.turn_order(seen.last_round),
        "props": list(map(asdict, seen.view.props)),
        "objective": asdict(objective) if objective else None,
    }


def _pace(session: ServerSession) -> tuple[Json, float | None] | None:
    """Return who the round is waiting for, and the time at which it is due."""
    if not ((angel := session.puppet) and (combat := angel.combat)):
        return None
    seat, paused = combat.seats[combat.name_of(angel)], deadlines.is_paused(combat)
    waiting = {
        "round": combat.view.round,
        "waiting": list(deadlines.awaited(combat)),
        "order": seat.order,
        "friends": crew_orders.seen_by(combat, angel),
        "auto": seat.auto,
        "paused": paused,
    }
    return waiting, None if paused else deadlines.due(combat)


def _clock(pace: tuple[Json, float | None]) -> Json:
    """Add the seconds left as it is sent, since a client's clock need not agree with ours."""
    waiting, due = pace
    return waiting | {"seconds": due and round(max(0, due - clock.now()), 1)}


def _moves(seen: FightSeen) -> Json:
    me, target = seen.view.fighters[seen.you], seen.target
    foes = [one.name for one in seen.view.active if one.side != me.side]
    if me.status is not Status.FIGHTING or not foes:
        return {"target": None, "moves": []}
    try:
        foe, moves = seen.rules.odds(seen.fight, me.name, target if target in foes else "")
    except Refusal:
        foe, moves = seen.rules.odds(seen.fight, me.name)
    return {"target": foe, "moves": list(map(_move, moves))}


def _move(move: Move) -> Json:
    return {
        "word": move.word,
        "command": move.order,
        "about": move.about,
        "also": move.summary,
        "chance": move.chance and round(move.chance, 3),
        "damage": move.damage and round(move.damage, 1),
        "risk": move.risk and round(move.risk, 1),
        "answers": move.answers,
        "prop": move.prop or None,
    }


PANELS = (
    Panel.cached("Angels.Fight.State", _fight_seen, _state),
    Panel.cached("Angels.Fight.Clock", _pace, _clock, shows_scene=True),
    Panel.cached("Angels.Fight.Moves", _fight_seen, _moves),
)
