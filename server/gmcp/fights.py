"""Our own package, `Angels.Fight`. It tells a fighter no more than the game's words do."""

from typing import Any

from game.character.sheet import BRUISED, FINISHED, HURT, UNHURT
from game.combat.protocol import FighterView, Move, Status
from game.text.refusal import Refusal
from server.gmcp.panels import Panel
from world.combat import deadlines
from world.runtime import clock

# Another's Hit Points are not known, so each word for their wounds stands for a share of them.
HEALTH = {UNHURT: 100, BRUISED: 75, HURT: 45, FINISHED: 15}


def as_seen(fighter: FighterView) -> dict[str, Any]:
    senseless = fighter.status in (Status.UNCONSCIOUS, Status.DEAD)
    return {
        "name": fighter.name,
        "side": fighter.side,
        "status": fighter.status.value,
        "wounds": fighter.state,
        "health": 0 if senseless else HEALTH[fighter.state],
    }


def _combat(session: Any) -> Any:
    return session.puppet and session.puppet.combat


def _state(session: Any) -> Any:
    if not (combat := _combat(session)):
        return None
    fighters = [
        as_seen(one)
        | {
            "conditions": one.conditions,
            "wields": [thing.name() for thing in one.gear.hands],
            "foe": one.foe,
            "distance": one.distance,
        }
        for one in combat.view.fighters.values()
        if one.status is not Status.WAITING
    ]
    return {
        "number": combat.record.pk,
        "ruleset": combat.rules.name,
        "round": combat.view.round,
        "you": combat.name_of(session.puppet),
        "fighters": fighters,
        "initiative": combat.rules.narration.turn_order(combat.last_round),
    }


def _pace(session: Any) -> Any:
    if not (combat := _combat(session)):
        return None
    seat, paused = combat.seats[combat.name_of(session.puppet)], deadlines.is_paused(combat)
    return {
        "round": combat.view.round,
        "waiting": list(deadlines.awaited(combat)),
        "order": seat.order,
        "auto": seat.auto,
        "paused": paused,
        "due": None if paused else deadlines.due(combat),
    }


def _clock(session: Any) -> Any:
    """A client's clock need not agree with ours, so it is told how long and not when."""
    if not (pace := _pace(session)):
        return None
    due = pace.pop("due")
    return pace | {"seconds": due and round(max(0, due - clock.now()), 1)}


def _moves(session: Any) -> Any:
    if not (combat := _combat(session)):
        return None
    me, target = combat.view_of(session.puppet), session.feed.target
    foes = [one.name for one in combat.view.active if one.side != me.side]
    if me.status is not Status.FIGHTING or not foes:
        return {"target": None, "moves": []}
    try:
        foe, moves = combat.rules.odds(combat.fight, me.name, target if target in foes else "")
    except Refusal:
        foe, moves = combat.rules.odds(combat.fight, me.name)
    return {"target": foe, "moves": list(map(_move, moves))}


def _move(move: Move) -> dict[str, Any]:
    return {
        "word": move.word,
        "command": move.order,
        "about": move.about,
        "also": move.summary,
        "chance": move.chance and round(move.chance, 3),
        "damage": move.damage and round(move.damage, 1),
    }


def _step(session: Any) -> object:
    combat = _combat(session)
    return combat and (combat.record.pk, combat.view, combat.fight, session.feed.target)


PANELS = (
    Panel("Angels.Fight.State", _state, _step),
    Panel("Angels.Fight.Clock", _clock, _pace),
    Panel("Angels.Fight.Moves", _moves, _step),
)
