"""The end of a round: what comes of it, what time does, and who has had enough."""

from game.combat.points_decision import on_points
from game.combat.protocol import Status
from game.combat.street_angels.actions import (
    chases,
    conditions,
    group_moves,
    injury,
    luck,
    movement,
    surprise,
)
from game.combat.street_angels.model.orders import DEFENDING, Action
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.numbers.legality import bar, tell_of
from game.combat.street_angels.phases import objectives
from game.rulebook.sections.tactics import Tactics


def end_round(round: Round) -> None:
    """Play the end of a round: rising, chokes, leaving, bleeding, yielding and arrivals."""
    for fighter in round.fight.active:
        if fighter.name in round.rising:
            movement.rise(round, fighter.name)
    for fighter in round.fight.active:
        if fighter.held:
            injury.choke(round, fighter.name)
    chases.break_off(round)
    for fighter in round.fight.fighters.values():
        if fighter.bleeding_since is not None and (fighter.active or fighter.senseless):
            injury.bleed(round, fighter)
    for step in (_lose_heart, _idle, _settle):
        for fighter in round.fight.active:
            step(round, round[fighter.name])
    for fighter in round.fight.fighters.values():
        if not fighter.active:
            injury.try_to_wake(round, fighter)
            group_moves.arrive(round, fighter)
    luck.report_kept(round)
    objectives.keep_count(round)
    if round.fight.round == round.fight.arena.rounds:
        _decide(round)
        objectives.conclude(round)
    round.fight = round.fight.but(round=round.fight.round + 1)


def _lose_heart(round: Round, fighter: Fighter) -> None:
    if _gives_up(round, fighter, round.book.tactics[fighter.tactics]) and round.fight.foes(fighter):
        injury.put_out(round, fighter.name, Status.YIELDED)


def _gives_up(round: Round, fighter: Fighter, tactics: Tactics) -> bool:
    grip, patience = fighter.held, tactics.yields_held
    if grip and patience is not None and round.fight.round - grip.since >= patience:
        return True
    return fighter.down_to(round.book, tactics.yields_at)


def _idle(round: Round, fighter: Fighter) -> None:
    """Note those who let the round go by, so that nobody's order passes without a word."""
    name, order = fighter.name, round.order(fighter.name)
    if name in round.acted or name in round.unaware or not round.fight.foes(fighter):
        return
    captive = round.fight.captive(fighter)
    busy = round.hits_taken[name] or fighter.held or name in round.holders
    tested = round.defences[name] or name in round.past_guarding
    if tested and order.friend and not fighter.prone:
        # A blow that was meant for the guard says nothing of the friend.
        tested = any(one["event"] == "shielded" and one["who"] == name for one in round.events)
    if order.action in DEFENDING and not (tested or fighter.held):
        if order.friend:
            round.emit("watched-over", name, against=order.friend)
        elif not (fighter.threat or fighter.role == "ward"):
            round.emit("guarded", name)
    elif order.action is Action.WAIT and captive and captive.held:
        round.emit("holding", name, against=captive.name, hold=captive.held.key)
    elif order.action is Action.WAIT and name in round.initiative and not busy:
        round.emit("waited", name)


def _settle(round: Round, fighter: Fighter) -> None:
    """Forget what held for this round only, and give away what comes in the next."""
    name, order = fighter.name, round.order(fighter.name)
    surprise.study(round, fighter)
    conditions.wear_off(round, name)
    if fighter.running or fighter.distracted or fighter.intent or fighter.aiming_at:
        aiming_at = fighter.aiming_at if order.action is Action.AIM else None
        round.change(
            name,
            running=False,
            distracted=False,
            aiming_at=aiming_at,
            intent=None,
            threat=None,
            shows="",
        )
    if order.next and (tell := tell_of(round.book, order.next)):
        if bar(round.book, round.fight, round[name], order.next):
            return
        round.change(name, intent=order.next)
        conditions.afflict(round, name, tell, None)


def _decide(round: Round) -> None:
    fight, book = round.fight, round.book
    everyone = fight.fighters.values()
    fates = on_points((one.side, one.status, one.hp, one.sheet.max_hp(book)) for one in everyone)
    for one in (one for one in fight.active if one.side in fates):
        injury.put_out(round, one.name, fates[one.side])
