"""One attack, from the roll to what it leaves behind."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.character.checks import Check, Outcome
from game.combat.street_angels.actions import answers, group_moves, luck, props, weapon_handling
from game.combat.street_angels.actions.conditions import close_openings
from game.combat.street_angels.actions.defences import Defence, defend, react
from game.combat.street_angels.actions.hit import carry_out
from game.combat.street_angels.actions.holds import can_seize
from game.combat.street_angels.model import intents, weapon_use
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers.checks import skill_check, stat_check
from game.combat.street_angels.numbers.contests import lure_check
from game.combat.street_angels.numbers.house import combo_of
from game.combat.street_angels.numbers.legality import means_bar, target_bar
from game.combat.street_angels.numbers.ratings import attack_check, cannot_miss
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.fields import Cover
from game.rulebook.sections.techniques import Stance, Technique


@dataclass(slots=True)
class Swing:
    """What the targets of one attack share. `paid` is the Luck that has moved its one roll."""

    roll: int | None
    tied: bool
    paid: int = 0


class Verdict(NamedTuple):
    """How an attack on one target came out, and who `bought` that with how much Luck."""

    result: str
    defence: Defence | None = None
    bought: tuple[str, int] | None = None


def attack(round: Round, before: Fight, use: Attempt, targets: list[str]) -> None:
    """Make one attack on each target, and carry out what comes of it.

    `before` is the fight as the attacker sees it, which in a tie is before the other's blow.
    """
    book, name, technique = round.book, use.user.name, use.technique
    if not _prepare(round, before, use, targets[0]):
        return
    # One swing has one roll, however many it is aimed at. Each bullet or star has its own.
    one_swing = not (
        technique.needs_hold or technique.sure or technique.ranged or technique.stat_contest
    )
    swing = Swing(
        roll=round.roll(name, "attack", book.dice.test) if one_swing else None,
        tied=_overtaken(use.user, round[name]),
    )
    if technique.both_hands:
        targets = [targets[0], targets[-1]]
    for nth, meant in enumerate(targets, 1):
        if nth > 1 and not round[meant].active:
            continue
        foe = group_moves.shield(round, meant, use)
        second_hand = technique.both_hands and nth > 1
        each = replace(use, order=replace(use.order, offhand=True)) if second_hand else use
        each.faster = round.initiative[name] > round.initiative.get(foe, 0)
        each.ambush = each.ambush and foe in round.unaware
        _exchange(round, before, each, foe, swing, nth)
    if technique.ranged:
        weapon_handling.expend(round, use, targets[0])
    if technique.prop and (prop := round.fight.prop(technique.prop)):
        props.use_up(round, name, prop)


def _prepare(round: Round, before: Fight, use: Attempt, foe: str) -> bool:
    """Make the free tests that come before an attack. Returns whether it goes ahead."""
    book, name = round.book, use.user.name
    use.ambush = name in round.ambushers
    use.blindside = name in round.blindsiders and foe == round.order(name).targets[0]
    if package := weapon_use.combining(book, use):
        check = skill_check(book, before, use.user, package)
        use.combined = luck.attempt(round, name, "combination", check)
    if use.order.manner is OrderKind.LURE and round.initiative[name] > round.initiative.get(foe, 0):
        check = lure_check(book, before, use.user, before[foe])
        use.lured = luck.attempt(round, name, "lure", check, against=foe)
        round.emit("lured" if use.lured else "ignored", name, against=foe)
        return use.lured
    return True


def _exchange(round: Round, before: Fight, use: Attempt, foe: str, swing: Swing, nth: int) -> None:
    """Judge the attack on one target, record it, and carry out its effects."""
    name, stance = use.user.name, use.user.stance(before[foe])
    verdict = _judge(round, before, use, foe, swing)
    weapon = use.thing.in_event() if use.thing else {}
    details = {**weapon, "aim": use.order.aim, "counter": use.counter}
    prop = before.prop(use.technique.prop) if use.technique.prop else None
    combo = combo_of(round.book, before, use, before[foe])
    details["prop"] = prop.name if prop else None
    details["threat"] = use.user.threat if intents.carried_out(round.book, use) else None
    round.emit(
        "attack",
        name,
        against=foe,
        technique=use.key,
        stance=stance.value,
        result=verdict.result,
        defence=verdict.defence.technique if verdict.defence else None,
        nth=nth,
        bought=bool(verdict.bought),
        tied=swing.tied,
        **{key: value for key, value in details.items() if value},
    )
    payer, price = verdict.bought or (name, 0)
    if price:
        luck.pay(round, payer, foe if payer == name else name, price)
        if swing.roll and payer == name:
            swing.paid += price
    if use.technique.ranged or use.technique.unblockable:
        round.past_guarding.add(foe)
    close_openings(round, before[foe], by=name)
    if nth == 1 and use.technique.on_use:
        carry_out(round, use.technique.on_use, use, foe, stance)
    if verdict.result == "hit":
        if combo:
            round.emit("combo", name, against=combo[1], combo=combo[0])
        _land(round, use, foe, stance)
        answers.after_hit(round, use, before[foe])
    else:
        _fail(round, use, foe, stance, verdict.defence if verdict.result == "blocked" else None)


def _judge(round: Round, before: Fight, use: Attempt, foe: str, swing: Swing) -> Verdict:
    book, name, target = round.book, use.user.name, before[foe]
    if stat := use.technique.stat_contest:
        mine, theirs = (stat_check(book, one, stat) for one in (use.user, target))
        return Verdict("hit" if luck.contest(round, "tug", name, mine, foe, theirs) > 0 else "miss")
    if cannot_miss(book, before, use, target):
        return Verdict("hit")
    react(round, foe, use)
    check = _against_a_dive(round, attack_check(book, before, use, target), use, foe)
    blow = round.test(name, "attack", check, swing.roll, against=foe, technique=use.key)
    defence = defend(round, before, foe, use)
    result = _result(blow, defence)
    if bought := luck.bid(round, name, foe, blow, result == "hit", defence, swing.paid):
        result = "hit" if result != "hit" else "blocked" if defence else "miss"
    return Verdict(result, defence, bought)


def _against_a_dive(round: Round, check: Check, use: Attempt, foe: str) -> Check:
    """Return the attack's check, allowing for a target who is diving for cover.

    Someone who dives as the shot comes has their cover if they were first, and some if not.
    """
    figures, diving = round.book.ranged, round.order(foe).action is Action.DIVE
    if not (diving and use.technique.ranged and foe in round.moment):
        return check
    cover = round[foe].cover if use.user.distance(round[foe]) else Cover.NONE
    return check.plus(("target is diving", min(figures.diving, figures.cover.get(cover, 0))))


def _overtaken(then: Fighter, now: Fighter) -> bool:
    """Whether a rival who tied has already got through to them."""
    if then is now:
        return False
    hurt = (then.hp, then.prone, then.held) != (now.hp, now.prone, now.held)
    return hurt or then.gear.hands != now.gear.hands


def _result(blow: Outcome, defence: Defence | None) -> str:
    """Return "hit", "blocked" or "miss".

    To land or to block, one must pass and have the larger margin. Otherwise it is a miss.
    """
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
    if round[foe].afflictions and foe not in round.acted and foe not in round.moment:
        conditions = round.fight.suffers(book, round[foe]).values()
        if any(kind in one.spoilt_by for one in conditions):
            round.acted.add(foe)
            round.emit("interrupted", foe)


def _fail(round: Round, use: Attempt, foe: str, stance: Stance, block: Defence | None) -> None:
    book, name, technique = round.book, use.user.name, use.technique
    carry_out(round, technique.on_miss, use, foe, stance)
    if technique.ranged:
        return
    if block and block.technique:
        rider = weapon_use.attempt(
            book, round.fight, round[foe], Order(Action.DEFEND, block.technique)
        )
        carry_out(
            round, rider.technique.on_block or (), rider, name, round[foe].stance(round[name])
        )
    elif block and block.grapples and technique.holds and can_seize(round, foe, name):
        round.emit("turned", foe, against=name)
        turned = replace(use, user=round[foe])
        carry_out(round, technique.on_hit or (), turned, name, Stance.GROUND)
    answers.after_failure(round, use, foe, blocked=bool(block) and not technique.reaches)
    if round.order(foe).action is Action.COUNTER and not use.counter:
        _counter(round, foe, name)


def _counter(round: Round, name: str, foe: str) -> None:
    book, fight, fighter = round.book, round.fight, round[name]
    if name in round.countered or not fighter.active or fighter.held or name in round.tied_up:
        return
    order = replace(round.order(name), action=Action.ATTACK, targets=(foe,))
    for wish in (order, replace(order, technique=None)):
        use = weapon_use.attempt(book, fight, fighter, wish)
        use.counter = True
        barred = means_bar(book, fight, use) or target_bar(book, fight, use, fight[foe])
        if not (barred or use.technique.ranged):
            round.countered.add(name)
            attack(round, fight, use, [foe])
            return


def _breaks_fall(round: Round, name: str, technique: Technique) -> bool:
    book, fighter = round.book, round[name]
    if technique.kind not in book.softened:
        return False
    if not any(technique.kind in book.techniques[key].softens for key in fighter.sheet.techniques):
        return False
    check = skill_check(book, round.fight, fighter, MARTIAL_ARTS)
    if landed_well := fighter.active and luck.attempt(round, name, "breakfall", check):
        round.emit("breakfall", name)
    return landed_well
