"""Why an order cannot be carried out just now, and what would work."""

from collections.abc import Collection, Iterable

from game.combat.street_angels.ai.legal_orders import open_orders
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar_to_giving, target_bar
from game.combat.street_angels.parsing import reasons
from game.rulebook import RuleBook
from game.text.english import choices
from game.text.matching import spoken
from game.text.refusal import Refusal

SUGGESTIONS = 4
OFFERS = 6
SEE_MOVES = "`moves` lists what you can do."

_ANSWERS = {
    Bar.NO_ROOM: Action.BACK_OFF,
    Bar.TARGET_HELD: Action.WAIT,
    Bar.RUNNING_AWAY: Action.DISENGAGE,
}


def check_legal(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> None:
    """Raise a Refusal, with its reason and some advice, if the order cannot be given."""
    barred = bar_to_giving(book, fight, fighter, order)
    if not barred:
        return
    use, foes = (
        weapon_use.attempt(book, fight, fighter, order),
        [fight[name] for name in order.targets],
    )
    in_the_way = (foe for foe in foes if target_bar(book, fight, use, foe))
    present = fight.present_foe(fighter)
    foe = next(in_the_way, None) or next(iter(foes), None) or present
    reason = reasons.reason(
        book, fight, use, fight[order.friend] if order.friend else foe or fighter, barred
    )
    foe = foe if foe and foe.active else present
    if not (foe and fighter.active):
        raise Refusal(reason)
    raise Refusal(f"{reason} {advice(book, fight, fighter, foe, _remedies(book, use, barred))}")


def _remedies(book: RuleBook, use: weapon_use.Attempt, barred: Bar) -> list[Order]:
    """Return the orders that would best get round this Bar."""
    if action := _ANSWERS.get(barred):
        return [Order(action)]
    way = use.technique.weapon
    if barred is not Bar.NO_WEAPON or not way:
        return []
    kinds = (key for key, weapon in book.weapons.items() if way in weapon.skills)
    return [Order(Action.WIELD, thing=kind) for kind in kinds]


def advice(
    book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter, first: Collection[Order] = ()
) -> str:
    """Return a sentence that suggests a few legal orders.

    A few orders that would work as typed. They name the foe, unless that goes without saying.
    """
    legal = [one for one in open_orders(book, fight, fighter, foe) if one.action != Action.YIELD]
    urgent = (Action.ESCAPE, Action.STAND, Action.LOAD, Action.CHASE, Action.CLOSE)
    legal.sort(key=lambda one: (one not in first, one.action not in urgent))
    present = foe == fight.present_foe(fighter)
    # The plain blow comes with `attack`, so naming it again would offer nothing new.
    fresh = [one for one in legal if one.technique != book.melee.plain[0]]
    orders = [word_of(book, fighter, one) if present else str(one) for one in fresh]
    return f"Try {choices(orders[:SUGGESTIONS])}."


def offer(book: RuleBook, fight: Fight, fighter: Fighter, orders: Iterable[Order]) -> str:
    """Return a sentence that suggests whichever of these untargeted orders would work."""
    legal = [one for one in dict.fromkeys(orders) if not bar_to_giving(book, fight, fighter, one)]
    words = [word_of(book, fighter, one) for one in legal]
    return f"Try {choices(words[:OFFERS])}." if words else SEE_MOVES


def word_of(book: RuleBook, fighter: Fighter, order: Order) -> str:
    """An order without its targets, as a player would say it. What binds them is said in full."""
    if order is fighter.intent:
        return str(order)
    if order.obstacle:
        return str(Order(order.action, obstacle=order.obstacle))
    if order.aim:
        return book.aims[order.aim].word
    if order.manner and not order.technique:
        return str(order.manner)
    text = str(Order(order.action, order.technique, friend=order.friend, thing=order.thing))
    if order.technique and (technique := book.techniques[order.technique]).learnt:
        return text.replace(spoken(order.technique), technique.name_for(order.technique))
    return text
