"""NPCs commit to their next orders before any player gives theirs."""

from dataclasses import replace

from game.combat.street_angels.ai import tactics
from game.combat.street_angels.model.intents import threat_of
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.state import Feint, Fight, Fighter
from game.combat.street_angels.numbers.checks import skill_check
from game.combat.street_angels.numbers.legality import bound_to
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import COMBAT_AWARENESS


def commit(book: RuleBook, fight: Fight, dice: Dice | None = None) -> Fight:
    """Give an intent to each NPC who has none that is legal.

    Outside a round there are no `dice`, and the choice depends on the fight alone. So the same
    foes always open in the same way, and `odds` can show it before the fight begins.
    """
    if not book.house.intents:
        return fight
    for name in [one.name for one in fight.active if one.npc and fight.foes(one)]:
        if not bound_to(book, fight, fight[name]):
            dice = dice or Dice(0, fight.round)
            fight = released(fight, name)
            plan = tactics.plan(book, fight, fight[name], dice)
            fight = bound(book, fight, name, plan.order, plan.shows)
            if plan.feint and book.house.feints:
                fight = fight.changed(
                    name, feint=_feint(book, fight, fight[name], plan.feint, dice)
                )
    return fight


def released(fight: Fight, name: str) -> Fight:
    """Return the fight with one fighter's intent forgotten."""
    if not fight[name].intent:
        return fight
    return fight.changed(name, intent=None, threat=None, feint=None, shows="")


def bound(book: RuleBook, fight: Fight, name: str, order: Order, shows: str = "") -> Fight:
    """Return the fight with this order as an NPC's intent."""
    if order.next or order.manoeuvring:
        order = replace(order, next=None, manoeuvring=False)
    threat = threat_of(book, fight, fight[name], order)
    return fight.changed(name, intent=order, threat=threat, shows=shows)


def _feint(book: RuleBook, fight: Fight, fighter: Fighter, shown: Order, dice: Dice) -> Feint:
    """Roll for who sees through it. No event tells of the rolls, since that would give it away."""

    def sees(foe: Fighter) -> bool:
        check = skill_check(book, fight, foe, COMBAT_AWARENESS)
        roll = dice.roll(foe.name, "feint", book.dice.test.count, book.dice.test.sides)
        return check.plus(("feint", book.house.feint_test)).passes(book, roll)

    aware = (one for one in fight.foes(fighter) if one.sheet.trained(COMBAT_AWARENESS))
    seen_by = tuple(one.name for one in aware if sees(one))
    return Feint(shown, threat_of(book, fight, fighter, shown), seen_by)
