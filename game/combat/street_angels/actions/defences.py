"""Meeting an attack: with a defence that was ordered, or with one made on the spur."""

from typing import NamedTuple, assert_never

from game.character.checks import Outcome
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.holds import let_go
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.orders import DEFENDING, LEAVING, Action, Order, OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers.contests import grapple_check
from game.combat.street_angels.numbers.legality import bar
from game.combat.street_angels.numbers.ratings import combined_defence, defence_check
from game.rulebook import RuleBook
from game.rulebook.sections.gear import Armament


class Defence(NamedTuple):
    """A rolled defence. `grapples` marks one that resists a pin and may turn it round."""

    outcome: Outcome
    technique: str | None
    with_luck: bool = False
    grapples: bool = False


def defend(round: Round, before: Fight, name: str, blow: Attempt) -> Defence | None:
    """Roll the defence against a blow, or return None if none is made.

    Resisting a pin is free, so someone who also Defends rolls the better of the two.
    """
    book, order, fighter = round.book, round.order(name), before[name]
    chosen = defence_check(book, before, fighter, order, blow, round.defences[name])
    resist = grapple_check(book, before, fighter) if blow.technique.contested else None
    key, check = chosen or (None, None)
    if resist and (not check or resist.target >= check.target):
        key, check = None, resist
    if not check:
        return None
    round.defences[name] += bool(chosen)
    if combined := combined_defence(book, before, fighter, check):
        knack, freed = combined
        check = freed if luck.attempt(round, name, "combination", knack) else check
    outcome = round.test(name, "defense", check, against=blow.user.name, technique=key)
    asked = order.luck and order.action in (*DEFENDING, *LEAVING)
    lucky = asked or round[name].spends(book, "defence")
    return Defence(outcome, key, with_luck=bool(chosen) and lucky, grapples=bool(resist))


def react(round: Round, name: str, blow: Attempt) -> None:
    """Give up an action not yet taken, to Defend, if that is their policy and it would help."""
    book, fighter, planned = round.book, round[name], round.order(name)
    if not _wants_to(round, fighter, blow) or name in round.acted or name in round.unaware:
        return
    if (
        planned.action in (*DEFENDING, *LEAVING)
        or planned.manner is OrderKind.TWIN
        or fighter.intent
    ):
        return
    usable = weapon_use.repertoire(book, fighter)
    wanted = fighter.policies.react_with
    key = next((key for key in usable if wanted and weapon_use.answers_to(book, key, wanted)), None)
    order = Order(Action.DEFEND, key, reaction=True)
    if bar(book, round.fight, fighter, order):
        return
    if defence_check(book, round.fight, fighter, order, blow, 0):
        round.orders[name] = order
        round.emit("reacted", name, against=blow.user.name)
        let_go(round, name)


def _wants_to(round: Round, fighter: Fighter, blow: Attempt) -> bool:
    match fighter.policies.react:
        case "off":
            return False
        case "always":
            return True
        case "hurt":
            return fighter.is_hurt(round.book)
        case "armed":
            return bool(blow.weapon) or weapon_use.armament(round.book, blow.user) is Armament.ARMED
        case "announced":
            return bool(blow.technique.tell) or _is_wound_up(round.book, blow)
        case _:
            assert_never(fighter.policies.react)


def _is_wound_up(book: RuleBook, blow: Attempt) -> bool:
    """Whether the blow was intended, and shown as one that would otherwise be announced."""
    tells = (one.tell for one in book.techniques.values())
    return bool(intents.carried_out(book, blow)) and blow.user.threat in tells
