"""Every use of Luck. Two fighters never both spend it on each other in one round."""

from typing import TYPE_CHECKING

from game.character.checks import Check, Modifier, Outcome, luck_price, named
from game.character.luck import Stake
from game.combat.street_angels.model.orders import LUCKY_TESTS
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.numbers.checks import skill_check
from game.rulebook.builtin_keys import MARTIAL_MOVEMENT

if TYPE_CHECKING:
    from game.combat.street_angels.actions.defences import Defence


def bid(
    round: Round,
    attacker: str,
    foe: str,
    blow: Outcome,
    lands: bool,
    defence: "Defence | None",
    paid: int,
) -> tuple[str, int] | None:
    """Who buys the other result of an attack, and for how much.

    A defender's claim shuts out the attacker's, and of two attackers the first to pay shuts out
    the other. What the attacker has `paid` already moved the one roll for every target.
    """
    lead = blow.margin - defence.outcome.margin if defence else blow.margin + 1
    slips = not defence and _moves_with_luck(round, foe, attacker)
    if slips or (defence and defence.with_luck):
        if not lands:
            return None
        payer, shortfall = foe, max(lead, 1) if slips else lead + 1
    elif round.order(attacker).luck and not lands and (foe, attacker) not in round.lucky_against:
        payer, shortfall = attacker, max(-blow.margin, 1 - lead, 1) - paid
    else:
        return None
    price = luck_price(round.book, shortfall) if shortfall > 0 else 0
    if price > round[payer].luck or (slips and not _slips(round, foe, attacker)):
        return None
    return (
        (payer, price)
        if _may_pay(round, payer, price, "attack" if payer == attacker else "defense")
        else None
    )


def _may_pay(round: Round, name: str, price: int, purpose: str) -> bool:
    """Whether the pool has the price, and the limit allows it. That is for players alone."""
    fighter = round[name]
    stake = Stake(fighter.luck, whole=fighter.npc or round.order(name).all_luck)
    if stake.withholds(round.book, price):
        round.luck_kept.setdefault(name, (purpose, price))
    return price <= stake.most(round.book)


def report_kept(round: Round) -> None:
    """Tell each fighter, once in a round, of what their Luck would have done but for the limit."""
    for name, (purpose, price) in round.luck_kept.items():
        round.emit("luck-kept", name, amount=price, on=purpose)


def _moves_with_luck(round: Round, name: str, attacker: str) -> bool:
    fighter = round[name]
    return (
        fighter.spends(round.book, "movement")
        and fighter.sheet.trained(MARTIAL_MOVEMENT)
        and fighter.active
        and not fighter.held
        and name not in round.unaware
        and (attacker, name) not in round.lucky_against
    )


def _slips(round: Round, name: str, attacker: str) -> bool:
    special, fighter = round.book.special, round[name]
    faced = round.fight.present_foe(fighter)
    if faced and faced.name == attacker:
        difficulty = ("foe in front", special.movement_facing)
    else:
        difficulty = ("foe not in front", special.movement_blind)
    check = skill_check(round.book, round.fight, fighter, MARTIAL_MOVEMENT).plus(difficulty)
    return round.test(name, "movement", check, against=attacker).passed


def attempt(round: Round, name: str, purpose: str, check: Check, **details: str) -> bool:
    """Roll a test that is neither attack nor defence. Return whether dice or Luck pass it."""
    outcome = round.test(name, purpose, check, None, **details)
    if outcome.passed:
        return True
    against = details.get("against", name)
    return _offers(round, name, purpose, against) and _buys(
        round, name, purpose, against, -outcome.margin
    )


def contest(
    round: Round, purpose: str, name: str, check: Check, rival: str, against: Check, met: str = ""
) -> int:
    """By how much the first one's margin is the larger. The rival's roll is for `met`, if given.

    Luck buys a win by one. The rival is the defender, whose claim shuts out the other's.
    """
    met = met or purpose
    mine = round.test(name, purpose, check, against=rival)
    lead = mine.margin - round.test(rival, met, against, against=name).margin
    if _offers(round, rival, met, name, ordered=purpose == "chase"):
        return -1 if lead > 0 and _buys(round, rival, met, name, lead + 1) else lead
    if lead <= 0 and _offers(round, name, purpose, rival):
        return 1 if _buys(round, name, purpose, rival, 1 - lead) else lead
    return lead


def _offers(round: Round, name: str, purpose: str, against: str, ordered: bool = True) -> bool:
    """Whether they would spend Luck on a test: by policy, or `with luck` if it was `ordered`."""
    book, fighter, order = round.book, round[name], round.order(name)
    asked = ordered and order.luck and purpose in LUCKY_TESTS.get(order.action, ())
    return (
        (asked or fighter.spends(book, "tests"))
        and book.luck.on_tests
        and fighter.luck >= book.luck.least_spend
        and (against == name or (against, name) not in round.lucky_against)
    )


def _buys(round: Round, name: str, purpose: str, against: str, shortfall: int) -> bool:
    if affords := _may_pay(round, name, price := luck_price(round.book, shortfall), purpose):
        pay(round, name, against, price, on=purpose)
    return affords


def soften(round: Round, victim: str, attacker: str) -> tuple[Modifier, ...]:
    """Spend the victim's Luck, before the dice are seen, and return what it takes off the roll."""
    book, fighter = round.book, round[victim]
    shut_out = (attacker, victim) in round.lucky_against
    if shut_out or not (fighter.active and fighter.spends(book, "damage")):
        return ()
    if not _may_pay(round, victim, book.luck.least_spend, "damage"):
        return ()
    pay(round, victim, attacker, book.luck.least_spend)
    return named([("Luck", book.luck.on_damage)])


def pay(round: Round, payer: str, against: str, price: int, **details: object) -> None:
    """Take Luck from the payer, and record against whom it was spent."""
    round.change(payer, luck=round[payer].luck - price)
    round.emit("luck", payer, amount=price, **details)
    round.lucky_against.add((payer, against))
