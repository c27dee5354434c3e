"""The exact chance and mean damage of an order."""

from dataclasses import replace

from game.dice import chances
from game.rulebook import RuleBook
from game.rulebook.moves import Damage, Fall
from game.street_angels import arms, damage, ranged, ratings, struggles
from game.street_angels.arms import Attempt
from game.street_angels.checks import Check, skill_check, stat_check
from game.street_angels.legality import bound_to, needs_skilled_aid
from game.street_angels.orders import Action, Manner, Order
from game.street_angels.state import Fight, Fighter


def chance(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter
) -> float | None:
    """How likely the order is to work, if the foe does as announced or else simply attacks."""
    match order.action:
        case Action.ATTACK:
            return hit_chance(book, fight, foreseen(book, fight, fighter, order), foe)
        case Action.DEFEND | Action.COUNTER:
            return _unhurt(book, fight, fighter, order, foe)
        case Action.STAND:
            return struggles.stand_check(book, fighter, hits=0).chance(book)
        case Action.ESCAPE:
            check, held = struggles.escape_checks(book, fight, fighter)
            return _wins(book, check, held, must_pass=False) if held else check.chance(book)
        case Action.RESCUE if order.friend:
            rival = fight.pressing(fight[order.friend])[0]
            mine, theirs = (struggles.footwork_check(book, fight, one) for one in (fighter, rival))
            return _wins(book, mine, theirs, must_pass=False)
        case Action.AID if order.friend:
            skilled = struggles.aid_check(book, fight, fighter, fight[order.friend])
            tested = skilled and needs_skilled_aid(book, fight, fight[order.friend])
            return skilled.chance(book) if skilled and tested else 1
    return None


def foreseen(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Attempt:
    """The attack, with the advantage that its manner is meant to win."""
    use = arms.attempt(book, fight, fighter, order)
    use.lured = order.manner is Manner.LURE
    use.blindside = order.manner is Manner.AMBUSH
    return use


def hit_chance(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    technique, fighter = use.technique, use.user
    if stat := technique.stat_contest:
        mine, theirs = (stat_check(book, one, stat) for one in (fighter, foe))
        return _wins(book, mine, theirs, must_pass=False)
    if technique.needs_hold or (
        technique.ranged and ranged.difficulty(book, fight, use, foe) is None
    ):
        return 1
    resisted = struggles.grapple_check(book, fight, foe) if technique.contested else None

    def lands(use: Attempt) -> float:
        check = ratings.attack_check(book, fight, use, foe)
        return _wins(book, check, resisted) if resisted else check.chance(book)

    result = lands(use)
    if package := arms.combining(book, use):
        smooth = skill_check(book, fight, fighter, package).chance(book)
        result += smooth * (lands(replace(use, combined=True)) - result)
    return (
        result * struggles.lure_check(book, fight, fighter, foe).chance(book)
        if use.lured
        else result
    )


def _unhurt(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter
) -> float | None:
    intent = bound_to(book, fight, foe)
    coming = intent if intent and intent.targets else Order(Action.ATTACK, None, (fighter.name,))
    blow = arms.attempt(book, fight, foe, coming)
    defence = ratings.defence_check(book, fight, fighter, order, blow, earlier=0)
    sure = blow.technique.ranged and ranged.difficulty(book, fight, blow, fighter) is None
    if sure or not defence:
        return 1 - hit_chance(book, fight, blow, fighter)
    return 1 - _wins(book, ratings.attack_check(book, fight, blow, fighter), defence[1])


def mean_damage(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    """What a hit does on average."""
    mean, stance = 0.0, use.user.stance(foe)
    for effect in use.effects(book):
        if isinstance(effect, Damage):
            mean += damage.wound(book, fight, use, effect.damage, foe, stance).mean(book)
        elif isinstance(effect, Fall):
            mean += damage.fall(book, foe, fight.arena.height, softened=False).mean(book)
    return mean


def _wins(book: RuleBook, check: Check, against: Check, must_pass: bool = True) -> float:
    rolls = chances(book.dice.test.count, book.dice.test.sides).items()
    lead = check.target - against.target
    return sum(
        mine * sum(theirs for other, theirs in rolls if roll - other < lead)
        for roll, mine in rolls
        if check.passes(book, roll) or not must_pass
    )
