"""Every use of Luck. Two fighters never both spend it on each other in one round."""

from game.checks import Modifier, Outcome, named
from game.rulebook.known import MARTIAL_MOVEMENT
from game.street_angels.checks import skill_check
from game.street_angels.defences import Defence
from game.street_angels.round import Round


def bid(
    round: Round,
    attacker: str,
    foe: str,
    blow: Outcome,
    lands: bool,
    defence: Defence | None,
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
    price = max(shortfall, round.book.luck.least_spend) if shortfall > 0 else 0
    if price > round[payer].luck or (slips and not _slips(round, foe, attacker)):
        return None
    return payer, price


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


def soften(round: Round, victim: str, attacker: str) -> tuple[Modifier, ...]:
    """What the victim's Luck takes off a damage roll. It is paid before the dice are seen."""
    book, fighter = round.book, round[victim]
    shut_out = (attacker, victim) in round.lucky_against
    if shut_out or not (fighter.active and fighter.spends(book, "damage")):
        return ()
    pay(round, victim, attacker, book.luck.least_spend)
    return named([("Luck", book.luck.on_damage)])


def pay(round: Round, payer: str, against: str, price: int) -> None:
    round.change(payer, luck=round[payer].luck - price)
    round.emit("luck", payer, amount=price)
    round.lucky_against.add((payer, against))
