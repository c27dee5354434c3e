"""What stands in the way of an order. Asked when it is given, and again when its turn comes."""

from enum import Enum, auto

from game.rulebook import RuleBook
from game.street_angels.ratings import technique_of
from game.street_angels.state import Action, Fight, Fighter, Order


class Bar(Enum):
    OUT = auto()
    STAGGERED = auto()
    HELD = auto()
    NOT_HELD = auto()
    ALREADY_UP = auto()
    DOWN = auto()
    TARGET_OUT = auto()
    TARGET_HELD = auto()
    NO_HOLD = auto()
    STANCE = auto()
    CROWDED = auto()


def bar(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Bar | None:
    action = order.action
    if not fighter.active:
        return Bar.OUT
    if action in (Action.WAIT, Action.YIELD):
        return None
    if fighter.held:
        may_defend = action is Action.DEFEND and book.holds[fighter.held.key].may_defend
        if action is not Action.ESCAPE and not may_defend:
            return Bar.HELD
    elif action is Action.ESCAPE:
        return Bar.NOT_HELD
    if action is Action.STAND:
        return None if fighter.prone else Bar.ALREADY_UP
    if action is Action.DISENGAGE:
        return Bar.DOWN if fighter.prone else None
    if any(condition.only_moves for condition in fight.suffers(book, fighter).values()):
        return Bar.STAGGERED
    bars = (target_bar(book, fight, fighter, order, fight[name]) for name in order.targets)
    return next(filter(None, bars), None)


def target_bar(
    book: RuleBook, fight: Fight, attacker: Fighter, order: Order, target: Fighter
) -> Bar | None:
    technique, grip = book.techniques[technique_of(book, attacker, order)], target.held
    mine = grip.key if grip and grip.by == attacker.name else None
    if not target.active:
        return Bar.TARGET_OUT
    if technique.needs_hold and technique.needs_hold != mine:
        return Bar.NO_HOLD
    if technique.holds and grip and (not mine or mine in technique.holds):
        return Bar.TARGET_HELD
    if attacker.stance(target) not in technique.stances:
        return Bar.STANCE
    if not mine and fight.place(attacker, target) >= len(book.melee.places):
        return Bar.CROWDED
    return None


def keeps_hold(book: RuleBook, holder: Fighter, order: Order, captive: Fighter) -> bool:
    """Whether the holder can carry out the order without letting go."""
    assert captive.held
    if order.targets != (captive.name,):
        return order.action is Action.WAIT
    technique = book.techniques[technique_of(book, holder, order)]
    return technique.kind in book.holds[captive.held.key].allows
