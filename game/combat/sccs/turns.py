"""A round: Initiative, its passes, and each fighter's turn in one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.combat.bouts.orders import WAIT, Order
from game.combat.bouts.round import Round
from game.combat.sccs import exchanges, pools
from game.combat.sccs import names as the
from game.combat.sccs.fighter import SccsFighter, shielded
from game.combat.sccs.passes import Pass
from game.rulebook.sections.core import Roll

INITIATIVE = Roll(count=1, sides=pools.SIDES)
SIMPLE_ACTIONS = 2


def play(round: Round[SccsFighter], now: Callable[[str], Order]) -> None:
    """Play one round, pass by pass.

    `now` gives someone's order as things stand. In a further pass they carry it out again.
    """
    scores = {
        one.name: round.initiative(one.name, INITIATIVE, [("Reaction", one.reaction)])
        for one in sorted(round.fight.active, key=lambda one: -one.reaction)
    }
    names = sorted(scores, key=lambda name: -scores[name])
    table, each = Pass(round, Counter()), round.book.sccs.extra_action
    for name in names:
        _declare(table, name)
    for gone in range(0, max(scores.values()), each):
        acting = [name for name in names if scores[name] > gone]
        for name in acting:
            if round.begins_turn(name) and not round[name].held_by:
                _act(table, name, now(name), again=bool(gone))
        for name in acting:
            if round.begins_turn(name) and round[name].held_by:
                exchanges.struggle(table, name)
        table = Pass(round, table.cover)


def _declare(table: Pass, name: str) -> None:
    """Put up a fighter's defence, before anyone acts."""
    round, order = table.round, table.round.order(name)
    if named := order if order.action in the.STANCES else order.then:
        round.change(name, stance=replace(named, then=None))
    if order.action == the.FULL_DEFENSE and round.begins_turn(name):
        round.change(name, focus=0)
        pool = pools.full_defense(round.book, round[name])
        table.cover[name] = table.roll(name, the.FULL_DEFENSE, pool).successes
        round.emit("covered", name, amount=table.cover[name])


def _act(table: Pass, name: str, order: Order, again: bool) -> None:
    round, me = table.round, table.round[name]
    foe, captive = round.fight.present_foe(me), round.fight.captive(me)
    if order.action == the.FULL_DEFENSE and again and foe and not shielded(round.fight, me, foe):
        order = Order(the.ATTACK, foe.name)
    if me.stopped and order.action in (*the.OFFENCES, the.CONCENTRATE):
        round.change(name, stopped=False, focus=0)
        round.emit("stopped", name)
        return
    if order.action in the.OFFENCES:
        _go_for(table, name, order)
        return
    focus = round.book.sccs.concentrate
    gained = focus.each * (SIMPLE_ACTIONS - bool(order.then))
    if order.action == the.CONCENTRATE:
        round.change(name, focus=min(focus.most, me.focus + gained))
        round.emit("concentrated", name, amount=round[name].focus)
    elif order.action == the.STAND:
        round.change(name, prone=False)
        round.emit("stood", name)
    elif order == WAIT and captive:
        round.emit("holding", name, against=captive.name)
    elif order == WAIT:
        round.emit("waited", name)
    elif order.action in the.STANCES and name not in table.defended:
        round.emit("guarded", name)
    round.change(name, stopped=False, focus=round[name].focus * (order.action == the.CONCENTRATE))


def _go_for(table: Pass, name: str, order: Order) -> None:
    round, me = table.round, table.round[name]
    if round[order.target].held_by != name:
        round.let_go(name)
    if (
        me.prone
        and me.kippup
        and table.roll(name, "kippup", pools.kippup(round.book, me)).successes
    ):
        round.change(name, prone=False)
        round.emit("kippup", name)
    exchanges.attempt(table, name, order)
