"""One attack, from the roll to what it leaves behind."""

from dataclasses import dataclass

from game.rulebook.book import MARTIAL_ARTS
from game.rulebook.moves import Damage, Effect, Stance, Stun, Technique
from game.street_angels import ratings
from game.street_angels.checks import Outcome, skill_check
from game.street_angels.conditions import close_openings
from game.street_angels.effects import carry_out
from game.street_angels.holds import can_seize
from game.street_angels.round import Round
from game.street_angels.state import Fight, Fighter, Order


@dataclass(frozen=True, slots=True)
class Defence:
    """A rolled defence. `grapples` marks one that resists a pin and may turn it round."""

    outcome: Outcome
    technique: str | None
    with_luck: bool = False
    grapples: bool = False


def attack(round: Round, before: Fight, name: str, order: Order, targets: list[str]) -> None:
    """`before` is the fight as the attacker sees it, which in a tie is before the other's blow."""
    book, attacker = round.book, before[name]
    key = ratings.technique_of(book, attacker, order)
    technique = book.techniques[key]
    roll = None if technique.needs_hold else round.roll(name, "attack", book.dice.test)
    luck_paid, tied = 0, _overtaken(attacker, round[name])
    for index, foe in enumerate(targets):
        stance = attacker.stance(before[foe])
        result, defence, luck = "hit", None, None
        if roll:
            faster = round.initiative[name] > round.initiative[foe]
            check = ratings.attack_check(book, before, attacker, order, before[foe], faster)
            blow = round.test(name, "attack", check, roll, against=foe, technique=key)
            defence = _defend(round, before, foe, name, technique)
            result = _result(blow, defence)
            if luck := _luck(round, name, foe, blow, defence, luck_paid):
                result = "blocked" if result == "hit" else "hit"
        round.emit(
            "attack",
            name,
            against=foe,
            technique=key,
            stance=stance.value,
            result=result,
            defence=defence.technique if defence else None,
            nth=index + 1,
            bought=bool(luck),
            tied=tied,
        )
        if luck and luck[1]:
            payer, price = luck
            round.change(payer, luck=round[payer].luck - price)
            round.emit("luck", payer, amount=price)
            round.lucky_against.add((payer, foe if payer == name else name))
            luck_paid += price * (payer == name)
        close_openings(round, before[foe], by=name)
        carry_out(round, () if index else technique.on_use, key, name, foe, stance)
        _follow_through(round, name, key, foe, stance, result, defence)


def _overtaken(then: Fighter, now: Fighter) -> bool:
    """Whether a rival who tied has already got through to them."""
    return (then.hp, then.prone, then.held) != (now.hp, now.prone, now.held)


def _defend(round: Round, before: Fight, name: str, by: str, against: Technique) -> Defence | None:
    """Resisting a pin is free, so someone who also Defends rolls the better of the two."""
    book, order = round.book, round.order(name)
    chosen = ratings.defence_check(
        book, before, before[name], order, before[by], round.defences[name]
    )
    resist = ratings.grapple_check(book, before, before[name]) if against.contested else None
    key, check = chosen or (None, None)
    if resist and (not check or resist.target >= check.target):
        key, check = None, resist
    if not check:
        return None
    round.defences[name] += bool(chosen)
    outcome = round.test(name, "defense", check, against=by, technique=key)
    return Defence(outcome, key, with_luck=bool(chosen) and order.luck, grapples=bool(resist))


def _result(blow: Outcome, defence: Defence | None) -> str:
    """To land or to block, one must pass and have the larger margin. Otherwise it is a miss."""
    if not defence:
        return "hit" if blow.passed else "miss"
    if blow.passed and blow.margin > defence.outcome.margin:
        return "hit"
    return "blocked" if defence.outcome.passed and defence.outcome.margin > blow.margin else "miss"


def _luck(
    round: Round, attacker: str, foe: str, blow: Outcome, defence: Defence | None, paid: int
) -> tuple[str, int] | None:
    """Who buys the other result, and for how much.

    Two fighters never both spend Luck on each other in a round. A defender's claim shuts out
    the attacker's, and of two attackers the first to pay shuts out the other.
    What the attacker has `paid` already moved the one roll for every target.
    """
    lands = _result(blow, defence) == "hit"
    lead = blow.margin - defence.outcome.margin if defence else blow.margin + 1
    if defence and defence.with_luck:
        if not lands:
            return None
        payer, shortfall = foe, lead + 1
    elif round.order(attacker).luck and not lands and (foe, attacker) not in round.lucky_against:
        payer, shortfall = attacker, max(-blow.margin, 1 - lead, 1) - paid
    else:
        return None
    price = max(shortfall, round.book.luck.least_spend) if shortfall > 0 else 0
    return (payer, price) if price <= round[payer].luck else None


def _follow_through(
    round: Round,
    name: str,
    key: str,
    foe: str,
    stance: Stance,
    result: str,
    defence: Defence | None,
) -> None:
    technique = round.book.techniques[key]
    if result == "hit":
        round.hits_taken[foe] += 1
        if stance is Stance.BELOW and technique.kind in round.book.ground.blows:
            round.rising.add(name)
        carry_out(round, _after_breakfall(round, foe, technique), key, name, foe, stance)
        return
    carry_out(round, technique.on_miss, key, name, foe, stance)
    if result != "blocked" or not defence:
        return
    if defence.technique:
        rider = round.book.techniques[defence.technique].on_block or ()
        carry_out(round, rider, defence.technique, foe, name, round[foe].stance(round[name]))
    elif defence.grapples and technique.holds and can_seize(round, foe, name):
        round.emit("turned", foe, against=name)
        carry_out(round, technique.on_hit or (), key, foe, name, Stance.GROUND)


def _after_breakfall(round: Round, name: str, technique: Technique) -> tuple[Effect, ...]:
    """A hit's effects. A good fall takes minimum damage, with no chance of a stun."""
    book, effects = round.book, technique.on_hit or ()
    known = (book.techniques[key] for key in round[name].sheet.techniques)
    if not any(technique.kind in knack.softens for knack in known):
        return effects
    check = skill_check(book, round.fight, round[name], MARTIAL_ARTS)
    if not round.test(name, "breakfall", check).passed:
        return effects
    round.emit("breakfall", name)
    return tuple(
        Damage(damage=effect.damage.model_copy(update={"minimum": True}))
        if isinstance(effect, Damage)
        else effect
        for effect in effects
        if not isinstance(effect, Stun)
    )
