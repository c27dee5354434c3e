"""One round, from the declared orders to the bell."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from game.combat.street_angels.actions import (
    bonds,
    conditions,
    group_moves,
    holds,
    medicine,
    movement,
    other_skills,
    props,
    weapon_handling,
)
from game.combat.street_angels.actions.attacks import attack
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import DEFENDING, LEAVING, Action, Order, OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.numbers import ranged
from game.combat.street_angels.numbers.legality import bar, means_bar, own_bar, target_bar
from game.combat.street_angels.phases.declarations import declare, free_hands
from game.combat.street_angels.phases.initiative import roll_initiative, turns
from game.combat.street_angels.phases.upkeep import end_round

type SimpleAction = Callable[[Round, str, Order], None]

LAPSES = {Bar.TARGET_OUT: "too-late", Bar.CROWDED: "crowded"}
# What a turn of events can do to a technique, and leave a plain blow possible.
SPOILT = (Bar.STANCE, Bar.NO_WEAPON, Bar.NO_ROOM, Bar.TARGET_UNARMED, Bar.NO_PROP, Bar.NOT_SET_UP)


def play(round: Round) -> None:
    """Play one round: declarations, Initiative, each fighter's action in turn, and upkeep."""
    if round.fight.heading:
        round.fight = round.fight.but(heading=None)
    declare(round)
    roll_initiative(round)
    for group in turns(round):
        round.moment = group
        # Those who tie act as they stood before any of them struck.
        before, tied_up = round.fight, set(round.tied_up)
        for name in group:
            if before[name].active and name not in round.acted:
                _act(round, before, name, name in tied_up)
    end_round(round)


def _act(round: Round, before: Fight, name: str, tied_up: bool) -> None:
    order = round.order(name)
    if order.action is Action.WAIT or order.action in DEFENDING:
        return
    round.acted.add(name)
    conditions.close_openings(round, before[name])
    barred = own_bar(round.book, before, before[name], order)
    if barred or (tied_up and order.action in (Action.ATTACK, Action.WIELD)):
        if barred is not Bar.NOT_HELD and order.action not in LEAVING:
            round.emit("foiled", name)
    elif order.action is Action.ATTACK:
        _attack(round, before, name, order)
    elif not round[name].active:
        return
    elif order.action is Action.ESCAPE and (before[name].held or round[name].held):
        holds.escape(round, before, name)
    elif order.action is Action.ESCAPE:
        bonds.escape(round, name)
    elif order.action is Action.STAND:
        movement.try_to_stand(round, name)
    elif rule := _simple_rule(order.action):
        barred = bar(round.book, round.fight, round[name], order)
        if not barred:
            rule(round, name, order)
        elif barred is not Bar.ALREADY_NEAR:
            round.emit("foiled", name)
        elif order.action is Action.CLOSE and (order.targets[0], name) not in round.closed:
            # The foe has come up by running at somebody else.
            round.emit("reached", name, against=order.targets[0])


def _simple_rule(action: Action) -> SimpleAction | None:
    """Return the function that carries out an action, if it needs only to be legal and called."""
    match action:
        case Action.CLOSE:
            return movement.close
        case Action.DIVE:
            return movement.dive
        case Action.AIM:
            return movement.aim
        case Action.WIELD:
            return weapon_handling.wield
        case Action.STOW:
            return weapon_handling.stow
        case Action.DROP:
            return weapon_handling.drop
        case Action.LOAD:
            return weapon_handling.load
        case Action.RESCUE:
            return group_moves.rescue
        case Action.CALL:
            return group_moves.call
        case Action.AID:
            return medicine.aid
        case Action.OPERATE:
            return medicine.operate
        case Action.TRY:
            return other_skills.try_obstacle
        case Action.CHECK:
            return other_skills.check
        case Action.ATTACK | Action.ESCAPE | Action.STAND:
            return None  # `_act` has these.
        case Action.DEFEND | Action.COUNTER | Action.GUARD:
            return None  # They work when an attack comes.
        case Action.BACK_OFF | Action.DISENGAGE | Action.CHASE:
            return None  # `chases.break_off` has these, at the end of the round.
        case Action.WAIT | Action.YIELD:
            return None
        case _:
            assert_never(action)


def _attack(round: Round, before: Fight, name: str, order: Order) -> None:
    """Attack whoever can still be attacked."""
    if name in round.shut_out:
        return
    order = _retargeted(round, before, name, order)
    if not (let_through := props.through_doorway(round, name, order)):
        round.emit("crowded", name, against=order.targets[0])
        return
    order = let_through
    use, first = weapon_use.attempt(round.book, before, before[name], order), order.targets[0]
    unable = means_bar(round.book, before, use)
    bars = {foe: unable or _target_bar(round, before, use, foe) for foe in order.targets}
    if use.technique.ranged and not unable and _beaten_to_it(round, before, use):
        round.emit("foiled", name, against=first)
    elif targets := [foe for foe, barred in bars.items() if not barred]:
        free_hands(round, name, order)
        attack(round, before, use, targets)
        if order.running and _can_close(round, name) and not round[first].fleeing:
            movement.close(round, name, order)
    elif barred := bars[first]:
        _make_do(round, before, use, barred)


def _retargeted(round: Round, before: Fight, name: str, order: Order) -> Order:
    """Turn an Angel's attack on the next foe within reach, if all its targets are out."""
    fighter = round[name]
    if fighter.npc or order.manner or not (round.book.house.retargeting and fighter.active):
        return order
    for target in order.targets:
        if round[target].active:
            return order
    foe = round.fight.present_foe(fighter)
    if not foe or not before[foe.name].active:
        return order
    if weapon_use.is_ranged(round.book, before, before[name], order):
        round.change(name, foe=foe.name)
    elif fighter.distance(foe):
        return order
    else:
        group_moves.engage(round, name, foe.name)
    technique = round.book.techniques.get(order.technique or "")
    keeps = technique and technique.targets.least == 1 and not technique.needs_hold
    return replace(order, technique=order.technique if keeps else None, targets=(foe.name,))


def _make_do(round: Round, before: Fight, use: weapon_use.Attempt, barred: Bar) -> None:
    """If events have spoilt the technique, just hit. If the target is far off, go after them."""
    name, order = use.user.name, use.order
    if barred in SPOILT and (plainer := _plainer(round, before, use)):
        if barred is Bar.NO_ROOM:
            round.emit("pressed", name)
        _attack(round, before, name, plainer)
    elif barred is Bar.TOO_FAR and order.manner is OrderKind.HOLD:
        round.emit("waited", name)
    elif barred is Bar.TOO_FAR and _can_close(round, name):
        movement.close(round, name, order)
    else:
        round.emit(LAPSES.get(barred, "foiled"), name, against=order.targets[0])


def _can_close(round: Round, name: str) -> bool:
    free = not own_bar(round.book, round.fight, round[name], Order(Action.CLOSE))
    return free and not round.fight.captive(round[name])


def _plainer(round: Round, before: Fight, use: weapon_use.Attempt) -> Order | None:
    """The plain attack in place of this one, and then one with bare hands."""
    order, bare = use.order, weapon_use.bare_key(round.book, before, use.user)
    plain = Order(Action.ATTACK, None, order.targets[:1], order.luck, order.offhand)
    plain = replace(plain, all_luck=order.all_luck)
    if use.key == bare and not order.aim:
        return None
    return plain if order.technique or order.aim else replace(plain, technique=bare)


def _beaten_to_it(round: Round, before: Fight, use: weapon_use.Attempt) -> bool:
    """Shooting or throwing out of a melee needs the Initiative over those in it."""
    mine = round.initiative[use.user.name]
    return any(round.initiative.get(one.name, 0) >= mine for one in ranged.in_the_way(before, use))


def _target_bar(round: Round, before: Fight, use: weapon_use.Attempt, foe: str) -> Bar | None:
    """Return why the attack cannot reach this foe, allowing for what a tie has done.

    A tie lets a blow through from someone already beaten or seized, but never a hold.
    """
    if round[foe].status is not before[foe].status:
        return Bar.TARGET_OUT
    if use.technique.holds and round[foe].active and not holds.can_seize(round, use.user.name, foe):
        return Bar.TARGET_HELD
    return target_bar(round.book, before, use, before[foe])
