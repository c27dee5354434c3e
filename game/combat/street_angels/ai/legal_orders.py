"""Every order that is open to a fighter."""

from collections.abc import Iterator
from dataclasses import replace

from game.combat.street_angels.actions import other_skills
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers import ranged
from game.combat.street_angels.numbers.legality import bar, bar_to_giving, bound_to
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_COUNTER
from game.rulebook.sections.techniques import Use

_BY_THEMSELVES = (Action.STAND, Action.ESCAPE, Action.BACK_OFF, Action.DIVE, Action.LOAD)
_LAST_RESORTS = (Action.CALL, Action.CHASE, Action.DISENGAGE, Action.WAIT, Action.YIELD)


def open_orders(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> list[Order]:
    """The legal orders, with attacks aimed at `foe` first."""
    if intent := bound_to(book, fight, fighter):
        return [intent]
    orders = (*attacks(book, fight, fighter, foe), *_the_rest(book, fight, fighter, foe))
    return [order for order in orders if not bar_to_giving(book, fight, fighter, order)]


def attacks(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Order]:
    """The attacks that they know, whether or not these would work just now."""
    others = [one.name for one in fight.foes(fighter) if one is not foe and one.spot == foe.spot]
    foes, plain = (foe.name, *others), (*book.melee.plain, *book.arms.plain.values())
    yield Order(Action.ATTACK, None, foes[:1])
    for key, technique in weapon_use.repertoire(book, fighter).items():
        said_already = key in plain and not technique.learnt and technique.weapon is not Use.THROWN
        if technique.attacks and not said_already and len(foes) >= technique.targets.least:
            count = technique.targets.most if technique.targets.least > 1 else 1
            yield Order(Action.ATTACK, key, foes[:count])
    for key in (book.prop_moves[one.kind] for one in fight.props if one.uses):
        names = caught(book, fight, fighter, key, foe)
        if len(names) >= book.techniques[key].targets.least:
            yield Order(Action.ATTACK, key, names)
    for key, aim in book.aims.items():
        if aim.word:
            yield Order(Action.ATTACK, None, foes[:1], aim=key)
    if fighter.sheet.trained(MARTIAL_COUNTER):
        yield Order(Action.ATTACK, None, foes[:1], manner=OrderKind.LURE)


def caught(
    book: RuleBook, fight: Fight, fighter: Fighter, key: str, foe: Fighter
) -> tuple[str, ...]:
    """Return the targets of a prop that is used on a foe: them, and as many more as it takes in."""
    technique = book.techniques[key]
    others = (
        one.name
        for one in fight.foes(fighter)
        if one.name != foe.name
        and one.spot == foe.spot
        and fighter.stance(one) in technique.stances
    )
    return (foe.name, *others)[: technique.targets.most]


def defences(book: RuleBook, fighter: Fighter, foe: Fighter) -> Iterator[Order]:
    """Yield the plain defence, and each defending technique that they could use."""
    yield Order(Action.DEFEND)
    if not fighter.prone or foe.prone:
        riders = weapon_use.repertoire(book, fighter).items()
        yield from (Order(Action.DEFEND, key) for key, one in riders if one.on_block)


def _the_rest(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> Iterator[Order]:
    at_foe, gear = (foe.name,), fighter.gear
    yield from (
        Order(Action.ATTACK, None, at_foe, manner=one) for one in (OrderKind.AMBUSH, OrderKind.TWIN)
    )
    yield from defences(book, fighter, foe)
    yield Order(Action.COUNTER)
    if not foe.fleeing:
        yield Order(Action.CLOSE, targets=at_foe)
    yield Order(Action.AIM, targets=at_foe)
    yield from map(Order, _BY_THEMSELVES)
    things = weapon_use.within_grasp(book, fight, fighter, Action.WIELD)
    for kind in dict.fromkeys(one.kind for one in things if one.kind in book.weapons):
        yield Order(Action.WIELD, thing=kind)
    yield from (Order(Action.STOW, thing=one.kind) for one in gear.hands[:1])
    for action in (Action.GUARD, Action.RESCUE, Action.AID):
        friends = (one for one in fight.fighters.values() if one.side == fighter.side)
        for friend in friends:
            if friend is not fighter or action is Action.AID:
                yield Order(action, friend=friend.name)
    yield from other_skills.best_tries(book, fight, fighter)
    opened = (way for way in fight.exits(fighter) if way not in fight.arena.exits)
    yield from (Order(Action.DISENGAGE, thing=way) for way in opened)
    yield from map(Order, _LAST_RESORTS)


def within_reason(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Order:
    """What an attack comes to as things stand: going after its target, or using bare hands."""
    stays_put = order.manner in (OrderKind.HOLD, OrderKind.FINISH)
    if order.action not in (Action.ATTACK, Action.CLOSE) or stays_put:
        return order
    target, barred = fight[order.targets[0]], bar(book, fight, fighter, order)
    plain = order.action is Action.ATTACK and not order.technique
    if barred is Bar.TOO_FAR or (order.action is Action.CLOSE and target.fleeing):
        approach = Order(Action.CLOSE, targets=order.targets[:1], next=order.next)
        return Order(Action.CHASE) if target.fleeing else approach
    if barred is Bar.EMPTY and plain:
        return Order(Action.LOAD)
    if barred in (Bar.NO_ROOM, Bar.LIMBS) and plain:
        key = weapon_use.bare_key(book, fight, fighter, known=True)
        bare = Order(Action.ATTACK, key, order.targets, order.luck, manoeuvring=order.manoeuvring)
        return replace(bare, all_luck=order.all_luck)
    return order


def target_limit(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> int:
    """Return the most foes at whom the attack can be aimed."""
    furthest = max((fight[name] for name in order.targets), key=fighter.distance)
    use = weapon_use.attempt(book, fight, fighter, order)
    if use.technique.weapon and not use.weapon:
        return use.technique.targets.most
    return ranged.most_targets(book, fight, use, furthest)
