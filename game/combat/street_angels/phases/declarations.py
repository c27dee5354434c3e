"""The start of a round: orders become what will really be tried, and everyone takes their place."""

from dataclasses import replace

from game.combat.protocol import Status
from game.combat.street_angels.actions import (
    answers,
    chases,
    group_moves,
    holds,
    injury,
    luck,
    surprise,
)
from game.combat.street_angels.actions.conditions import confront, trigger_traits
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import DEFENDING, LEAVING, WAIT, Action, Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.numbers import ranged
from game.combat.street_angels.numbers.checks import skill_check
from game.combat.street_angels.numbers.legality import bar, bound_to, keeps_hold, wimps_out
from game.rulebook.builtin_keys import PRIEST_FEET
from game.rulebook.fields import Cover


def declare(round: Round) -> None:
    """Play the start of a round: final orders, ambushes, places and manoeuvres."""
    for fighter in round.fight.active:
        if fighter.in_from_round == round.fight.round and round.fight.foes(fighter):
            trigger_traits(round, fighter.name, "fight-begins")
        confront(round, fighter)
        answers.drop_feint(round, fighter)
        round.orders[fighter.name] = _final_order(round, round[fighter.name])
    chases.stop_running(round)
    surprise.resolve_surprise(round)
    round.guards = [one for one in round.fight.fighters if round.order(one).action is Action.GUARD]
    for fighter in round.fight.active:
        _take_place(round, fighter.name)
    for fighter in round.fight.active:
        if fighter.gear.hands:
            _look_away(round, fighter)
        if round.fight.arena.poor_footing:
            _find_footing(round, fighter)
    for fighter in round.fight.active:
        manoeuvres = round.order(fighter.name).manoeuvring or fighter.policies.manoeuvre
        if manoeuvres and fighter.name not in round.unaware:
            group_moves.manoeuvre(round, fighter.name)


def _final_order(round: Round, fighter: Fighter) -> Order:
    """Return the order that a fighter will in fact try.

    What was announced binds, and so do a rescuer, a lost nerve and the fighter's policies.
    """
    book, fight, order = round.book, round.fight, round.order(fighter.name)
    if order.action is Action.YIELD:
        return order
    if intent := bound_to(book, fight, fighter):
        order = replace(intent, next=order.next, manoeuvring=order.manoeuvring)
    elif (way_out := wimps_out(book, fight, fighter)) and way_out.action is not order.action:
        round.emit("wimpy", fighter.name)
        return way_out
    if order.action in DEFENDING and fighter.afflictions and bar(book, fight, fighter, order):
        return WAIT
    if order.action is Action.ATTACK and fighter.spends(book, "attack"):
        order = replace(order, luck=True)
    return group_moves.turned_on_rescuer(round, fighter, order) if fighter.afflictions else order


def _take_place(round: Round, name: str) -> None:
    fighter, order = round[name], round.order(name)
    if order.action is Action.YIELD:
        injury.put_out(round, name, Status.YIELDED)
        return
    if round.fight.captive(fighter):
        free_hands(round, name, order)
        if round.fight.captive(fighter):
            round.holders.add(name)
    if _is_running(round, fighter, order):
        round.change(name, running=True)
    if order.action is Action.ATTACK:
        _square_up(round, fighter, order)
        return
    defended = fighter.defended + 1 if order.action in DEFENDING else 0
    if defended != fighter.defended or fighter.repeated:
        round.change(name, defended=defended, repeated=0)
    if order.targets:
        round.change(name, foe=order.targets[0], closed_in=0)


def _is_running(round: Round, fighter: Fighter, order: Order) -> bool:
    """Whether the order has them running.

    Someone who is slipping out of a melee has not yet broken into a run.
    """
    if order.action in LEAVING:
        return all(map(fighter.distance, round.fight.foes(fighter)))
    return order.running or order.action in (Action.CLOSE, Action.CHASE)


def _square_up(round: Round, fighter: Fighter, order: Order) -> None:
    name, foe = fighter.name, order.targets[0]
    repeated = fighter.repeated + 1 if order.technique == fighter.last_technique else 1
    round.change(name, last_technique=order.technique, repeated=repeated, defended=0)
    if weapon_use.is_ranged(round.book, round.fight, fighter, order):
        round.change(name, foe=foe, closed_in=0)
        return
    group_moves.engage(round, name, foe)
    if fighter.cover is not Cover.NONE and not fighter.distance(round[foe]):
        round.change(name, cover=Cover.NONE)


def _look_away(round: Round, fighter: Fighter) -> None:
    """Mark as distracted someone who shoots past a foe who is fighting them."""
    order = round.order(fighter.name)
    if order.action is Action.ATTACK:
        use = weapon_use.attempt(round.book, round.fight, fighter, order)
        if use.technique.ranged and ranged.in_the_way(round.fight, use):
            round.change(fighter.name, distracted=True)


def free_hands(round: Round, name: str, order: Order) -> None:
    """Let go of a hold that the order has no use for, even one won earlier in this round."""
    if not keeps_hold(round.book, round.fight, round[name], order):
        holds.let_go(round, name)


def _find_footing(round: Round, fighter: Fighter) -> None:
    """Roll Priest Feet, each round until it is passed. It then holds for the place."""
    if fighter.sheet.trained(PRIEST_FEET) and not fighter.sure_footed:
        check = skill_check(round.book, round.fight, fighter, PRIEST_FEET)
        if luck.attempt(round, fighter.name, "footing", check):
            round.change(fighter.name, sure_footed=True)
            round.emit("steadied", fighter.name)
