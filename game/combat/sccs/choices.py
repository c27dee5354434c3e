"""Which orders are open to a fighter."""

from collections.abc import Iterator
from math import ceil

from game.combat.bouts.orders import Order
from game.combat.sccs import names as the
from game.combat.sccs.fighter import Bout, SccsFighter, gap, shielded
from game.rulebook import RuleBook
from game.text.english import called, capital
from game.text.matching import spoken

# Options that cannot go together.
CLASHES = (
    (the.TAKEDOWN, the.DISTANCE),
    (the.RETREAT, the.GET_INSIDE),
    (the.RETREAT, the.BLOCK_AND_GRAB),
)


def bar(book: RuleBook, fight: Bout, me: SccsFighter, order: Order) -> str:
    """Return why the order cannot be given and what can instead, or "" if it can be."""
    if me.held_by:
        return "You are held. All that you can do is `escape`." * (order.action != the.ESCAPE)
    if order.action == the.ESCAPE:
        return "Nobody is holding you. `moves` lists what you can do."
    if order.action == the.STAND and not me.prone:
        return "You are on your feet. `moves` lists what you can do."
    for options in (one.options for one in (order, order.then) if one):
        for one, other in (pair for pair in CLASHES if set(pair) <= set(options)):
            return f"It can have {spoken(one)} or {spoken(other)}, but not both."
    if order.action not in the.OFFENCES:
        return ""
    foe = fight[order.target]
    return _bar_manoeuvre(fight, me, foe, order) or _bar_options(book, me, foe, order)


def _bar_manoeuvre(fight: Bout, me: SccsFighter, foe: SccsFighter, order: Order) -> str:
    who, mine, grabs = capital(called(foe.name)), foe.held_by == me.name, the.GRAB_AND_THROW
    if shielded(fight, me, foe):
        return f"{who} has a human shield, and cannot be got at. `block` until the hold breaks."
    if order.action in (the.GRAB, the.THROW) and foe.held_by and not mine:
        return f"{who} is in someone else's hold. `attack` them."
    if order.action == the.SUBDUE and not mine:
        return "That needs a hold. `grab` first."
    if order.action == the.THROW and mine and grabs in order.options:
        return "You have hold of them already, so a plain `throw` will do."
    if order.action == the.THROW and not (mine or grabs in order.options):
        return "That needs a hold. `grab` first, or `throw with grab and throw`."
    if order.action == the.THROW and foe.prone:
        return f"{who} is on the floor already. `attack` them."
    return ""


def _bar_options(book: RuleBook, me: SccsFighter, foe: SccsFighter, order: Order) -> str:
    options, power, each = order.options, order.number(the.POWER), book.sccs.attack.power_down
    if the.DISARM in options and not foe.gear.hands:
        return f"{capital(called(foe.name))} has no weapon. Leave off the disarm."
    if the.GET_INSIDE in options and gap(book, me, foe) >= 0:
        return "The foe has no Reach over you, so there is nothing to get inside."
    if the.RUNNING in options and (me.prone or foe.held_by == me.name):
        return "You cannot take a run from here. Leave off the running."
    if the.KEEP_SUBDUE in options and (the.TAKEDOWN not in options or foe.hold != the.SUBDUED):
        return (
            "Keeping a Subdue takes a foe who is subdued, and `throw with takedown, keep subdue`."
        )
    if power < 0 and (power % each or -power >= me.strength):
        return f"Power comes off {each} at a time, and some of your {me.strength} must be left."
    if order.number(the.POOL) > min(me.pool, me.skill):
        return f"At most {min(me.pool, me.skill)} of your Combat Pool can go into it."
    return ""


def candidates(book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter) -> Iterator[Order]:
    """Yield the orders that are likely to be wanted just now. Any option can still be typed."""
    attack, grab, throw, subdue, feint = (Order(action, foe.name) for action in the.OFFENCES)
    mine, crowded = foe.held_by == me.name, sum(one.side != me.side for one in fight.active) > 1
    yield from (attack, attack.plus(the.KICK), attack.plus(the.POOL, min(me.pool, me.skill)))
    yield attack.plus(the.POWER, -book.sccs.attack.power_down)
    yield from (attack.plus(the.POWER, 1), attack.plus(the.RUNNING))
    yield from (attack.plus(the.GET_INSIDE), attack.plus(the.KICK).plus(the.DISARM))
    if mine:
        far = ceil(book.sccs.throw.ring / book.sccs.throw.metres)
        yield from (throw, throw.plus(the.TAKEDOWN), throw.plus(the.SACRIFICE))
        yield from [throw.plus(the.DISTANCE, far)] * fight.arena.friendly
        yield from (
            subdue,
            subdue.plus(the.DISARM),
            *[subdue.plus(the.CHANGE_HOLD)] * (not foe.called),
        )
        yield from [grab.plus(the.HUMAN_SHIELD)] * (crowded and not foe.shield)
    else:
        yield from (attack.plus(the.COUNTERSTRIKE), grab, throw.plus(the.GRAB_AND_THROW))
    yield from (feint, feint.plus(the.GET_INSIDE), Order(the.CONCENTRATE), Order(the.STAND))
    escape, block = Order(the.ESCAPE), Order(the.BLOCK)
    yield from (escape, escape.plus(the.ESCAPE_AND_ATTACK), escape.plus(the.REVERSE))
    yield from (block, block.plus(the.RETREAT), block.plus(the.BLOCK_AND_GRAB))
    yield from (Order(the.EVADE), Order(the.FULL_DEFENSE))


def plain(fight: Bout, me: SccsFighter, foe: SccsFighter) -> Order:
    """Return the obvious order: an escape if held, and otherwise an attack."""
    if me.held_by:
        return Order(the.ESCAPE)
    return me.stance if shielded(fight, me, foe) else Order(the.ATTACK, foe.name)
