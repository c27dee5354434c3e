"""Why an order cannot be carried out just now, and what would work."""

from collections.abc import Collection, Iterable

from game.combat.street_angels.ai.legal_orders import open_orders
from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import Bar, bar_to_giving, target_bar
from game.rulebook import RuleBook
from game.rulebook.sections.techniques import Stance, Use
from game.text.english import called, capital, choices, listed
from game.text.matching import spoken, titled
from game.text.refusal import Refusal

STANCES = {
    Stance.STANDING: "when you are both standing",
    Stance.ABOVE: "standing over a downed foe",
    Stance.BELOW: "from the ground against a standing foe",
    Stance.GROUND: "when you are both down",
}
NEEDS = {
    Use.MELEE: "a weapon to strike with",
    Use.THROWN: "something to throw",
    Use.FIRED: "a gun or a bow",
}
SUGGESTIONS = 4
OFFERS = 6
SEE_MOVES = "`moves` lists what you can do."

# In these, `move` is the technique or the order, `them` the foe or friend, and `state` the cause.
_REASONS = {
    Bar.OUT: "Your part in this fight is over.",
    Bar.BOUND: "You are committed to what you began last round.",
    Bar.UNWILLING: "You cannot bring yourself to: see `help {state}`.",
    Bar.STAGGERED: "You are {state}, and can only move.",
    Bar.ALREADY_UP: "You are already on your feet.",
    Bar.DOWN: "You cannot get anywhere while you are on the ground.",
    Bar.STUCK: "You cannot move from this spot.",
    Bar.HEMMED_IN: "There is no room here to get any further off.",
    Bar.ALREADY_NEAR: "{Them} is within reach already.",
    Bar.NOBODY_RUNS: "Nobody is running away.",
    Bar.NO_COVER: "There is nothing here to get behind.",
    Bar.IN_COVER: "You have the best cover that there is.",
    Bar.TARGET_OUT: "{Them} is out of the fight.",
    Bar.TARGET_UP: "That is for a foe who is out cold, and {them} is not.",
    Bar.CROWDED: "There is no room for anyone else around {them}.",
    Bar.TOO_FAR: "{Them} is out of reach.",
    Bar.OUT_OF_RANGE: "{Them} is too far off for that weapon.",
    Bar.NO_ROOM: "You are too hard pressed to throw like that.",
    Bar.SCATTERED: "One burst can take in only foes who are at the same range.",
    Bar.LIMBS: "You have not the limbs for that.",
    Bar.EMPTY: "There is not enough left in your weapon for that.",
    Bar.LOADED: "It holds all that it can.",
    Bar.CANNOT_SEE: "You cannot aim at what you cannot see.",
    Bar.NO_SUCH_THING: "That is not within your reach.",
    Bar.TARGET_UNARMED: "{Them} has no weapon to lose.",
    Bar.NO_EDGE: "There is no drop here to send anyone over.",
    Bar.UNANNOUNCED: "{Move} takes a round to wind up: add `; next {move}` to this round's order.",
    Bar.NO_TELL: "Only a heavy blow, a grab or a draw can be announced.",
    Bar.SEEN: "You are not hidden. A blindside needs a foe busy with another, and nobody on you.",
    Bar.NO_PAIR: "That takes a weapon in each hand, and Twin Weapon or Ambidexterity.",
    Bar.NOT_MELEE: "That works only with a blow at one foe within reach.",
    Bar.NOT_RANGED: "Only a shot or a throw can be made on the run.",
    Bar.RUNNING_AWAY: "You cannot do that while running away. Any attack ends the chase.",
    Bar.SWITCHED_OFF: "Counterattacks are switched off in this game.",
    Bar.FRIENDLY: "Not in a friendly fight.",
    Bar.FRIEND_OUT: "{Them} is out of the fight.",
    Bar.FRIEND_FAR: "{Them} is too far off.",
    Bar.FRIEND_SAFE: "Nobody is attacking {them}.",
    Bar.NO_NEED: "That would do nothing for {them} just now.",
    Bar.NO_TEST: "You have no way of trying that just now.",
    Bar.NO_CLINIC: "Surgery needs a clinic.",
    Bar.NOBODY_TO_CALL: "There is nobody within earshot. `tell` reaches other Angels.",
}


_ANSWERS = {
    Bar.NO_ROOM: Action.BACK_OFF,
    Bar.TARGET_HELD: Action.WAIT,
    Bar.RUNNING_AWAY: Action.DISENGAGE,
}


def check_legal(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> None:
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
    reason = _reason(
        book, fight, use, fight[order.friend] if order.friend else foe or fighter, barred
    )
    foe = foe if foe and foe.active else present
    if not (foe and fighter.active):
        raise Refusal(reason)
    raise Refusal(f"{reason} {advice(book, fight, fighter, foe, _remedies(book, use, barred))}")


def _remedies(book: RuleBook, use: weapon_use.Attempt, barred: Bar) -> list[Order]:
    """The orders that would best answer this trouble."""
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
    """A few orders that would work as typed. They name the foe, unless that goes without saying."""
    legal = [one for one in open_orders(book, fight, fighter, foe) if one.action != Action.YIELD]
    urgent = (Action.ESCAPE, Action.STAND, Action.LOAD, Action.CHASE, Action.CLOSE)
    legal.sort(key=lambda one: (one not in first, one.action not in urgent))
    present = foe == fight.present_foe(fighter)
    # The plain blow comes with `attack`, so naming it again would offer nothing new.
    fresh = [one for one in legal if one.technique != book.melee.plain[0]]
    orders = [word_of(book, fighter, one) if present else str(one) for one in fresh]
    return f"Try {choices(orders[:SUGGESTIONS])}."


def offer(book: RuleBook, fight: Fight, fighter: Fighter, orders: Iterable[Order]) -> str:
    """Those of some orders without targets that would work just now."""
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


def _reason(
    book: RuleBook, fight: Fight, use: weapon_use.Attempt, other: Fighter, barred: Bar
) -> str:
    fighter, order, technique, them = use.user, use.order, use.technique, called(other.name)
    move = titled(technique.name_for(use.key))
    match barred:
        case Bar.HELD if fighter.held:
            return f"{capital(called(fighter.held.by))} has you {spoken(fighter.held.key)}."
        case Bar.TARGET_HELD if other.held:
            return f"{capital(them)} is already {spoken(other.held.key)}."
        case Bar.NOT_HELD:
            can_flee = not bar_to_giving(book, fight, fighter, Order(Action.DISENGAGE))
            return "Nobody has hold of you." + (" To leave the fight, `flee`." if can_flee else "")
        case Bar.FRIEND_OUT | Bar.FRIEND_SAFE if other.senseless or other.vitals.bleeding:
            return _needs_aid(book, fight, fighter, other)
        case Bar.NO_NEED if other is fighter:
            return "That would do nothing for you just now."
        case Bar.NO_HOLD:
            return f"{move} works only on a foe whom you have {technique.needs_hold}."
        case Bar.STANCE:
            now = {
                Stance.STANDING: "You are both standing",
                Stance.ABOVE: f"You are up and {them} is down",
                Stance.BELOW: "You are down",
                Stance.GROUND: "You are both down",
            }[fighter.stance(other)]
            places = listed((STANCES[stance] for stance in technique.stances), "or")
            return f"{now}, and {move} works only {places}."
        case Bar.LIMBS if causes := _short_of_limbs(book, fight, fighter):
            return f"You have not the limbs for that: see `help {spoken(causes[0])}`."
        case Bar.NO_WEAPON:
            return f"That needs {_weapon_needed(book, use)} in your hand."
        case Bar.UNTRAINED:
            return f"That needs {_training_needed(book, order)}."
    states = fight.influences(book, fighter).items()
    refuses = barred is Bar.UNWILLING
    state = next((key for key, one in states if (one.refuses if refuses else one.only_moves)), "")
    words = {"them": them, "Them": capital(them), "move": move.lower(), "Move": move}
    return _REASONS[barred].format(state=spoken(state), **words)


def _needs_aid(book: RuleBook, fight: Fight, fighter: Fighter, friend: Fighter) -> str:
    """To someone who would guard or rescue a friend whose trouble is their wounds."""
    them, aid = called(friend.name), Order(Action.AID, friend=friend.name)
    if not (friend.active or friend.senseless):
        return _REASONS[Bar.FRIEND_OUT].format(Them=capital(them))
    states = ["out cold"] * friend.senseless + ["bleeding"] * friend.vitals.bleeding
    text = f"Nobody is attacking {them}, who is {listed(states)}."
    if bar_to_giving(book, fight, fighter, aid):
        return text
    does = "stops the bleeding" if friend.vitals.bleeding else "may bring them round"
    return f"{text} `{aid}` {does}."


def _short_of_limbs(book: RuleBook, fight: Fight, fighter: Fighter) -> list[str]:
    one_handed = [key for key in fighter.sheet.traits if book.traits[key].one_handed is not None]
    influences = fight.influences(book, fighter).items()
    return [key for key, one in influences if one.bars or one.arms] + one_handed


def _weapon_needed(book: RuleBook, use: weapon_use.Attempt) -> str:
    technique = use.technique
    if use.order.action in (Action.AIM, Action.LOAD):
        return "something to shoot or throw" if use.order.action is Action.AIM else "a gun"
    if not technique.learnt:
        return "an automatic weapon" if technique.burst else NEEDS[technique.weapon or Use.MELEE]
    every = book.packages_of(technique)
    packages = set(filter(use.user.sheet.trained, every)) or set(every)
    kinds = (spoken(key) for key, weapon in book.weapons.items() if weapon.package in packages)
    return f"the {listed(kinds, 'or')}"


def _training_needed(book: RuleBook, order: Order) -> str:
    if order.manner is OrderKind.LURE:
        return "the special skill Martial Counter"
    return {
        Action.COUNTER: f"{titled(book.counter.level)} Martial Arts",
        Action.OPERATE: f"{titled(book.injury.surgeon)} Medicine",
    }.get(order.action, "First Aid or Medicine")
