"""What the manoeuvres and their options are called, and where the rule book keeps each."""

from collections.abc import Mapping

from game.combat.bouts.orders import Order
from game.rulebook import RuleBook
from game.rulebook.sections.sccs import Extra, Guard, Offence

ATTACK, GRAB, THROW, SUBDUE, FEINT = "attack", "grab", "throw", "subdue", "feint"
BLOCK, EVADE, ESCAPE = "block", "evade", "escape"
CONCENTRATE, FULL_DEFENSE, STAND = "concentrate", "full-defense", "stand"
OFFENCES = (ATTACK, GRAB, THROW, SUBDUE, FEINT)
STANCES = (BLOCK, EVADE)

COUNTERSTRIKE, GET_INSIDE, DISARM = "counterstrike", "get-inside", "disarm"
KICK, RUNNING, HUMAN_SHIELD = "kick", "running", "human-shield"
SACRIFICE, GRAB_AND_THROW, TAKEDOWN = "sacrifice", "grab-and-throw", "takedown"
KEEP_SUBDUE, CHANGE_HOLD = "keep-subdue", "change-hold"
RETREAT, BLOCK_AND_GRAB = "retreat", "block-and-grab"
REVERSE, ESCAPE_AND_ATTACK = "reverse", "escape-and-attack"
# These shape a manoeuvre, and cost nothing.
POWER, POOL, DISTANCE, CALLED, NO_DAMAGE = "power", "pool", "distance", "called", "no-damage"

GRABBED, SUBDUED, TAKEN_DOWN = "grabbed", "subdued", "taken-down"


def manoeuvre(book: RuleBook, action: str) -> Guard:
    """Return the rule book's entry for a manoeuvre of any kind."""
    found: Guard = getattr(book.sccs, action.replace("-", "_"))
    return found


def offence(book: RuleBook, action: str) -> Offence:
    """Return the rule book's entry for an offensive manoeuvre."""
    found: Offence = getattr(book.sccs, action)
    return found


def extras(book: RuleBook, action: str) -> Mapping[str, Extra]:
    """Return the options that a manoeuvre's successes can buy."""
    return manoeuvre(book, action).extras


def uses_weapon(order: Order) -> bool:
    """Whether the order strikes with the weapon in hand, if there is one."""
    return order.action == ATTACK and KICK not in order.options
