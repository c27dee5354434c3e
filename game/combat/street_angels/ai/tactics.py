"""What a fighter does when nobody steers. Tactics see the fight, and never anyone's orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from game.combat.street_angels.ai import legal_orders, look_ahead, odds
from game.combat.street_angels.ai.estimate import Estimate
from game.combat.street_angels.ai.habits import HabitMatcher, Plan
from game.combat.street_angels.ai.odds_cache import cached_odds
from game.combat.street_angels.model.intents import answered, as_seen
from game.combat.street_angels.model.orders import WAIT, Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar, bar_to_giving, bound_to, keeps_hold
from game.combat.street_angels.numbers.ratings import at_home_on_ground
from game.dice import PERCENT, Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import PRONE
from game.rulebook.sections.tactics import Tactics
from game.rulebook.sections.techniques import Stance

ESCAPE, STAND, RUN = Order(Action.ESCAPE), Order(Action.STAND), Order(Action.DISENGAGE)


def is_committed(book: RuleBook, fight: Fight, fighter: Fighter) -> bool:
    """Whether they have a hold, such as a choke, that leaves nothing to do but keep it.

    A threat is always a reason to think again.
    """
    captive = fight.captive(fighter)
    if not (captive and captive.held) or book.holds[captive.held.key].allows:
        return False
    return not any(one.threat for one in fight.foes(fighter))


def standing_order(book: RuleBook, fight: Fight, fighter: Fighter) -> Order:
    """The standing order: the same technique at the same foe, or the nearest thing to it."""
    foe = fight.present_foe(fighter)
    if not foe:
        return WAIT
    if forced := _forced(book, fight, fighter):
        return forced
    again = [RUN] if fighter.fleeing else []
    again += [
        order
        for order in legal_orders.attacks(book, fight, fighter, foe)
        if order.technique
        and order.technique == fighter.last_technique
        and not book.techniques[order.technique].prop
        and not bar_to_giving(book, fight, fighter, order)
        and odds.mean_damage(book, fight, odds.foreseen(book, fight, fighter, order), foe)
    ]
    return _fallback_order(book, fight, fighter, foe, *again)


def choose(book: RuleBook, fight: Fight, fighter: Fighter, dice: Dice) -> Order:
    """Return a fighter's order: what they are bound to, or else what their tactics pick."""
    if fighter.commits(book) and (intent := bound_to(book, fight, fighter)):
        sidesteps = book.tactics[fighter.tactics].manoeuvres and len(fight.foes(fighter)) > 1
        return replace(intent, manoeuvring=True) if sidesteps else intent
    return plan(book, as_seen(fight, fighter.name), fighter, dice).order


def plan(book: RuleBook, fight: Fight, fighter: Fighter, dice: Dice) -> Plan:
    """Return what a fighter's tactics pick: by habit, or else by expected value."""
    tactics = book.tactics[fighter.tactics]
    foe = _pick_foe(book, fight, fighter, tactics)
    if not foe:
        return Plan(WAIT)
    if forced := _forced(book, fight, fighter):
        return Plan(forced)

    def whim() -> float:
        return dice.roll(fighter.name, "tactics", 1, PERCENT) / PERCENT

    if fighter.down_to(book, tactics.flees_at):
        ways = [way for way in fight.arena.exits if way not in fight.arena.refuges]
        if fighter.fleeing and fighter.way in ways:
            ways = [fighter.way]
        run = Order(
            Action.DISENGAGE, thing=dice.pick(fighter.name, "tactics", ways) if ways else None
        )
        return Plan(_fallback_order(book, fight, fighter, foe, STAND, run))
    if fighter.fleeing and not bar(book, fight, fighter, RUN):
        return Plan(RUN)
    matcher, habits = HabitMatcher(book, fight, fighter, foe), (*fighter.habits, *tactics.habits)
    chosen = (
        (_answer(book, fight, fighter, foe) if tactics.answers and foe.threat else None)
        or matcher.plan(habits, whim)
        or Plan(_unprompted(book, fight, fighter, foe, whim))
    )
    # Only an attack makes anything of an ambush, and whoever stops to arm is out of a chase.
    wastes_ambush = fighter.hidden and chosen.order.action is not Action.ATTACK
    wastes_chase = foe.fleeing and tactics.chases and chosen.order.action is Action.WIELD
    if matcher.commits and (wastes_ambush or wastes_chase):
        chosen = Plan(_unprompted(book, fight, fighter, foe, whim))
    order = chosen.order
    if order.action is Action.CHASE and not tactics.chases:
        return Plan(WAIT)
    announced = None if matcher.commits else matcher.announcement(habits, whim)
    manoeuvring = tactics.manoeuvres and len(fight.foes(fighter)) > 1
    luck = order.luck or (tactics.spends_luck and order.action is Action.ATTACK)
    if announced or manoeuvring or luck:
        order = replace(order, next=announced, manoeuvring=manoeuvring, luck=luck)
    return chosen._replace(order=order)


def _answer(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> Plan | None:
    """Return the answer to a foe's threat that is likeliest to work."""
    orders = (
        *legal_orders.attacks(book, fight, fighter, foe),
        *legal_orders.defences(book, fighter, foe),
        Order(Action.DIVE),
    )
    chances = {
        order: odds.chance(book, fight, fighter, order, foe) or 0
        for order in orders
        if _is_legal(book, fight, fighter, order) and foe in answered(book, fight, fighter, order)
    }
    return Plan(max(chances, key=chances.__getitem__)) if chances else None


def _unprompted(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, whim: Callable[[], float]
) -> Order:
    """Return the order of a fighter whom no habit prompts."""
    tactics = book.tactics[fighter.tactics]
    if tactics.looks_ahead and (options := look_ahead.ranked(book, fight, fighter)):
        return options[0][1]
    if tactics.plain or fighter.held or foe.fleeing:
        return _fallback_order(book, fight, fighter, foe)
    return _best_order(book, fight, fighter, foe, whim)


def _forced(book: RuleBook, fight: Fight, fighter: Fighter) -> Order | None:
    if is_committed(book, fight, fighter):
        return WAIT
    return bound_to(book, fight, fighter)


def _best_order(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, whim: Callable[[], float]
) -> Order:
    tactics = book.tactics[fighter.tactics]

    legal = partial(_is_legal, book, fight, fighter)
    in_melee = not (fighter.prone or fighter.distance(foe))
    wary = tactics.defends and in_melee and whim() <= tactics.defends
    if defences := list(filter(legal, legal_orders.defences(book, fighter, foe))) if wary else []:
        return defences[int(whim() * PERCENT) % len(defences)]
    promise = {
        order: worth * (1 - tactics.whim * whim())
        for order, known in _prospects(book, fight, fighter, foe)
        if (worth := _expected_value(book, fight, fighter, order, foe) if known is None else known)
        > 0
    }
    if not promise:
        return _fallback_order(book, fight, fighter, foe)
    return max(promise, key=promise.__getitem__)


@cached_odds
def _prospects(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter
) -> list[tuple[Order, float | None]]:
    """Return each legal order and its expected value, or None where that cannot be cached."""

    def is_cacheable(order: Order) -> bool:
        use = order is not STAND and odds.foreseen(book, fight, fighter, order)
        return not use or all(one.worth_is_cacheable for one in use.effects(book))

    return [
        (order, _expected_value(book, fight, fighter, order, foe) if is_cacheable(order) else None)
        for order in (*legal_orders.attacks(book, fight, fighter, foe), STAND)
        if _is_legal(book, fight, fighter, order) and not _takes_a_habit(book, fighter, order)
    ]


def _takes_a_habit(book: RuleBook, fighter: Fighter, order: Order) -> bool:
    """Whether an NPC does this only when a habit says so: use a prop, or a move with a tell."""
    technique = book.techniques[order.technique] if order.technique else None
    return bool(fighter.npc and technique and (technique.prop or technique.tell))


def _is_legal(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> bool:
    allowed = not bar_to_giving(book, fight, fighter, order)
    return allowed and keeps_hold(book, fight, fighter, order)


def _fallback_order(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, *first: Order
) -> Order:
    """Get free, get up, hit back: whichever comes first of those that can be done."""
    wishes = [*[ESCAPE] * bool(fighter.held), *first]
    stands = book.tactics[fighter.tactics].stands and fighter.stance(foe) is Stance.BELOW
    if stands or (fighter.prone and fighter.distance(foe)):
        wishes.insert(bool(fighter.held), STAND)
    for order in wishes:
        if not bar_to_giving(book, fight, fighter, order):
            return order
    for one in (foe, *fight.foes(fighter)):
        order = Order(Action.ATTACK, None, (one.name,))
        if not bar(book, fight, fighter, order):
            return order
        order = legal_orders.within_reason(book, fight, fighter, order)
        if not bar(book, fight, fighter, order):
            return order
    approach = Order(Action.CLOSE, targets=(foe.name,))
    if not (bar(book, fight, fighter, approach) or foe.fleeing):
        return approach
    return WAIT if bar(book, fight, fighter, ESCAPE) else ESCAPE


def _pick_foe(book: RuleBook, fight: Fight, fighter: Fighter, tactics: Tactics) -> Fighter | None:
    present = fight.present_foe(fighter)
    if tactics.target == "present" or fighter.held or fight.captive(fighter):
        return present
    # Their own foe counts, or two friends with a foe each would swap every round.
    ganged = [one.foe for one in (fighter, *fight.friends(fighter))]
    if tactics.target == "friends-foe" and not any(
        one.name in ganged for one in fight.foes(fighter)
    ):
        return present
    shoots = any(not book.weapons[one.kind].melee for one in fighter.gear.hands)

    def claim(foe: Fighter) -> int:
        match tactics.target:
            case "friends-foe":
                return ganged.count(foe.name)
            case "deadliest":
                return max((book.weapons[one.kind].max for one in foe.gear.hands), default=0)
            case "announcer" if foe.intent and foe.commits(book):
                return bool(foe.threat) + (bool(foe.threat) and fighter.name in foe.intent.targets)
            case "announcer":
                return bool(foe.intent) and foe.foe == fighter.name
            case "present" | "weakest":
                return 0
            case _:
                assert_never(tactics.target)

    def appeal(foe: Fighter) -> tuple[float, ...]:
        far = fighter.distance(foe) * (not shoots)
        # Friends who are to gang up must all break a tie the same way.
        changes = foe is not present and tactics.target != "friends-foe"
        return far, -claim(foe), foe.hp, changes

    foes = fight.foes(fighter)
    # A ward is gone for by habit, and so with a warning that says so.
    return min([one for one in foes if one.role != "ward"] or foes, key=appeal, default=None)


def _expected_value(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter
) -> float:
    """What an order is likely to be worth, in points of damage."""
    worth = book.tactics[fighter.tactics].worth
    if order.action is Action.STAND:
        stays_down = foe.prone and at_home_on_ground(book, fighter)
        return (
            (odds.chance(book, fight, fighter, order, foe) or 0)
            * worth.get(PRONE, 1)
            * (not stays_down)
        )
    use = odds.foreseen(book, fight, fighter, order)
    if use.technique.ranged and use.weapon and use.weapon.melee:
        return 0
    estimate = Estimate(book, fight, use, foe)
    gain = sum(effect.worth(estimate) for effect in use.effects(book))
    # Going for several at once gives up the footwork that would keep all but one of them out.
    sidesteps = book.tactics[fighter.tactics].manoeuvres and not fight.arena.cramped
    blows = (1 if sidesteps else len(order.targets)) + use.technique.both_hands / 2
    value = odds.mean_damage(book, fight, use, foe) + gain
    return value and odds.hit_chance(book, fight, use, foe) * blows * value
