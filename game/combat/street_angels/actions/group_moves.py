"""More than two in a fight: manoeuvring, guarding, rescuing and calling for help."""

from dataclasses import replace

from game.combat.protocol import Status
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.conditions import afflict
from game.combat.street_angels.actions.holds import let_go
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers.contests import footwork_check
from game.combat.street_angels.numbers.legality import bar, own_bar, reserves
from game.rulebook.builtin_keys import CALLED_OUT


def manoeuvre(round: Round, name: str) -> None:
    """Roll the free contest that, if won, leaves one attacker in the way of the rest."""
    if len(round.fight.opponents(name)) < 2:
        return
    book, fight, fighter, order = round.book, round.fight, round[name], round.order(name)
    attackers = [one for one in fight.pressing(fighter) if name in round.order(one.name).targets]
    if len(attackers) < 2 or fight.arena.cramped or len(order.targets) > 1:
        return
    if own_bar(book, fight, fighter, Order(Action.CLOSE)) or fight.captive(fighter):
        return
    front = next((one for one in attackers if one.name in order.targets), attackers[0])
    mine, theirs = footwork_check(book, fight, fighter), footwork_check(book, fight, front)
    if luck.contest(round, "manoeuvre", name, mine, front.name, theirs) <= 0:
        round.emit("surrounded", name)
        return
    round.emit("manoeuvred", name, against=front.name)
    for one in attackers:
        if one is not front:
            round.shut_out.add(one.name)
            round.change(one.name, closed_in=0)


def shield(round: Round, target: str, blow: Attempt) -> str:
    """Return who takes an attack: its target, or a friend who is guarding them and able to."""
    if not round.guards:
        return target
    if blow.counter or blow.ambush or round[target].held or blow.disarms(round.book):
        return target
    for name in round.guards:
        guard, order = round[name], round.order(name)
        if (
            order.action is Action.GUARD
            and order.friend == target
            and not (guard.prone or bar(round.book, round.fight, guard, order))
            and blow.user.stance(guard) in blow.technique.stances
        ):
            round.emit("shielded", name, against=target)
            return name
    return target


def rescue(round: Round, name: str, order: Order) -> None:
    """Win a contest against a friend's attacker, who must then fight the rescuer instead."""
    assert order.friend
    book, fight, friend = round.book, round.fight, round[order.friend]
    foe = fight.assailant(friend)
    assert foe
    mine, theirs = footwork_check(book, fight, round[name]), footwork_check(book, fight, foe)
    if luck.contest(round, "rescue", name, mine, foe.name, theirs) <= 0:
        round.emit("rebuffed", name, against=foe.name)
        return
    round.emit("rescued", name, against=foe.name, friend=friend.name)
    let_go(round, foe.name)
    afflict(round, foe.name, CALLED_OUT, name)
    engage(round, foe.name, name)
    engage(round, name, foe.name)
    round.orders[foe.name] = turned_on_rescuer(round, round[foe.name], round.order(foe.name))


def turned_on_rescuer(round: Round, fighter: Fighter, order: Order) -> Order:
    """Return the order, with its attack aimed at any rescuer who has called them out."""
    rescuers = [one.by for one in fighter.afflictions if one.key == CALLED_OUT and one.by]
    if order.action is Action.ATTACK and rescuers and round[rescuers[-1]].active:
        return replace(order, targets=(rescuers[-1],)) if len(order.targets) == 1 else order
    return order


def engage(round: Round, name: str, foe: str) -> None:
    """Take the next free place around a foe."""
    round.fight = round.fight.engaged(name, foe)


def call(round: Round, name: str, order: Order) -> None:
    """Call the side's reserves, who arrive some rounds later."""
    round.emit("called", name)
    for one in reserves(round.fight, round[name]):
        round.change(one.name, in_from_round=round.fight.round + round.book.chase.help_takes)


def arrive(round: Round, fighter: Fighter) -> None:
    """Bring in a reserve who is due, if there is someone left to help."""
    due = fighter.status is Status.WAITING and fighter.in_from_round == round.fight.round + 1
    if due and (friends := round.fight.friends(fighter)):
        round.change(fighter.name, status=Status.FIGHTING, spot=friends[0].spot)
        round.emit("arrived", fighter.name)
