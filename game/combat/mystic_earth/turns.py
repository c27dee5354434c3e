"""A round: Initiative, blows, falls and Instant Stand."""

from collections import Counter

from game.character.checks import Check, Outcome, plain, total
from game.combat.bouts.orders import Order
from game.combat.bouts.round import Round
from game.combat.mystic_earth import fighter
from game.combat.mystic_earth.fighter import DEFEND, KICK, PUNCH, MysticEarthFighter
from game.combat.protocol import Status

type MysticEarthRound = Round[MysticEarthFighter]


def running_order(round: MysticEarthRound) -> list[str]:
    """Roll Initiative, and return the order of turns.

    A tie goes to the better Coordination, and then to whoever came first.
    """
    book = round.book
    scores = {
        one.name: round.initiative(one.name, book.dice.initiative, fighter.quickness(book, one))
        for one in sorted(round.fight.active, key=lambda one: -one.sheet.stats.coordination)
    }
    return sorted(scores, key=lambda name: -scores[name])


def take(round: MysticEarthRound, name: str, order: Order, defences: Counter[str]) -> None:
    """Play one fighter's turn.

    `defences` counts those that each has made this round. Making one has spent their turn.
    """
    if defences[name]:
        return
    if round[name].prone:
        round.change(name, prone=False)
        round.emit("stood", name)
    elif order.action in (PUNCH, KICK):
        _strike(round, name, order, defences)
    else:
        round.emit("guarded" if order.action == DEFEND else "waited", name)


def _strike(round: MysticEarthRound, name: str, order: Order, defences: Counter[str]) -> None:
    book, key, foe = round.book, order.action, round[order.target]
    about = {"against": foe.name, "technique": key}
    blow = _test(round, name, "attack", fighter.attack(book, round[name], foe, key), **about)
    result = "hit" if blow.passed else "miss"
    if blow.passed and round.order(foe.name).action == DEFEND and not foe.prone:
        check = fighter.defence(book, foe, defences[foe.name])
        defences[foe.name] += 1
        if _test(round, foe.name, "defense", check, against=name).margin >= blow.margin:
            result = "blocked"
    round.emit("attack", name, **about, result=result)
    if result == "hit":
        _wound(round, round[name], foe, key)
    elif result == "blocked" and fighter.limb(book, key).topples:
        _fall(round, name, "toppled")


def _wound(
    round: MysticEarthRound, me: MysticEarthFighter, foe: MysticEarthFighter, key: str
) -> None:
    book = round.book
    roll, force = (
        round.roll(me.name, "damage", book.mystic_earth.die),
        fighter.force(book, me, key),
    )
    round.emit("roll", me.name, purpose="damage", roll=roll, modifiers=plain(force))
    soak, dealt = fighter.absorption(book, foe), max(0, roll + total(force))
    absorbed = min(dealt, soak.amount)
    amount = dealt - absorbed
    hp = max(0, foe.hp - amount)
    round.change(foe.name, hp=hp)
    figures = {"amount": amount, "absorbed": absorbed, "absorber": soak.name, "hp": hp}
    round.emit("damage", foe.name, by=me.name, **figures)
    if not hp:
        round.put_out(foe.name, Status.UNCONSCIOUS)
    elif amount >= book.mystic_earth.floors and not foe.prone:
        _fall(round, foe.name, "floored")


def _fall(round: MysticEarthRound, name: str, how: str) -> None:
    """Knock a fighter down, and roll their Instant Stand.

    Instant Stand is no action. Whoever fails it, or has not the art, spends their next one.
    """
    round.emit(how, name)
    me = round[name]
    up = me.trained and _test(round, name, "stand", fighter.instant_stand(round.book, me)).passed
    round.change(name, prone=not up)
    if me.trained:
        round.emit("sprang-up" if up else "stayed-down", name)


def _test(
    round: MysticEarthRound, name: str, purpose: str, check: Check, **details: str
) -> Outcome:
    roll = round.roll(name, purpose, round.book.dice.test)
    passed = check.passes(round.book, roll)
    round.emit(
        "roll", name, purpose=purpose, roll=roll, **check.in_event(), success=passed, **details
    )
    return Outcome(passed, check.target - roll)
