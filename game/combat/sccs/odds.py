"""What an order promises, exactly, against a foe who attacks and keeps their present defence."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from game.combat.bouts.orders import Order, Rating
from game.combat.sccs import names as the
from game.combat.sccs import pools, spending
from game.combat.sccs.fighter import Bout, SccsFighter, armour
from game.combat.sccs.spending import Blow
from game.rulebook import RuleBook

NO_DICE = (1.0,)
# For tactics: how much of what an order takes from one's own defence is counted against it.
CAUTION = 0.5


def rate(book: RuleBook, fight: Bout, me: SccsFighter, order: Order, foe: SccsFighter) -> Rating:
    """Return the exact chance and worth of an order."""
    if order.action in the.OFFENCES:
        return _rate_offence(book, fight, me, order, foe)
    if order.action == the.CONCENTRATE:
        return Rating()
    if order.action == the.STAND:
        return Rating(value=-book.sccs.modifiers.prone * (me.floored and not me.kippup))
    return _rate_defence(book, fight, me, order, foe)


@lru_cache(maxsize=1024)
def _nets(mine: Sequence[float], theirs: Sequence[float]) -> dict[int, float]:
    """The chance of each net with which the attacker wins."""
    nets = defaultdict[int, float](float)
    for hits, p in list(enumerate(mine))[1:]:
        for stops, q in enumerate(theirs[: hits + 1]):
            nets[hits - stops] += p * q
    return nets


def _guard(
    book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter, order: Order
) -> Sequence[float]:
    """The successes of a defence against `foe`, by someone who has this order."""
    guard = me.stance if me.held_by not in ("", foe.name) else pools.stance(me, order)
    spare = me.pool - pools.attack_share(me, order)
    return pools.defence(book, fight, me, foe, guard, spare).spread if guard else NO_DICE


def _met(book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter) -> Sequence[float]:
    """The successes of the foe's defence, which is not so easy if a Kippup has come first."""
    attack = Order(the.ATTACK, me.name)
    as_is = _guard(book, fight, foe, me, attack)
    if not (me.prone and me.kippup):
        return as_is
    fails = pools.kippup(book, me).spread[0]
    risen = _guard(book, fight, foe, replace(me, prone=False), attack)
    return tuple(fails * p + (1 - fails) * q for p, q in zip(as_is, risen, strict=True))


def _rate_offence(
    book: RuleBook, fight: Bout, me: SccsFighter, order: Order, foe: SccsFighter
) -> Rating:
    """Rate an offensive manoeuvre. Its chance is of working with all that was asked of it."""
    extras = the.extras(book, order.action)
    wounds = cache(lambda blow: _mean_boxes(book, foe, blow) if blow else 0)
    primed = cache(lambda opening: _primed(book, fight, me, foe, opening))
    own = the.offence(book, order.action).worth * (order.action != the.GRAB or not foe.held_by)
    chance = damage = value = 0.0
    pool, feints = pools.offence(book, fight, me, foe, order), order.action == the.FEINT
    theirs = NO_DICE if feints else _met(book, fight, me, foe)
    entry, prices = (price(book, me, foe, order) for price in (spending.entry_cost, spending.costs))
    for net, p in _nets(pool.spread, theirs).items():
        bought = spending.spend(order, entry, prices, net)
        if not spending.tells(book, order, bought):
            continue
        boxes = wounds(spending.blow(book, me, foe, order, bought))
        worth = own + boxes + sum(extras[key].worth for key in bought.paid if key in extras)
        if feints and not me.feint:
            worth += primed(spending.opening(book, bought)) - primed(0)
        if fight.arena.friendly and spending.metres(book, bought) >= book.sccs.throw.ring:
            worth += foe.hp
        value += p * worth
        if not bought.dropped and bought.paid.get(the.DISTANCE, 0) == order.number(the.DISTANCE):
            chance, damage = chance + p, damage + p * boxes
    if the.POOL in order.options:
        value *= 1 - CAUTION * order.number(the.POOL) / (me.skill + me.pool)
    cost = sum((entry | prices).values()) + order.number(the.DISTANCE)
    summary = f"{pool.size} dice at {pool.target}" + f", costs {cost}" * bool(cost)
    if me.stopped:
        return Rating(0, summary="stopped by the counterstrike")
    return Rating(chance, damage / chance if chance else None, value, summary)


def _primed(book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter, opening: int) -> float:
    """The value of a plain attack through such an opening."""
    attack = Order(the.ATTACK, foe.name)
    return _rate_offence(book, fight, replace(me, feint=opening), attack, foe).value


def _mean_boxes(book: RuleBook, foe: SccsFighter, blow: Blow) -> float:
    worn = ("armour", armour(book, foe) * (not blow.through_armour))
    return sum(
        p * q * spending.boxes(book, blow.level - soaked // book.sccs.staging)
        for landing, p in enumerate(pools.fall(book, foe).spread if blow.is_a_fall else NO_DICE)
        for soaked, q in enumerate(
            pools.resistance(book, foe, blow.power, worn, ("landing", landing)).spread
        )
    )


def _rate_defence(
    book: RuleBook, fight: Bout, me: SccsFighter, order: Order, foe: SccsFighter
) -> Rating:
    """Rate a defence.

    Its chance is of not being hit, or of escaping, and of paying for what was asked.
    """
    attack = Order(the.ATTACK, me.name)
    theirs = pools.offence(book, fight, foe, me, attack).spread
    mine = _guard(book, fight, me, foe, order)
    if order.action == the.FULL_DEFENSE:
        mine = _together(mine, pools.full_defense(book, me).spread)
    cost = sum(spending.costs(book, me, foe, order).values())
    if cost or order.action == the.ESCAPE:
        wins = (n for n in range(len(mine)) if n >= max(1, cost))
        chance = sum(mine[n] * sum(theirs[: n - max(1, cost) + 1]) for n in wins)
    else:
        chance = 1 - sum(_nets(theirs, mine).values())
    held = order.action == the.ESCAPE
    summary = f"costs {cost}" * bool(cost)
    # An option that is dropped costs an Escape nothing, so one is always worth asking for.
    return Rating(chance, None, held * bool(cost) * chance, summary)


def _together(one: Sequence[float], other: Sequence[float]) -> tuple[float, ...]:
    sums = [0.0] * (len(one) + len(other) - 1)
    for n, p in enumerate(one):
        for m, q in enumerate(other):
            sums[n + m] += p * q
    return tuple(sums)
