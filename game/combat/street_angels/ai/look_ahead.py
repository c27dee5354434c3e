"""The look-ahead player: it works out the coming round for each order, and values how that ends.

It is given the fight as a player sees it, so a feint fools it and a foe's wounds are only words.
Values are in points of damage, with the weights under its tactics' `worth`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from game.combat.street_angels.ai import legal_orders, odds
from game.combat.street_angels.ai.estimate import Estimate
from game.combat.street_angels.ai.odds_cache import cached_odds
from game.combat.street_angels.ai.outlook import Danger, Outlook, Outlooks
from game.combat.street_angels.model.intents import effects_on
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.parts import Prop
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar_to_giving, keeps_hold
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import PRIZE, PRONE
from game.rulebook.effects import Apply, Effect, GetUp, KnockDown, Seize, Stun
from game.rulebook.sections.techniques import Technique

# What a point of damage taken costs, when fresh and when all but finished.
CAUTION = (0.9, 2.0)
# For putting a foe out, for a set-up that a prop can follow, and for keeping a prop's use.
FINISH, SET_UP, THRIFT = 6.0, 3.0, 1.0
# Against going to the ground with a foe, where few threats can be answered, for each foe there is.
GROUNDED = 10.0
# For each step towards an objective, or towards failing one; and for failing it.
STEP, FAILURE = 6.0, 30.0
# For the orders that deal no damage, but without which none can be dealt.
PROGRESS = {Action.STAND: 6.0, Action.ESCAPE: 12.0, Action.CLOSE: 6.0, Action.CHASE: 8.0}


@dataclass(frozen=True, slots=True)
class _Blow:
    foe: str
    chance: float
    damage: float
    gain: float


@dataclass(frozen=True, slots=True)
class _Option:
    """All of an order's value that does not depend on anyone's Hit Points."""

    outlook: Outlook
    blows: tuple[_Blow, ...]
    gain: float
    harms: tuple[float, ...]


def ranked(book: RuleBook, fight: Fight, me: Fighter) -> list[tuple[float, Order]]:
    """Return the orders that are worth a thought, each with its value, the best first."""
    present = fight.present_foe(me)
    options = [one for foe in fight.foes(me) for one in _attacks(book, fight, me, foe)]
    options += _others(book, fight, me, present) if present else []
    left = {foe.name: _left(book, foe) for foe in fight.foes(me)}
    values = [(_value(book, fight, me, one, left), one.outlook.order) for one in options]
    return sorted(values, key=lambda pair: -pair[0])


@cached_odds
def _attacks(book: RuleBook, fight: Fight, me: Fighter, foe: Fighter) -> list[_Option]:
    return list(_options(book, fight, me, foe, legal_orders.attacks(book, fight, me, foe)))


@cached_odds
def _others(book: RuleBook, fight: Fight, me: Fighter, foe: Fighter) -> list[_Option]:
    orders = [*legal_orders.defences(book, me, foe), *map(Order, PROGRESS.keys() - {Action.CLOSE})]
    orders += [Order(Action.CLOSE, targets=(foe.name,))] * (not foe.fleeing)
    orders += [Order(Action.DIVE)] * bool(me.distance(foe))
    orders += [Order(Action.GUARD, friend=one.name) for one in fight.friends(me) if one.role]
    orders += [Order(Action.DISENGAGE)] * bool(dict(fight.marks).get(PRIZE))
    orders += [Order(Action.WAIT)] * bool(fight.captive(me))
    return list(_options(book, fight, me, foe, sorted(orders, key=str)))


def _options(
    book: RuleBook, fight: Fight, me: Fighter, foe: Fighter, orders: Iterable[Order]
) -> Iterator[_Option]:
    worth, captive = book.tactics[me.tactics].worth, fight.captive(me)
    outlooks = Outlooks(book, fight, me)
    for order in (one for one in orders if not bar_to_giving(book, fight, me, one)):
        ahead, blows, gain = outlooks.of(order), [], 0.0
        if order.action is Action.ATTACK:
            use = odds.foreseen(book, fight, me, order)
            for target in map(fight.__getitem__, order.targets):
                estimate, effects = (
                    Estimate(book, fight, use, target),
                    effects_on(book, use, target),
                )
                more = sum(one.worth(estimate) for one in effects if one.worth_is_cacheable)
                chance = ahead.unspoilt * ahead.hits[target.name]
                damage = odds.mean_damage(book, fight, use, target)
                blows.append(
                    _Blow(target.name, chance, damage, more + _set_up(book, fight, effects))
                )
            gain += _states(worth, use.technique.on_use) if use.technique.prop else 0
            gain -= THRIFT * bool(use.technique.prop)
            if not me.prone and _floors_user(use.technique, effects_on(book, use, foe)):
                gain -= GROUNDED * len(fight.foes(me))
        elif order.action in PROGRESS:
            gain += PROGRESS[order.action] * (odds.chance(book, fight, me, order, foe) or 1)
        for reply in ahead.replies:
            more = _states(worth, reply.effects) + _set_up(book, fight, reply.effects)
            blows.append(_Blow(reply.foe, reply.chance, reply.damage, more))
        if captive and captive.held and not keeps_hold(book, fight, me, order):
            gain -= worth.get(captive.held.key, 0) / 2
        harms = tuple(_harm(worth, fight, one) for one in ahead.dangers)
        yield _Option(ahead, tuple(blows), gain, harms)


def _floors_user(technique: Technique, on_hit: Iterable[Effect]) -> bool:
    effects = (*technique.on_use, *on_hit)
    falls = any(isinstance(one, KnockDown) and one.knock_down == "self" for one in effects)
    return falls and not any(isinstance(one, GetUp) for one in effects)


def _states(worth: Mapping[str, float], effects: Iterable[Effect]) -> float:
    """Return roughly what the states that some effects bring on are worth."""

    def of(effect: Effect) -> float:
        match effect:
            case Apply(apply=key) | Seize(hold=key):
                return worth.get(key, 0)
            case KnockDown(knock_down="foe"):
                return worth.get(PRONE, 0) / (2 if effect.unless else 1)
            case Stun():
                return worth.get("stunned", 0) / 2
            case _:
                return 0

    return sum(map(of, effects))


def _set_up(book: RuleBook, fight: Fight, effects: Iterable[Effect]) -> float:
    """Return what it is worth that these effects ready a foe for one of the room's own props."""
    props = [one for one in fight.props if not book.props[one.kind].everywhere]
    return SET_UP * _readies(book, props, effects)


def _readies(book: RuleBook, props: Iterable[Prop], effects: Iterable[Effect]) -> float:
    """Return roughly the chance that these effects ready a foe for a prop that has a use left."""
    moves = (book.techniques[book.prop_moves[one.kind]] for one in props if one.uses)
    wanted = {state for one in moves for state in one.only_against}
    return min(1, _states(dict.fromkeys(wanted, 1), effects))


def _harm(worth: Mapping[str, float], fight: Fight, danger: Danger) -> float:
    """Return what an intent costs besides its damage, if it comes off."""
    threat = fight[danger.foe].threat
    return _states(worth, danger.effects) if danger.victim else worth.get(threat or "", 0)


def _left(book: RuleBook, foe: Fighter) -> float:
    """Return how much more a foe looks able to take, going by the word for their wounds."""
    full = foe.sheet.max_hp(book)
    # It goes by the middle of the range that each word stands for.
    edges = (0, 1 - book.shock.worn_share, 1 - book.shock.round_share, 1)
    middles = ((low + high) / 2 for low, high in pairwise(edges) if foe.hp <= high * full)
    share = next(middles) if foe.hp < full else 1
    return max(1, full * (share - book.tactics[foe.tactics].yields_at))


def _value(
    book: RuleBook, fight: Fight, me: Fighter, option: _Option, left: Mapping[str, float]
) -> float:
    value, finishes = option.gain, {}
    for blow in option.blows:
        ends = finishes[blow.foe] = min(1, max(0, blow.damage / left[blow.foe] - 0.5))
        # Of two foes, the weaker is sooner out of the way.
        focus = 1 + (min(left.values()) / left[blow.foe] - 1) / 4
        dealt = focus * min(blow.damage, left[blow.foe])
        value += blow.chance * (dealt + ends * FINISH + (1 - ends) * blow.gain)
    caution = CAUTION[1] + (CAUTION[0] - CAUTION[1]) * me.hp / me.sheet.max_hp(book)
    for danger, harm in zip(option.outlook.dangers, option.harms, strict=True):
        chance = danger.chance * (1 - danger.preceded * finishes.get(danger.foe, 0))
        cost = (caution if danger.victim == me.name else 0.5) * danger.damage + harm
        value -= chance * (cost + _against_objective(book, fight, me, danger))
    return value + _towards_objective(book, fight, me, option)


def _against_objective(book: RuleBook, fight: Fight, me: Fighter, danger: Danger) -> float:
    if not fight.objective or fight.verdict != "open":
        return 0
    foe, marks = fight[danger.foe], []
    if danger.victim == me.name:
        floors = any(isinstance(one, KnockDown | Seize) for one in danger.effects)
        marks = ["hit", *["cut"] * danger.armed, *["floored"] * floors]
        marks += ["misread", foe.threat] if foe.threat else []
    elif danger.victim and fight[danger.victim].role == "ward":
        marks = ["ward-hit"]
    elif foe.intent and foe.intent.action is Action.DISENGAGE and foe.role == "runner":
        marks = ["runner-away"]
    elif foe.intent and foe.intent.action is Action.CALL:
        marks = ["called"]
    delays = "ward-hit" in marks and "ward-works" in book.objectives[fight.objective].needs
    return sum(_cost(book, fight, mark) for mark in marks) + STEP * delays


def _cost(book: RuleBook, fight: Fight, mark: str) -> float:
    """Return what one more of something costs, which is the more the fewer are still allowed."""
    allowed = book.objectives[str(fight.objective)].allows.get(mark)
    return 0 if allowed is None else FAILURE / (1 + allowed - dict(fight.marks).get(mark, 0))


def _towards_objective(book: RuleBook, fight: Fight, me: Fighter, option: _Option) -> float:
    if not fight.objective or fight.verdict != "open":
        return 0
    order, marks = option.outlook.order, dict(fight.marks)
    needs = book.objectives[fight.objective].needs
    wanted = {key for key, count in needs.items() if marks.get(key, 0) < count}
    works = max((one.chance for one in option.blows), default=0)
    prop = book.techniques[order.technique].prop if order.technique else None
    steps = works * ("read" in wanted and bool(option.outlook.answers))
    steps += works * (2 * (PRIZE in wanted) if prop == PRIZE else bool(prop and "prop" in wanted))
    if "prop" in wanted and order.technique:
        technique = book.techniques[order.technique]
        effects = technique.on_hit if order.action is Action.ATTACK else technique.on_block
        floors = any(isinstance(one, KnockDown) for one in effects or ())
        steps += works * _readies(book, fight.props, effects or ()) * (not floors)
    value = STEP * steps + FAILURE * (order.action is Action.DISENGAGE and "got-away" in wanted)
    repeats = order.action is Action.ATTACK and me.repeated and order.technique == me.last_technique
    return value - _cost(book, fight, "repeat") * bool(repeats)
