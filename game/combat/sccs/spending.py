"""What net successes buy: options first, in the order named, then distance, then a worse wound."""

from dataclasses import dataclass, field

from game.combat.bouts.orders import Order
from game.combat.sccs import names as the
from game.combat.sccs.fighter import LEVELS, SccsFighter, gap, has_blade
from game.rulebook import RuleBook


@dataclass(frozen=True, slots=True)
class Bill:
    """What a manoeuvre's net successes bought.

    `paid` has the cost of each thing bought. Nothing `works` whose own cost was not met.
    """

    works: bool
    left: int = 0
    paid: dict[str, int] = field(default_factory=dict)
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Blow:
    """A blow before it is resisted. `level` counts from 1, for Light."""

    power: int
    level: int
    physical: bool = False
    through_armour: bool = False
    is_a_fall: bool = False


def costs(book: RuleBook, me: SccsFighter, foe: SccsFighter, order: Order) -> dict[str, int]:
    """Return the cost of each of an order's options, less any that is useless on this foe."""
    extras, apart = the.extras(book, order.action), gap(book, me, foe)
    each = {key: extras[key].cost for key in order.options if key in extras}
    if the.GET_INSIDE in each:
        each[the.GET_INSIDE] -= apart
    if order.action == the.ATTACK:
        attack, kicks = book.sccs.attack, the.KICK in each
        if the.COUNTERSTRIKE in each:
            cost = each[the.COUNTERSTRIKE] + _added_power(me, order) + attack.kick_counter * kicks
            each[the.COUNTERSTRIKE] = max(cost, attack.least_counter)
        if the.DISARM in each:
            each[the.DISARM] = max(0, each[the.DISARM] + abs(apart) + attack.kick_disarm * kicks)
    return {key: cost for key, cost in each.items() if key != the.GET_INSIDE or apart < 0}


def entry_cost(book: RuleBook, me: SccsFighter, foe: SccsFighter, order: Order) -> dict[str, int]:
    """What it takes for the manoeuvre to work at all."""
    if order.action not in the.OFFENCES:
        return {}
    free = order.action == the.GRAB and foe.held_by == me.name
    own = {order.action: 0 if free else the.offence(book, order.action).cost}
    if the.GRAB_AND_THROW in order.options:
        own[the.GRAB_AND_THROW] = book.sccs.throw.grab_and_throw.cost
    return {key: cost for key, cost in own.items() if cost}


def spend(order: Order, entry: dict[str, int], prices: dict[str, int], net: int) -> Bill:
    """Spend net successes on the entry cost, the options and distance.

    An option that cannot be paid for is dropped, and the manoeuvre stands without it.
    """
    paid, left, dropped = dict(entry), net - sum(entry.values()), []
    if left < 0:
        return Bill(works=False, dropped=tuple(entry))
    for key in sorted(prices.keys() - entry, key=lambda key: _place(order, key)):
        if prices[key] <= left and (key != the.KEEP_SUBDUE or the.TAKEDOWN in paid):
            paid[key], left = prices[key], left - prices[key]
        else:
            dropped.append(key)
    if far := min(left, order.number(the.DISTANCE)):
        paid[the.DISTANCE], left = far, left - far
    return Bill(True, left, paid, tuple(dropped))


def bill(book: RuleBook, me: SccsFighter, foe: SccsFighter, order: Order, net: int) -> Bill:
    """Return what so many net successes buy for this order."""
    return spend(order, entry_cost(book, me, foe, order), costs(book, me, foe, order), net)


def tells(book: RuleBook, order: Order, bought: Bill) -> bool:
    """Whether a manoeuvre has worked. A feint must have bought something."""
    return bought.works and (
        order.action != the.FEINT or bool(bought.paid or opening(book, bought))
    )


def blow(
    book: RuleBook, me: SccsFighter, foe: SccsFighter, order: Order, bought: Bill
) -> Blow | None:
    """Return the blow that a manoeuvre deals, or None if it deals none."""
    figures, options = book.sccs, order.options
    steps = bought.left // figures.staging
    if order.action == the.ATTACK:
        cuts = has_blade(book, me) and the.uses_weapon(order)
        level = figures.attack.level + steps + (the.CALLED in options)
        return Blow(me.strength + _added_power(me, order), _capped(level), physical=cuts)
    if order.action == the.THROW:
        throw = figures.throw
        power, level = throw.power, throw.level
        if the.SACRIFICE in bought.paid:
            power, level = throw.sacrifice_power, throw.sacrifice_level
        power += me.skill + order.number(the.POWER)
        return Blow(power, _capped(level + steps), through_armour=True, is_a_fall=True)
    if order.action == the.SUBDUE and the.NO_DAMAGE not in options:
        return lock(book, me, steps + (foe.called or the.CALLED in options))
    return None


def lock(book: RuleBook, me: SccsFighter, steps: int) -> Blow:
    """Return the blow of a Subdue, staged up by `steps`."""
    subdue = book.sccs.subdue
    power = min(me.skill, subdue.most_power)
    return Blow(power, _capped(subdue.level + steps), through_armour=True)


def boxes(book: RuleBook, level: int) -> int:
    """Return the boxes that a wound of that level fills."""
    return int(getattr(book.sccs.boxes, LEVELS[level - 1])) if level > 0 else 0


def metres(book: RuleBook, bought: Bill) -> float:
    """Return how far a throw sends the foe."""
    throw = book.sccs.throw
    each = throw.sacrifice_metres if the.SACRIFICE in bought.paid else throw.metres
    return bought.paid.get(the.DISTANCE, 0) * each


def opening(book: RuleBook, bought: Bill) -> int:
    """What a feint takes off the next target number."""
    return min(bought.left, book.sccs.feint.most) // book.sccs.feint.each


def _place(order: Order, key: str) -> float:
    """Return where an option comes in the order of buying.

    Keeping a Subdue comes straight after the takedown that it is part of.
    """
    if key == the.KEEP_SUBDUE and the.TAKEDOWN in order.options:
        return order.options.index(the.TAKEDOWN) + 0.5
    return order.options.index(key)


def _added_power(me: SccsFighter, order: Order) -> int:
    return order.number(the.POWER) + me.quickness // 2 * (the.RUNNING in order.options)


def _capped(level: int) -> int:
    return min(level, len(LEVELS))
