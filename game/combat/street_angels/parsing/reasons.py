"""The words for each reason that an order can be illegal."""

from typing import assert_never

from game.combat.street_angels.model import weapon_use
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.legality import bar_to_giving
from game.rulebook import RuleBook
from game.rulebook.sections.techniques import Stance, Use
from game.text.english import called, capital, listed
from game.text.matching import spoken, titled

MOST_STATES = 4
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


def reason(
    book: RuleBook, fight: Fight, use: weapon_use.Attempt, other: Fighter, barred: Bar
) -> str:
    """Return the sentence that says why an order is barred. `other` is its foe or its friend."""
    fighter, order, technique, them = use.user, use.order, use.technique, called(other.name)
    move = titled(technique.name_for(use.key))
    states = fight.influences(book, fighter).items()
    match barred:
        case Bar.HELD:
            grip = fighter.held
            return f"{capital(called(grip.by))} has you {spoken(grip.key)}." if grip else ""
        case Bar.TARGET_HELD:
            return f"{capital(them)} is already {spoken(other.held.key)}." if other.held else ""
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
        case Bar.OUT:
            return "Your part in this fight is over."
        case Bar.BOUND:
            return "You are committed to what you began last round."
        case Bar.UNWILLING:
            state = next((key for key, one in states if one.refuses), "")
            cannot = "cannot" if dict(states)[state].bars else "cannot bring yourself to"
            return f"You {cannot}: see `help {spoken(state)}`."
        case Bar.STAGGERED:
            state = next((key for key, one in states if one.only_moves), "")
            return f"You are {spoken(state)}, and can only move."
        case Bar.ALREADY_UP:
            return "You are already on your feet."
        case Bar.DOWN:
            return "You cannot get anywhere while you are on the ground."
        case Bar.STUCK:
            return "You cannot move from this spot."
        case Bar.HEMMED_IN:
            return "There is no room here to get any further off."
        case Bar.ALREADY_NEAR:
            return f"{capital(them)} is within reach already."
        case Bar.NOBODY_RUNS:
            return "Nobody is running away."
        case Bar.NO_COVER:
            return "There is nothing here to get behind."
        case Bar.IN_COVER:
            return "You have the best cover that there is."
        case Bar.TARGET_OUT | Bar.FRIEND_OUT:
            return f"{capital(them)} is out of the fight."
        case Bar.TARGET_UP:
            return f"That is for a foe who is out cold, and {them} is not."
        case Bar.CROWDED:
            return f"There is no room for anyone else around {them}."
        case Bar.TOO_FAR:
            return f"{capital(them)} is out of reach."
        case Bar.OUT_OF_RANGE:
            return f"{capital(them)} is too far off for that weapon."
        case Bar.NO_ROOM:
            return "You are too hard pressed to throw like that."
        case Bar.SCATTERED:
            return "One burst can take in only foes who are at the same range."
        case Bar.LIMBS:
            return "You have not the limbs for that."
        case Bar.EMPTY:
            return "There is not enough left in your weapon for that."
        case Bar.LOADED:
            return "It holds all that it can."
        case Bar.CANNOT_SEE:
            return "You cannot aim at what you cannot see."
        case Bar.NO_SUCH_THING:
            return "That is not within your reach."
        case Bar.TARGET_UNARMED:
            return f"{capital(them)} has no weapon to lose."
        case Bar.NO_EDGE:
            return "There is no drop here to send anyone over."
        case Bar.NO_PROP:
            used = [one.name for one in fight.props if one.kind == technique.prop]
            word = move.lower()
            return (
                f"No more can be done with the {used[0]}."
                if used
                else f"Nothing here will do for `{word}`."
            )
        case Bar.NOT_SET_UP:
            needed = listed(map(spoken, technique.only_against[:MOST_STATES]), "or")
            return f"{move} needs a foe who is {needed}, or the like, and {them} is not."
        case Bar.UNANNOUNCED:
            return (
                f"{move} takes a round to wind up: add `; next "
                f"{move.lower()}` to this round's order."
            )
        case Bar.NO_TELL:
            return "Only a heavy blow, a grab or a draw can be announced."
        case Bar.SEEN:
            return (
                "You are not hidden. A blindside needs a foe busy with another, and nobody on you."
            )
        case Bar.NO_PAIR:
            return "That takes a weapon in each hand, and Twin Weapon or Ambidexterity."
        case Bar.NOT_MELEE:
            return "That works only with a blow at one foe within reach."
        case Bar.NOT_RANGED:
            return "Only a shot or a throw can be made on the run."
        case Bar.RUNNING_AWAY:
            return "You cannot do that while running away. Any attack ends the chase."
        case Bar.SWITCHED_OFF:
            return "Counterattacks are switched off in this game."
        case Bar.FRIENDLY:
            return "Not in a friendly fight."
        case Bar.FRIEND_FAR:
            return f"{capital(them)} is too far off."
        case Bar.FRIEND_SAFE:
            return f"Nobody is attacking {them}."
        case Bar.NO_NEED:
            return f"That would do nothing for {them} just now."
        case Bar.NO_TEST:
            return "You have no way of trying that just now."
        case Bar.NO_CLINIC:
            return "Surgery needs a clinic."
        case Bar.NOBODY_TO_CALL:
            return "There is nobody within earshot. `tell` reaches other Angels."
        case _:
            assert_never(barred)


def _needs_aid(book: RuleBook, fight: Fight, fighter: Fighter, friend: Fighter) -> str:
    """Return the reason for someone who would guard or rescue a friend who needs aid instead."""
    them, aid = called(friend.name), Order(Action.AID, friend=friend.name)
    if not (friend.active or friend.senseless):
        return f"{capital(them)} is out of the fight."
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
