"""Ambushes and blindsides, and the slow study of a foe."""

from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.conditions import afflict
from game.combat.street_angels.model.orders import WAIT, Action, OrderKind
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.model.weapon_use import attempt
from game.combat.street_angels.numbers.checks import skill_check, stat_check
from game.combat.street_angels.numbers.contests import (
    notice_check,
    sees_sideways,
    senses_danger,
    stealth_check,
)
from game.rulebook import builtin_keys


def resolve_surprise(round: Round) -> None:
    """Settle who is caught unawares. Nobody stays hidden past their first round."""
    for fighter in round.fight.active:
        name, order = fighter.name, round.order(fighter.name)
        if fighter.hidden:
            round.change(name, hidden=False)
        if order.action is not Action.ATTACK or not round[victim := order.targets[0]].active:
            continue
        if fighter.hidden:
            _ambush(round, name, victim)
        elif order.manner is OrderKind.AMBUSH and not _sees_it(round, victim, name):
            round.blindsiders.add(name)
            round.emit("blindsided", victim, against=name)


def _ambush(round: Round, name: str, victim: str) -> None:
    """Roll an ambush, and leave the victim unaware if it works.

    One that opens a fight is a free attack: none of the victim's side does anything.
    """
    book, fight = round.book, round.fight
    hunch = stat_check(book, round[victim], "intellect")
    warned = senses_danger(book, round[victim]) and round.test(victim, "hunch", hunch).passed
    if warned or _sneak(round, name, victim) <= 0:
        round.emit("spotted", name, against=victim)
        return
    round.ambushers.add(name)
    round.emit("ambushed", victim, against=name)
    afflict(round, victim, builtin_keys.SURPRISED, name)
    if not attempt(book, fight, round[name], round.order(name)).technique.ranged:
        round.change(name, spot=round[victim].spot)
    bystanders = fight.friends(round[victim]) if fight.round == 1 else []
    for one in (round[victim], *bystanders):
        round.unaware.add(one.name)
        if round.order(one.name).action is not Action.YIELD:
            round.orders[one.name] = WAIT


def _sneak(round: Round, name: str, victim: str) -> int:
    book, fight = round.book, round.fight
    stealth = stealth_check(book, fight, round[name])
    notice = notice_check(book, fight, round[victim], round[name])
    return luck.contest(round, "stealth", name, stealth, victim, notice, met="notice")


def _sees_it(round: Round, victim: str, name: str) -> bool:
    """Roll to notice a blindside. Only a wide field of view gives any chance."""
    if not sees_sideways(round.book, round[victim]):
        return False
    check = notice_check(round.book, round.fight, round[victim], round[name])
    if seen := luck.attempt(round, victim, "notice", check, against=name):
        round.emit("spotted", name, against=victim)
    return seen


def study(round: Round, fighter: Fighter) -> None:
    """Count rounds against each foe and, after enough, roll Combat Awareness for a weakness."""
    book, name = round.book, fighter.name
    if not (fighter.sheet.trained(builtin_keys.COMBAT_AWARENESS) and book.options.study):
        return
    faced = dict(fighter.faced)
    for foe in round.fight.fighters.values():
        is_engaged = name == foe.foe or foe.name == fighter.foe
        if not (is_engaged and foe.active and foe.side != fighter.side):
            continue
        faced[foe.name] = faced.get(foe.name, 0) + 1
        lesson = (foe.name, foe.fights_with)
        if faced[foe.name] != book.surprise.study_after or lesson in fighter.studied:
            continue
        check = skill_check(book, round.fight, fighter, builtin_keys.COMBAT_AWARENESS)
        check = check.plus(("study", book.surprise.study_test))
        if luck.attempt(round, name, "study", check, against=foe.name):
            round.change(name, studied=(*round[name].studied, lesson))
            round.emit("studied", name, against=foe.name)
    round.change(name, faced=tuple(faced.items()))
