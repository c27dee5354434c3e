"""NPCs commit to their next orders before any player gives theirs."""

from dataclasses import replace

from game.combat.street_angels.ai import legal_orders, tactics
from game.combat.street_angels.ai.habits import Plan
from game.combat.street_angels.model.intents import as_seen, threat_of
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.parts import Feint
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.checks import skill_check
from game.combat.street_angels.numbers.legality import bar, bound_to, wimps_out
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import COMBAT_AWARENESS, FIGURED_OUT


def commit(book: RuleBook, fight: Fight, dice: Dice | None = None) -> Fight:
    """Give an intent to each NPC who has none that is legal.

    Outside a round there are no `dice`, and the choice depends on the fight alone. So the same
    foes always open in the same way, and `odds` can show it before the fight begins.
    """
    if not book.house.intents:
        return fight
    dice = dice or Dice(0, fight.round)
    for name in [one.name for one in fight.active if one.npc]:
        if not fight.foes(fight[name]):
            fight = released(fight, name)
        elif not _stands(book, fight, fight[name]):
            fight = _planned(book, released(fight, name), name, dice)
        elif intent := fight[name].intent:
            fight = _brought_up_to_date(book, fight, fight[name], intent)
    return fight


def _stands(book: RuleBook, fight: Fight, fighter: Fighter) -> bool:
    """Whether their intent is still legal, and so is any that they show in its place."""
    intent, shown = bound_to(book, fight, fighter), fighter.feint.order if fighter.feint else None
    if not intent or (shown and bar(book, fight, fighter, shown)):
        return False
    # A chase may have left behind the exit that they meant to take.
    way = intent.thing if intent.action is Action.DISENGAGE else None
    return not way or way in fight.exits(fighter)


def _planned(book: RuleBook, fight: Fight, name: str, dice: Dice) -> Fight:
    seen = as_seen(fight, name)
    way_out = wimps_out(book, seen, seen[name])
    plan = Plan(way_out) if way_out else tactics.plan(book, seen, seen[name], dice)
    shown = plan.feint
    if shown and not (book.house.feints and not bar(book, fight, fight[name], shown)):
        # The habit's own words are for the feint.
        return bound(book, fight, name, plan.order)
    fight = bound(book, fight, name, plan.order, plan.shows)
    if shown and shown != plan.order:
        return fight.changed(name, feint=_feint(book, fight, fight[name], shown, dice))
    return fight


def _brought_up_to_date(book: RuleBook, fight: Fight, fighter: Fighter, intent: Order) -> Fight:
    """Bind them afresh: a prop takes in newcomers, and what was announced is a threat too."""
    if (key := intent.technique) and book.techniques[key].prop and intent.targets:
        targets = legal_orders.caught(book, fight, fighter, key, fight[intent.targets[0]])
        intent = replace(intent, targets=targets)
    return bound(book, fight, fighter.name, intent, fighter.shows)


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
    seers = fight.foes(fighter) if FIGURED_OUT in fighter.conditions else filter(sees, aware)
    seen_by = tuple(one.name for one in seers)
    return Feint(shown, threat_of(book, fight, fighter, shown), seen_by)
