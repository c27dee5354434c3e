"""What a fighter does when nobody steers. Tactics see the fight, and never anyone's orders."""

from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.book import PRONE, STUNNED
from game.rulebook.moves import Apply, Effect, KnockDown, Seize, Stance, Stun, Tactics
from game.street_angels import odds
from game.street_angels.checks import stat_check
from game.street_angels.legality import bar, keeps_hold
from game.street_angels.ratings import at_home_on_ground, technique_of
from game.street_angels.state import WAIT, Action, Fight, Fighter, Order

PERCENT = 100


def is_committed(book: RuleBook, fight: Fight, fighter: Fighter) -> bool:
    """Whether they have a hold, such as a choke, that leaves nothing to do but keep it."""
    captive = fight.captive(fighter)
    return bool(captive and captive.held and not book.holds[captive.held.key].allows)


def carry_on(book: RuleBook, fight: Fight, fighter: Fighter) -> Order:
    """The standing order: the same technique at the same foe, or the nearest thing to it."""
    foe = fight.present_foe(fighter)
    if not foe or is_committed(book, fight, fighter):
        return WAIT
    legal = odds.open_orders(book, fight, fighter, foe)
    again = [
        order
        for order in legal
        if order.technique
        and order.technique == fighter.last_technique
        and odds.mean_damage(book, fighter, order, foe)
    ]
    return _plainly(book, fight, fighter, foe, *again)


def choose(book: RuleBook, fight: Fight, fighter: Fighter, dice: Dice) -> Order:
    tactics = book.tactics[fighter.tactics]
    foe = _pick_foe(book, fight, fighter, tactics)
    if not foe or is_committed(book, fight, fighter):
        return WAIT
    if tactics.plain or fighter.held:
        return _plainly(book, fight, fighter, foe)

    def whim() -> float:
        return dice.roll(fighter.name, "tactics", 1, PERCENT) / PERCENT

    legal = odds.open_orders(book, fight, fighter, foe)
    if captive := fight.captive(fighter):
        legal = [order for order in legal if keeps_hold(book, fighter, order, captive)]
    defences = [order for order in legal if order.action is Action.DEFEND]
    if defences and not fighter.prone and whim() <= tactics.defends:
        return dice.pick(fighter.name, "tactics", defences)
    promise = {
        order: worth * (1 - tactics.whim * whim())
        for order in legal
        if (worth := _promise(book, fight, fighter, order, foe)) > 0
    }
    return max(promise, key=promise.__getitem__, default=_plainly(book, fight, fighter, foe))


def _plainly(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, *first: Order) -> Order:
    """Get free, get up, hit back: whichever comes first of those that can be done."""
    wishes = [Order(Action.ESCAPE), *first]
    if fighter.stance(foe) is Stance.BELOW:
        wishes.insert(1, Order(Action.STAND))
    foes = (foe, *fight.foes(fighter))
    wishes += [Order(Action.ATTACK, None, (one.name,)) for one in foes]
    return next((order for order in wishes if not bar(book, fight, fighter, order)), WAIT)


def _pick_foe(book: RuleBook, fight: Fight, fighter: Fighter, tactics: Tactics) -> Fighter | None:
    present = fight.present_foe(fighter)
    if tactics.target == "present" or fighter.held or fight.captive(fighter):
        return present
    return min(fight.foes(fighter), key=lambda foe: (foe.hp, foe is not present), default=None)


def _promise(book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter) -> float:
    """What an order is likely to be worth, in points of damage."""
    worth = book.tactics[fighter.tactics].worth
    chance = odds.chance(book, fight, fighter, order, foe) if order.targets else None
    if order.action is Action.STAND and not (foe.prone and at_home_on_ground(book, fighter)):
        return (odds.chance(book, fight, fighter, order, foe) or 0) * worth.get(PRONE, 1)
    if not chance:
        return 0

    def gain(effect: Effect) -> float:
        match effect:
            case Stun(stun=stat):
                return worth.get(STUNNED, 0) * (1 - stat_check(book, foe, stat).chance(book))
            case KnockDown(knock_down=who) if not (fighter if who == "self" else foe).prone:
                return worth.get(PRONE, 0) * (-1 if who == "self" else 1)
            case Apply(apply=key, to="foe") if key not in foe.conditions:
                return worth.get(key, 0)
            case Seize(hold=key):
                # A hold ties up the holder too, which is dear with other foes about.
                return worth.get(key, 0) / len(fight.foes(fighter))
        return 0

    effects = book.techniques[technique_of(book, fighter, order)].on_hit or ()
    damage = odds.mean_damage(book, fighter, order, foe) or 0
    return chance * len(order.targets) * (damage + sum(map(gain, effects)))
