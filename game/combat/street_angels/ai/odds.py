"""The exact chance and mean damage of an order."""

from dataclasses import replace
from typing import assert_never

from game.character.checks import Check
from game.combat.street_angels.actions import other_skills
from game.combat.street_angels.ai.estimate import Estimate
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import contests, ratings
from game.combat.street_angels.numbers.checks import skill_check, stat_check
from game.combat.street_angels.numbers.legality import bound_to, needs_skilled_aid, target_bar
from game.dice import chance_to_win
from game.rulebook import RuleBook


def chance(
    book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter
) -> float | None:
    """How likely the order is to work, if the foe does as announced or else simply attacks."""
    match order.action:
        case Action.ATTACK:
            return hit_chance(book, fight, foreseen(book, fight, fighter, order), foe)
        case Action.DEFEND | Action.COUNTER:
            return _unhurt(book, fight, fighter, order, foe)
        case Action.GUARD:
            on_friend = (one for one in fight.foes(fighter) if one.intent)
            rival = next(
                (o for o in on_friend if o.intent and order.friend in o.intent.targets), None
            )
            return _unhurt(book, fight, fighter, order, rival) if rival else None
        case Action.STAND:
            return contests.stand_check(book, fighter, hits=0).chance(book)
        case Action.ESCAPE if not fighter.held:
            return contests.bonds_check(book, fight, fighter).chance(book)
        case Action.ESCAPE:
            check, held = contests.escape_checks(book, fight, fighter)
            return wins(book, check, held, must_pass=False) if held else check.chance(book)
        case Action.RESCUE:
            if not (order.friend and (rival := fight.assailant(fight[order.friend]))):
                return None
            mine, theirs = (contests.footwork_check(book, fight, one) for one in (fighter, rival))
            return wins(book, mine, theirs, must_pass=False)
        case Action.TRY:
            task = other_skills.task_check(book, fight, fighter, order)
            return task.chance(book) if task else None
        case Action.AID:
            if not order.friend:
                return None
            skilled = contests.aid_check(book, fight, fighter, fight[order.friend])
            tested = skilled and needs_skilled_aid(book, fight, fight[order.friend])
            return skilled.chance(book) if skilled and tested else 1
        case Action.CLOSE | Action.BACK_OFF | Action.DIVE | Action.CHASE | Action.DISENGAGE:
            return None
        case Action.AIM | Action.LOAD | Action.WIELD | Action.STOW | Action.DROP:
            return None
        case Action.OPERATE | Action.CHECK | Action.CALL | Action.WAIT | Action.YIELD:
            return None
        case _:
            assert_never(order.action)


def foreseen(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Attempt:
    """The attack, with the advantage that its manner is meant to win."""
    use = weapon_use.attempt(book, fight, fighter, order)
    use.lured = use.faster = order.manner is OrderKind.LURE
    use.ambush = fighter.hidden
    use.blindside = order.manner is OrderKind.AMBUSH and not fighter.hidden
    return use


def hit_chance(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    """The chance of a hit, allowing for each free test that comes before it."""
    fighter, result = use.user, _lands(book, fight, use, foe)
    if use.ambush or use.blindside:
        seen = replace(use, ambush=False, blindside=False)
        reaches = use.technique.ranged or not fighter.distance(foe)
        otherwise = _lands(book, fight, seen, foe) if reaches else 0
        result = otherwise + _unseen(book, fight, use, foe) * (result - otherwise)
    if use.lured:
        result *= contests.lure_check(book, fight, fighter, foe).chance(book)
    return result


def _unseen(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    notice = contests.notice_check(book, fight, foe, use.user)
    if use.blindside:
        return 1 - notice.chance(book) if contests.sees_sideways(book, foe) else 1
    senses = contests.senses_danger(book, foe)
    warned = stat_check(book, foe, "intellect").chance(book) if senses else 0
    stealth = contests.stealth_check(book, fight, use.user)
    return (1 - warned) * wins(book, stealth, notice, must_pass=False)


def _lands(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    if stat := use.technique.stat_contest:
        mine, theirs = (stat_check(book, one, stat) for one in (use.user, foe))
        return wins(book, mine, theirs, must_pass=False)
    if ratings.cannot_miss(book, fight, use, foe):
        return 1
    resisted = contests.grapple_check(book, fight, foe) if use.technique.contested else None
    resisted = resisted or _shown_defence(book, fight, use, foe)

    def passes(use: Attempt) -> float:
        check = ratings.attack_check(book, fight, use, foe)
        return wins(book, check, resisted) if resisted else check.chance(book)

    result = passes(use)
    if package := weapon_use.combining(book, use):
        smooth = skill_check(book, fight, use.user, package).chance(book)
        result += smooth * (passes(replace(use, combined=True)) - result)
    return result


def _unhurt(book: RuleBook, fight: Fight, fighter: Fighter, order: Order, foe: Fighter) -> float:
    intent = bound_to(book, fight, foe)
    coming = intent if intent and intent.targets else Order(Action.ATTACK, None, (fighter.name,))
    blow = weapon_use.attempt(book, fight, foe, coming)
    return 1 - lands_against(book, fight, blow, fighter, order)


def lands_against(
    book: RuleBook, fight: Fight, blow: Attempt, fighter: Fighter, order: Order, earlier: int = 0
) -> float:
    """Return the chance that a blow lands on a fighter with that order, after `earlier` others."""
    if target_bar(book, fight, blow, fighter) in (Bar.TOO_FAR, Bar.OUT_OF_RANGE):
        return 0
    defence = ratings.defence_check(book, fight, fighter, order, blow, earlier)
    if not defence or ratings.cannot_miss(book, fight, blow, fighter):
        return hit_chance(book, fight, blow, fighter)
    attack = ratings.attack_check(book, fight, blow, fighter)
    lands = wins(book, attack, defence[1])
    if combined := ratings.combined_defence(book, fight, fighter, defence[1]):
        knack, freed = combined
        lands += knack.chance(book) * (wins(book, attack, freed) - lands)
    return lands


def block_chance(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    """Return the chance that the defence which a foe intends stops an attack outright."""
    defence = _shown_defence(book, fight, use, foe)
    if not defence or ratings.cannot_miss(book, fight, use, foe):
        return 0
    return wins(book, defence, ratings.attack_check(book, fight, use, foe))


def _shown_defence(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> Check | None:
    defence = foe.intent and ratings.defence_check(book, fight, foe, foe.intent, use, earlier=0)
    return defence[1] if defence else None


def mean_damage(book: RuleBook, fight: Fight, use: Attempt, foe: Fighter) -> float:
    """Return the damage that a hit does on average."""
    mean, estimate = 0.0, Estimate(book, fight, use, foe)
    for effect in intents.effects_on(book, use, foe):
        mean += effect.mean_damage(estimate)
    return mean


def wins(book: RuleBook, check: Check, against: Check, must_pass: bool = True) -> float:
    dice = book.dice.test
    highest = check.highest_pass(book) if must_pass else dice.totals[-1]
    return chance_to_win(dice.count, dice.sides, check.target - against.target, highest)
