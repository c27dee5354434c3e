"""One round, from the declared orders to the bell."""

from dataclasses import replace

from game.rulebook.moves import Tactics
from game.ruleset import Status
from game.street_angels import conditions, holds, injury
from game.street_angels.attacks import attack
from game.street_angels.initiative import roll_initiative, turns
from game.street_angels.legality import Bar, bar, keeps_hold, target_bar
from game.street_angels.ratings import stand_check, technique_of
from game.street_angels.round import Round
from game.street_angels.state import Action, Fight, Fighter, Order


def play(round: Round) -> None:
    for fighter in round.fight.active:
        _declare(round, fighter.name)
    roll_initiative(round)
    for group in turns(round):
        # Those who tie act as they stood before any of them struck.
        before, tied_up = round.fight, set(round.tied_up)
        for name in group:
            if before[name].active:
                _act(round, before, name, name in tied_up)
    for step in (_rise, injury.choke, _break_off, _lose_heart, _idle, conditions.wear_off):
        for fighter in round.fight.active:
            step(round, fighter.name)
    round.fight = replace(round.fight, round=round.fight.round + 1)


def _declare(round: Round, name: str) -> None:
    fighter, order = round[name], round.order(name)
    if order.action is Action.YIELD:
        injury.put_out(round, name, Status.YIELDED)
        return
    _free_hands(round, name, order)
    if round.fight.captive(fighter):
        round.holders.add(name)
    if not order.targets:
        return
    foe = order.targets[0]
    if foe != fighter.foe or not fighter.closed_in:
        latest = max(other.closed_in for other in round.fight.fighters.values())
        round.change(name, foe=foe, closed_in=latest + 1)
    round.change(name, last_technique=order.technique)


def _free_hands(round: Round, name: str, order: Order) -> None:
    """Let go of a hold that the order has no use for, even one won earlier in this round."""
    captive = round.fight.captive(round[name])
    if captive and not keeps_hold(round.book, round[name], order, captive):
        holds.let_go(round, name)


def _act(round: Round, before: Fight, name: str, tied_up: bool) -> None:
    order = round.order(name)
    if order.action in (Action.WAIT, Action.DEFEND):
        return
    conditions.close_openings(round, before[name])
    barred = bar(round.book, before, before[name], replace(order, targets=()))
    if barred or (tied_up and order.action is Action.ATTACK):
        if barred is not Bar.NOT_HELD and order.action is not Action.DISENGAGE:
            round.emit("foiled", name)
    elif order.action is Action.ATTACK:
        _attack(round, before, name, order)
    elif not round[name].active:
        return
    elif order.action is Action.ESCAPE:
        holds.escape(round, before, name)
    elif order.action is Action.STAND:
        _try_to_stand(round, name)


def _attack(round: Round, before: Fight, name: str, order: Order) -> None:
    """Attack whoever can still be attacked. If a fall has spoilt the technique, just hit."""
    bars = {foe: _target_bar(round, before, name, order, foe) for foe in order.targets}
    first = order.targets[0]
    if targets := [foe for foe, barred in bars.items() if not barred]:
        _free_hands(round, name, order)
        attack(round, before, name, order, targets)
    elif bars[first] is Bar.STANCE and order.technique:
        _attack(round, before, name, replace(order, technique=None, targets=(first,)))
    else:
        lapses = {Bar.TARGET_OUT: "too-late", Bar.CROWDED: "crowded"}
        round.emit(lapses.get(bars[first] or Bar.STANCE, "foiled"), name, against=first)


def _target_bar(round: Round, before: Fight, name: str, order: Order, foe: str) -> Bar | None:
    """A tie lets a blow through from someone already beaten or seized, but never a hold."""
    if not round[foe].active:
        return Bar.TARGET_OUT
    technique = round.book.techniques[technique_of(round.book, before[name], order)]
    if technique.holds and not holds.can_seize(round, name, foe):
        return Bar.TARGET_HELD
    return target_bar(round.book, before, before[name], order, before[foe])


def _try_to_stand(round: Round, name: str) -> None:
    opposed = any(name in round.order(foe.name).targets for foe in round.fight.active)
    check = stand_check(round.book, round[name], round.hits_taken[name])
    if not opposed or round.test(name, "stand", check).passed:
        round.rising.add(name)
    else:
        round.emit("stayed-down", name)


def _rise(round: Round, name: str) -> None:
    """Someone who has just turned a pin on its maker stays down with it."""
    captive = round.fight.captive(round[name])
    just_won = captive and captive.held and captive.held.since == round.fight.round
    if name in round.rising and not round[name].held and not just_won:
        round.change(name, prone=False)
        round.emit("stood", name)


def _break_off(round: Round, name: str) -> None:
    if round.order(name).action is not Action.DISENGAGE:
        return
    if round[name].prone or round[name].held:
        round.emit("cornered", name)
    else:
        injury.put_out(round, name, Status.DISENGAGED)


def _lose_heart(round: Round, name: str) -> None:
    fighter = round[name]
    if round.fight.foes(fighter) and _gives_up(round, fighter, round.book.tactics[fighter.tactics]):
        injury.put_out(round, name, Status.YIELDED)


def _gives_up(round: Round, fighter: Fighter, tactics: Tactics) -> bool:
    grip, patience = fighter.held, tactics.yields_held
    if grip and patience is not None and round.fight.round - grip.since >= patience:
        return True
    return fighter.hp <= fighter.sheet.max_hp(round.book) * tactics.yields_at


def _idle(round: Round, name: str) -> None:
    """Note those who let the round go by, so that nobody's order passes without a word."""
    action, captive = round.order(name).action, round.fight.captive(round[name])
    if not round.fight.foes(round[name]):
        return
    if action is Action.DEFEND and not round.defences[name] and not round[name].held:
        round.emit("guarded", name)
    elif action is Action.WAIT and captive and captive.held:
        round.emit("holding", name, against=captive.name, hold=captive.held.key)
    elif action is Action.WAIT and not (
        round.hits_taken[name] or round[name].held or name in round.holders
    ):
        round.emit("waited", name)
