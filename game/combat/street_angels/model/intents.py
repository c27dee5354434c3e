"""What an NPC's intent comes to: the threat that it is, and the orders that answer it."""

from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.rulebook import RuleBook
from game.rulebook.effects import Effect
from game.rulebook.sections.house import ARMED, AT_WARD, WITH_PROP, Answer, Threat
from game.rulebook.sections.techniques import Stance, Technique
from game.text.matching import to_key


def attack_words(use: Attempt) -> set[str]:
    """Return the words by which threats, answers and combos know an attack."""
    if use.order.aim == "hand":
        return {"hand"}
    words = {*_names(use.key, use.technique), use.technique.kind}
    if use.technique.prop:
        words.add(WITH_PROP)
    elif use.weapon and not use.technique.ranged:
        words.add(ARMED)
    return words


def _names(key: str, technique: Technique) -> tuple[str, ...]:
    """A weapon's version of a subskill goes by the empty hand's name too."""
    return (key, *map(to_key, technique.shares))


def _action_words(book: RuleBook, order: Order) -> set[str]:
    names = _names(order.technique, book.techniques[order.technique]) if order.technique else ()
    return {order.action, *(f"{order.action}-{name}" for name in names)}


def order_words(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> set[str]:
    """Return the words of any order. A defence with a technique has `defend-parry` and the like."""
    if order.action is not Action.ATTACK:
        return _action_words(book, order)
    words = attack_words(weapon_use.attempt(book, fight, fighter, order))
    return words | {AT_WARD} if fight[order.targets[0]].role == "ward" else words


def threat_of(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> str | None:
    """Return the key of the threat that an order is, if it is one. A ward's never is."""
    words = set() if fighter.role == "ward" else order_words(book, fight, fighter, order)
    return next((key for key, one in book.threats.items() if not words.isdisjoint(one.of)), None)


def answer_among(book: RuleBook, foe: Fighter, words: set[str]) -> Answer | None:
    """Return the answer to the foe's threat that an order with these words is."""
    answers = book.threats[foe.threat].answers if foe.threat else ()
    return next((one for one in answers if not words.isdisjoint(one.by)), None)


def answer_by_attack(book: RuleBook, use: Attempt, foe: Fighter) -> Answer | None:
    if not foe.threat or use.counter or use.user.side == foe.side:
        return None
    return answer_among(book, foe, attack_words(use))


def effects_on(book: RuleBook, use: Attempt, foe: Fighter) -> tuple[Effect, ...]:
    """Return what a hit does to this foe, with whatever comes of its answering their threat."""
    answer = answer_by_attack(book, use, foe)
    return (*use.effects(book), *(answer.then if answer else ()))


def answer_by_defence(
    book: RuleBook, defender: Fighter, order: Order, blow: Attempt
) -> Answer | None:
    """Return the answer that a defence is to this blow, if it is the one that was intended.

    Lying at a foe's feet is no way to answer them.
    """
    if order.reaction or defender.stance(blow.user) is Stance.BELOW or not carried_out(book, blow):
        return None
    return answer_among(book, blow.user, _action_words(book, order))


def answered(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> list[Fighter]:
    """Return the foes whose threats an order answers."""
    if order.action is Action.ATTACK:
        foes = [fight[name] for name in order.targets]
    else:
        victim = order.friend or fighter.name
        foes = [one for one in fight.foes(fighter) if one.intent and victim in one.intent.targets]
        foes = [one for one in foes if fighter.stance(one) is not Stance.BELOW]
        foes = [one for one in foes if order.action is not Action.DIVE or fighter.distance(one)]
    if not (foes := [one for one in foes if one.threat]):
        return []
    words = order_words(book, fight, fighter, order)
    return [one for one in foes if answer_among(book, one, words)]


def carried_out(book: RuleBook, use: Attempt) -> Threat | None:
    """Return the threat that an attack carries out. What is made do with instead is none."""
    user = use.user
    if not (user.threat and user.intent) or use.counter or user.intent.action is not Action.ATTACK:
        return None
    threat = book.threats[user.threat]
    # A plain attack is another matter once the weapon has gone.
    is_still_that = AT_WARD in threat.of or not attack_words(use).isdisjoint(threat.of)
    return threat if is_still_that and use.order.technique == user.intent.technique else None


def as_seen(fight: Fight, viewer: str | None) -> Fight:
    """Return the fight as one fighter takes it to be.

    Each feint that fools them is the truth, and whoever is hidden has no intent.
    """
    for one in fight.fighters.values():
        if not one.intent or one.name == viewer:
            continue
        if one.hidden:
            fight = fight.changed(one.name, intent=None, threat=None, feint=None)
        elif (feint := one.feint) and viewer not in feint.seen_by:
            fight = fight.changed(one.name, intent=feint.order, threat=feint.threat, feint=None)
    return fight
