"""An offensive manoeuvre against a defence, and what the winner's successes bring about."""

from typing import Any

from game.combat.bouts.orders import Order
from game.combat.protocol import Status
from game.combat.sccs import names as the
from game.combat.sccs import pools, spending
from game.combat.sccs.fighter import can_retreat, reach
from game.combat.sccs.passes import Pass
from game.combat.sccs.spending import Bill
from game.rulebook.sections.sccs import Disarming

WON = {the.GRAB: "gripped", the.THROW: "flung", the.SUBDUE: "wrenched", the.FEINT: "fooled"}
LOST = {the.EVADE: "evaded", the.ESCAPE: "slipped"}


def attempt(table: Pass, name: str, order: Order) -> None:
    """Roll an offensive manoeuvre against its defence, and carry out the result.

    The attacker wins a tie, if they have any success at all.
    """
    round, action, target = table.round, order.action, order.target
    about: dict[str, Any] = {"against": target, "technique": action}
    if the.uses_weapon(order) and reach(round.book, round[name]):
        about |= round[name].gear.hands[0].in_event()
    rolled = table.attack(name, order)
    feints = action == the.FEINT
    guard = None if feints else table.guard_of(target, name)
    theirs = table.defend(target, name, guard) if guard else 0
    mine = max(0, rolled.successes - table.cover[name])
    net = mine - theirs - table.cover[target] * (not feints)
    bought = spending.bill(round.book, round[name], round[target], order, net)
    works = bool(mine) and spending.tells(round.book, order, bought)
    if not feints:
        round.change(name, feint=0, distanced=False)
    round.change(name, focus=0)

    result = "hit" if works else "blocked" if mine and net < 0 else "miss"
    if ending := "botch" if rolled.botched else _ending(action, result, guard, short=bool(mine)):
        about["ending"] = ending
    about |= {"defence": guard.action} if guard else {}
    about |= {"options": list(order.options), "net": net}
    round.emit(
        "attack", name, **about, result=result, **_account(bought) if mine and net >= 0 else {}
    )
    if works:
        _carry_out(table, name, order, bought, net)
    elif rolled.botched:
        table.floor(name)
    if guard:
        _answer(table, target, name, guard, -net)


def struggle(table: Pass, name: str) -> None:
    """Roll an Escape from a holder who has done nothing else to them in this pass."""
    round, holder = table.round, table.round[name].held_by
    if guard := table.guard_of(name, holder):
        mine = table.defend(name, holder, guard) + table.cover[name]
        grip = table.roll(holder, "hold", pools.grip(round.book, round[holder]), against=name)
        if mine <= grip.successes:
            round.emit("struggled", name, against=holder)
        _answer(table, name, holder, guard, mine - grip.successes)


def _ending(action: str, result: str, guard: Order | None, short: bool) -> str | None:
    if result == "hit":
        return WON.get(action)
    if action == the.FEINT:
        return "unmoved"
    if result == "blocked":
        return LOST.get(guard.action) if guard else None
    return "short" if short else None


def _account(bought: Bill) -> dict[str, Any]:
    paid = {key: cost for key, cost in bought.paid.items() if cost}
    return {"paid": paid, "dropped": list(bought.dropped), "left": bought.left}


def _carry_out(table: Pass, name: str, order: Order, bought: Bill, net: int) -> None:
    round, book, target, paid = table.round, table.round.book, order.target, bought.paid
    before = round[target]
    blow = spending.blow(book, round[name], before, order, bought)
    if the.GET_INSIDE in paid:
        _turn_reach(table, name, target)
    disarming = the.extras(book, order.action).get(the.DISARM)
    if the.DISARM in paid and isinstance(disarming, Disarming):
        round.disarm(name, target, takes=net >= disarming.takes)
    if blow:
        table.wound(target, name, blow)
    if the.SACRIFICE in paid:
        table.floor(name)
    if not round[target].active:
        return
    if the.COUNTERSTRIKE in paid:
        round.change(target, stopped=True)
        round.emit("countered", name, against=target)
    if order.action == the.FEINT:
        round.change(name, feint=max(round[name].feint, spending.opening(book, bought)))
    elif order.action == the.THROW:
        _land(table, name, target, bought)
    elif order.action in (the.GRAB, the.SUBDUE):
        _tighten(table, name, order, bought)


def _grab(table: Pass, name: str, target: str) -> None:
    table.round.seize(name, target, the.GRABBED)
    table.round.change(target, called=False, shield=False)
    table.round.emit("held", name, against=target)


def _tighten(table: Pass, name: str, order: Order, bought: Bill) -> None:
    round, target = table.round, order.target
    if round[target].held_by != name:
        _grab(table, name, target)
    if order.action == the.SUBDUE and round[target].hold == the.GRABBED:
        round.change(target, hold=the.SUBDUED)
    calls = order.action == the.GRAB and the.CALLED in order.options
    if calls or the.CHANGE_HOLD in bought.paid:
        round.change(target, called=True)
        round.emit("called-hold", name, against=target)
    if the.HUMAN_SHIELD in bought.paid:
        round.change(target, shield=True)
        round.emit("shielded", name, against=target)


def _land(table: Pass, name: str, target: str, bought: Bill) -> None:
    round, book, paid = table.round, table.round.book, bought.paid
    called = round[target].called and the.KEEP_SUBDUE in paid
    round.let_go(target)
    round.free(target)
    round.change(target, prone=True, called=called, shield=False)
    if the.TAKEDOWN in paid:
        round.seize(name, target, the.TAKEN_DOWN)
        round.emit("followed", name, against=target)
    if the.KEEP_SUBDUE in paid:
        table.wound(target, name, spending.lock(book, round[name], called))
    if metres := spending.metres(book, bought):
        round.change(target, distanced=True)
        round.emit("thrown", target, against=name, amount=_tidy(metres))
        if round.fight.arena.friendly and metres >= book.sccs.throw.ring:
            round.put_out(target, Status.OUTPOINTED, how="ring-out")


def _answer(table: Pass, name: str, attacker: str, guard: Order, net: int) -> None:
    """Spend the successes of a defender who has won. Anyone who is able may retreat."""
    round, book = table.round, table.round.book
    if net > 0:
        bought = spending.bill(book, round[name], round[attacker], guard, net)
        if guard.action == the.ESCAPE:
            round.free(name)
            round.emit("escaped", name, against=attacker, net=net, **_account(bought))
        if the.GET_INSIDE in bought.paid:
            _turn_reach(table, name, attacker)
        if the.ESCAPE_AND_ATTACK in bought.paid:
            round.emit("struck-back", name, against=attacker)
            strike = Order(the.ATTACK, attacker)
            if blow := spending.blow(book, round[name], round[attacker], strike, bought):
                table.wound(attacker, name, blow)
        grabs = {the.BLOCK_AND_GRAB, the.REVERSE} & set(bought.paid)
        if (
            grabs
            and round[attacker].active
            and not (round[attacker].held_by or round[name].held_by)
        ):
            _grab(table, name, attacker)
    if the.RETREAT in guard.options and can_retreat(round[name]):
        _retreat(table, name, attacker)


def _retreat(table: Pass, name: str, attacker: str) -> None:
    round = table.round
    round.let_go(name)
    round.change(name, distanced=True, inside="")
    if round[attacker].inside == name:
        round.change(attacker, inside="")
    round.emit("retreated", name, against=attacker, amount=_tidy(round[name].quickness / 2))
    if not table.roll(
        name, "footing", pools.footing(round.book, round.fight, round[name])
    ).successes:
        table.floor(name)


def _turn_reach(table: Pass, name: str, foe: str) -> None:
    round = table.round
    if reach(round.book, round[name]) < reach(round.book, round[foe]):
        round.change(name, inside=foe)
        round.emit("got-inside", name, against=foe)
    else:
        round.change(foe, inside="")
        round.emit("restored", name, against=foe)


def _tidy(metres: float) -> float:
    """Round a distance, so that it reads as 2 and not 2.0."""
    return int(metres) if metres.is_integer() else round(metres, 1)
