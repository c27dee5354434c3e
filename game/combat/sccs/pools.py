"""How many dice each test has, and its target number. Rolls and `odds` both come from here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import comb

from game.character.checks import Check
from game.character.gear import Gear
from game.combat.bouts.orders import WAIT, Order
from game.combat.sccs import names as the
from game.combat.sccs.fighter import Bout, SccsFighter, can_retreat, entangled, gap
from game.rulebook import RuleBook
from game.rulebook.fields import step
from game.text.matching import titled

SIDES = 6

type Modifiers = Iterable[tuple[str, int]]


@dataclass(frozen=True, slots=True)
class Pool:
    """The dice and target of a test.

    `dice` come from `source`, and `spent` from the Combat Pool.
    """

    source: str
    dice: int
    check: Check
    least: int
    spent: int = 0

    @property
    def size(self) -> int:
        return self.dice + self.spent

    @property
    def target(self) -> int:
        return max(self.least, self.check.target)

    @property
    def spread(self) -> Sequence[float]:
        """The chance of each number of successes."""
        return _spread(self.size, self.target)


def die_chance(target: int) -> float:
    """Return the chance that one die reaches the target. A 6 is rolled again and added."""
    sixes, rest = divmod(target - 1, SIDES)
    return float((SIDES - rest) / SIDES ** (sixes + 1))


@lru_cache(maxsize=1024)
def _spread(dice: int, target: int) -> tuple[float, ...]:
    p = die_chance(target)
    return tuple(comb(dice, n) * p**n * (1 - p) ** (dice - n) for n in range(dice + 1))


def stance(me: SccsFighter, order: Order) -> Order | None:
    """Their defence in a pass. None is made unasked that would break their concentration."""
    if order == WAIT:
        return None
    if me.held_by:
        return order if order.action == the.ESCAPE else Order(the.ESCAPE)
    if named := order if order.action in the.STANCES else order.then:
        return named
    return None if order.action == the.CONCENTRATE or me.focus else me.stance


def attack_share(me: SccsFighter, order: Order) -> int:
    """Return how many dice of the Combat Pool go into their attack.

    Of the Combat Pool: half, unless they say, or have no defence to keep any for.
    """
    usual = (me.pool + 1) // 2 if stance(me, order) else me.pool
    attacks = order.action in the.OFFENCES and not me.held_by
    return min(order.number(the.POOL, usual), me.pool, me.skill) * attacks


def offence(book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter, order: Order) -> Pool:
    """Return the pool for an offensive manoeuvre."""
    modifiers = _feinting(foe) if order.action == the.FEINT else _striking(book, fight, me, order)
    return _skill(book, me, order, attack_share(me, order), modifiers)


def defence(
    book: RuleBook, fight: Bout, me: SccsFighter, foe: SccsFighter, guard: Order, spent: int
) -> Pool:
    """Return the pool for a defence, with `spent` dice from the Combat Pool."""
    figures, action = book.sccs, guard.action
    seasoned = action != the.BLOCK and me.skill >= figures.modifiers.seasoned_from
    guarded = action == the.BLOCK and any(one.kind in figures.block.guards for one in me.gear.worn)
    busy = bool(me.held_by or fight.captive(me)) and not entangled(me, foe)
    worse = {the.SUBDUED: figures.escape.subdued, the.TAKEN_DOWN: figures.escape.taken_down}
    hold = worse.get(me.hold) if action == the.ESCAPE else None
    if not can_retreat(me):
        guard = replace(guard, options=tuple(key for key in guard.options if key != the.RETREAT))
    modifiers = [
        (me.hold, hold - figures.escape.target if hold else 0),
        ("seasoned", figures.modifiers.seasoned * seasoned),
        ("forearm guards", figures.block.guarded * guarded),
        ("in a hold", figures.grab.entangled * busy),
        ("superior position", figures.modifiers.superior * (foe.floored and not me.prone)),
    ]
    return _skill(book, me, guard, min(spent, me.skill), modifiers)


def full_defense(book: RuleBook, me: SccsFighter) -> Pool:
    return _skill(book, me, Order(the.FULL_DEFENSE), 0, ())


def grip(book: RuleBook, me: SccsFighter) -> Pool:
    """Return the pool for keeping hold of someone."""
    return _test(book, me, "Unarmed Combat", me.skill, Check("Grip", book.sccs.targets.grip))


def footing(book: RuleBook, fight: Bout, me: SccsFighter) -> Pool:
    """Return the pool for staying up in a retreat."""
    targets = book.sccs.targets
    terrain = targets.poor_footing if fight.arena.poor_footing else targets.footing
    return _test(book, me, "Athletics", me.athletics, Check("Terrain", terrain))


def kippup(book: RuleBook, me: SccsFighter) -> Pool:
    """Return the pool for springing up from the ground."""
    return _test(book, me, "Reaction", me.reaction, Check("Kippup", book.sccs.targets.kippup))


def fall(book: RuleBook, me: SccsFighter) -> Pool:
    """Return the pool for a landing: with Breakfall, whichever of its two ways promises more."""
    check = Check("Fall", book.sccs.targets.fall)
    eased = check.plus(("Breakfall", book.sccs.modifiers.breakfall * me.breakfall))
    ways = [_test(book, me, "Athletics", me.athletics, eased)]
    ways += [_test(book, me, "Unarmed Combat", me.skill, check)] * me.breakfall
    return max(ways, key=lambda one: one.size * die_chance(one.target))


def resistance(book: RuleBook, me: SccsFighter, power: int, *off: tuple[str, int]) -> Pool:
    """Return the pool for resisting a blow of that Power. Wounds do not bear on it."""
    check = Check("Power", power).plus(*((name, -amount) for name, amount in off))
    return Pool("Body", me.body, check, book.sccs.targets.least)


def _skill(book: RuleBook, me: SccsFighter, order: Order, spent: int, modifiers: Modifiers) -> Pool:
    extras = the.extras(book, order.action)
    check = Check(titled(order.action), the.manoeuvre(book, order.action).target).plus(
        *((key, extras[key].target) for key in order.options if key in extras), *modifiers
    )
    return _test(book, me, "Unarmed Combat", me.skill, check, spent)


def _test(
    book: RuleBook, me: SccsFighter, source: str, dice: int, check: Check, spent: int = 0
) -> Pool:
    wounds = sum(step(book.sccs.modifiers.wounds, boxes) for boxes in (me.stun, me.physical))
    return Pool(source, dice, check.plus(("wounds", wounds)), book.sccs.targets.least, spent)


def _feinting(foe: SccsFighter) -> Modifiers:
    yield "foe's Intelligence", foe.intelligence


def _striking(book: RuleBook, fight: Bout, me: SccsFighter, order: Order) -> Modifiers:
    figures, foe, power = book.sccs, fight[order.target], order.number(the.POWER)
    each, mine = figures.modifiers, foe.held_by == me.name
    yield "more Power", max(0, power) * figures.attack.power_up
    yield "less Power", -(max(0, -power) // figures.attack.power_down)
    in_place = order.action == the.SUBDUE and foe.called
    yield "called shot", each.called * (the.CALLED in order.options and not in_place)
    kick = figures.attack.kick_reach * (the.KICK in order.options and not mine)
    striker = me if the.uses_weapon(order) else replace(me, gear=Gear())
    yield "Reach", -(gap(book, striker, foe) + kick)
    yield "your hold", figures.grab.holding * mine
    yield "foe is prone", each.prone * foe.floored
    friends = sum(
        one.side == me.side and one.foe == foe.name for one in fight.active if one.name != me.name
    )
    yield "friends", each.friend * min(friends, each.most_friends)
    yield "feint", -me.feint
    yield "concentration", -me.focus
    yield "distanced", each.distanced * me.distanced
