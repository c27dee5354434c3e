"""One attack, from the roll to what it leaves behind."""

from dataclasses import replace

from game.rulebook.fields import Cover
from game.rulebook.known import MARTIAL_ARTS
from game.rulebook.moves import Stance, Technique
from game.street_angels import arms, crowds, handling, luck, ranged
from game.street_angels.arms import Attempt
from game.street_angels.checks import Check, Outcome, skill_check, stat_check
from game.street_angels.conditions import close_openings
from game.street_angels.defences import Defence, defend, react
from game.street_angels.effects import carry_out
from game.street_angels.holds import can_seize
from game.street_angels.legality import means_bar, target_bar
from game.street_angels.orders import Action, Manner, Order
from game.street_angels.ratings import attack_check
from game.street_angels.round import Round
from game.street_angels.state import Fight, Fighter
from game.street_angels.struggles import lure_check


def attack(round: Round, before: Fight, use: Attempt, targets: list[str]) -> None:
    """`before` is the fight as the attacker sees it, which in a tie is before the other's blow."""
    book, name, technique = round.book, use.user.name, use.technique
    if not _prepare(round, before, use, targets[0]):
        return
    # One swing has one roll, however many it is aimed at. Each bullet or star has its own.
    rolls = not (technique.needs_hold or technique.ranged or technique.stat_contest)
    roll = round.roll(name, "attack", book.dice.test) if rolls else None
    tied, paid = _overtaken(use.user, round[name]), 0
    if technique.both_hands:
        targets = [targets[0], targets[-1]]
    for nth, meant in enumerate(targets, 1):
        if nth > 1 and not round[meant].active:
            continue
        foe = crowds.shield(round, meant, use)
        second_hand = technique.both_hands and nth > 1
        each = replace(use, order=replace(use.order, offhand=True)) if second_hand else use
        each.faster = round.initiative[name] > round.initiative.get(foe, 0)
        each.ambush &= foe in round.unaware
        paid = _exchange(round, before, each, foe, roll, paid * rolls, nth, tied)
    if technique.ranged:
        handling.expend(round, use, targets[0])


def _prepare(round: Round, before: Fight, use: Attempt, foe: str) -> bool:
    """Make the free tests that come before an attack. Returns whether it goes ahead."""
    book, name = round.book, use.user.name
    use.ambush = name in round.ambushers
    use.blindside = name in round.blindsiders and foe == round.order(name).targets[0]
    if package := arms.combining(book, use):
        check = skill_check(book, before, use.user, package)
        use.combined = round.test(name, "combination", check).passed
    if use.order.manner is Manner.LURE and round.initiative[name] > round.initiative.get(foe, 0):
        check = lure_check(book, before, use.user, before[foe])
        use.lured = round.test(name, "lure", check, against=foe).passed
        round.emit("lured" if use.lured else "ignored", name, against=foe)
        return use.lured
    return True


def _exchange(
    round: Round,
    before: Fight,
    use: Attempt,
    foe: str,
    roll: int | None,
    paid: int,
    nth: int,
    tied: bool,
) -> int:
    """The attack on one target. Returns the Luck that the attacker has now paid for its roll."""
    book, name, technique = round.book, use.user.name, use.technique
    stance, result, defence, bought = use.user.stance(before[foe]), "hit", None, None
    if stat := technique.stat_contest:
        mine, theirs = (stat_check(book, one, stat) for one in (use.user, before[foe]))
        result = "hit" if round.contest("tug", name, mine, foe, theirs) > 0 else "miss"
    elif roll or (
        technique.ranged and ranged.difficulty(book, before, use, before[foe]) is not None
    ):
        react(round, foe, use)
        check = _against_a_dive(round, attack_check(book, before, use, before[foe]), use, foe)
        blow = round.test(name, "attack", check, roll, against=foe, technique=use.key)
        defence = defend(round, before, foe, use)
        result = _result(blow, defence)
        if bought := luck.bid(round, name, foe, blow, result == "hit", defence, paid):
            result = "hit" if result != "hit" else "blocked" if defence else "miss"
    details = {"thing": use.thing and use.thing.kind, "aim": use.order.aim, "counter": use.counter}
    round.emit(
        "attack",
        name,
        against=foe,
        technique=use.key,
        stance=stance.value,
        result=result,
        defence=defence.technique if defence else None,
        nth=nth,
        bought=bool(bought),
        tied=tied,
        **{key: value for key, value in details.items() if value},
    )
    if bought and bought[1]:
        payer, price = bought
        luck.pay(round, payer, foe if payer == name else name, price)
        paid += price * (payer == name)
    close_openings(round, before[foe], by=name)
    if nth == 1:
        carry_out(round, technique.on_use, use, foe, stance)
    if result == "hit":
        _land(round, use, foe, stance)
    else:
        _fail(round, use, foe, stance, defence if result == "blocked" else None)
    return paid


def _against_a_dive(round: Round, check: Check, use: Attempt, foe: str) -> Check:
    """Someone who dives as the shot comes has their cover if they were first, and some if not."""
    figures, diving = round.book.ranged, round.order(foe).action is Action.DIVE
    if not (diving and use.technique.ranged and foe in round.moment):
        return check
    cover = round[foe].cover if use.user.distance(round[foe]) else Cover.NONE
    return check.plus(("target is diving", min(figures.diving, figures.cover.get(cover, 0))))


def _overtaken(then: Fighter, now: Fighter) -> bool:
    """Whether a rival who tied has already got through to them."""
    return (then.hp, then.prone, then.held) != (now.hp, now.prone, now.held)


def _result(blow: Outcome, defence: Defence | None) -> str:
    """To land or to block, one must pass and have the larger margin. Otherwise it is a miss."""
    if not defence:
        return "hit" if blow.passed else "miss"
    if blow.passed and blow.margin > defence.outcome.margin:
        return "hit"
    return "blocked" if defence.outcome.passed and defence.outcome.margin > blow.margin else "miss"


def _land(round: Round, use: Attempt, foe: str, stance: Stance) -> None:
    book, kind = round.book, use.technique.kind
    round.hits_taken[foe] += 1
    if stance is Stance.BELOW and kind in book.ground.blows:
        round.rising.add(use.user.name)
    softened = _breaks_fall(round, foe, use.technique)
    carry_out(round, use.effects(book), use, foe, stance, softened)
    spoilt = (kind in one.spoilt_by for one in round.fight.suffers(book, round[foe]).values())
    if foe not in round.acted and foe not in round.moment and any(spoilt):
        round.acted.add(foe)
        round.emit("interrupted", foe)


def _fail(round: Round, use: Attempt, foe: str, stance: Stance, block: Defence | None) -> None:
    book, name, technique = round.book, use.user.name, use.technique
    carry_out(round, technique.on_miss, use, foe, stance)
    if technique.ranged:
        return
    if block and block.technique:
        rider = arms.attempt(book, round.fight, round[foe], Order(Action.DEFEND, block.technique))
        carry_out(
            round, rider.technique.on_block or (), rider, name, round[foe].stance(round[name])
        )
    elif block and block.grapples and technique.holds and can_seize(round, foe, name):
        round.emit("turned", foe, against=name)
        turned = replace(use, user=round[foe])
        carry_out(round, technique.on_hit or (), turned, name, Stance.GROUND)
    if round.order(foe).action is Action.COUNTER and not use.counter:
        _counter(round, foe, name)


def _counter(round: Round, name: str, foe: str) -> None:
    book, fight, fighter = round.book, round.fight, round[name]
    if name in round.countered or not fighter.active or fighter.held or name in round.tied_up:
        return
    order = replace(round.order(name), action=Action.ATTACK, targets=(foe,))
    for wish in (order, replace(order, technique=None)):
        use = arms.attempt(book, fight, fighter, wish)
        use.counter = True
        if not (means_bar(book, fight, use) or target_bar(book, fight, use, fight[foe])):
            round.countered.add(name)
            attack(round, fight, use, [foe])
            return


def _breaks_fall(round: Round, name: str, technique: Technique) -> bool:
    book, fighter = round.book, round[name]
    if not any(technique.kind in book.techniques[key].softens for key in fighter.sheet.techniques):
        return False
    check = skill_check(book, round.fight, fighter, MARTIAL_ARTS)
    if landed_well := fighter.active and round.test(name, "breakfall", check).passed:
        round.emit("breakfall", name)
    return landed_well
