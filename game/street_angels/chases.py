"""Leaving a fight on foot, and being followed."""

from game.rulebook.fields import Cover
from game.ruleset import Status
from game.street_angels.injury import put_out
from game.street_angels.legality import own_bar
from game.street_angels.movement import back_off
from game.street_angels.orders import LEAVING, Action, Order
from game.street_angels.round import Round
from game.street_angels.state import FURTHEST, Fighter
from game.street_angels.struggles import chase_check


def stop_running(round: Round) -> None:
    """A chase is over when any runner turns, since friends do not leave them to it."""
    runners = [one.name for one in round.fight.active if one.fleeing]
    if turned := [name for name in runners if round.order(name).action is not Action.DISENGAGE]:
        round.emit("turned-back", turned[0])
        _end_chase(round)


def break_off(round: Round) -> None:
    """At the end of the round, those who are leaving go, if they are standing and free."""
    runners = []
    for fighter in round.fight.active:
        name, order = fighter.name, round.order(fighter.name)
        if order.action not in LEAVING:
            continue
        if fighter.prone or fighter.held:
            round.emit("cornered", name)
        elif order.action is Action.BACK_OFF:
            back_off(round, name)
        else:
            way = order.thing or next(iter(round.fight.arena.exits), None)
            round.change(name, way=way)
            runners.append(round[name])
    if not any(one.fleeing for one in runners):
        _end_chase(round)
    if not runners:
        return
    safe = runners[0].way in round.fight.arena.refuges
    if safe or not (pursuers := _pursuers(round, runners)):
        _get_away(round, runners)
    elif runners[0].fleeing:
        _run_on(round, runners, pursuers)
    else:
        _string_out(round, runners, pursuers, lead=0)
        for one in runners:
            round.change(one.name, fleeing=True)
            round.emit("bolted", one.name, way=one.way)


def _pursuers(round: Round, runners: list[Fighter]) -> list[Fighter]:
    """Nobody follows while the runners have a friend to deal with first, or nowhere to run."""
    book, fight, names = round.book, round.fight, {one.name for one in runners}
    if not fight.arena.exits or names != {
        runners[0].name,
        *(one.name for one in fight.friends(runners[0])),
    }:
        return []
    able = [
        one for one in fight.foes(runners[0]) if not own_bar(book, fight, one, Order(Action.CHASE))
    ]
    if runners[0].fleeing:
        return [one for one in able if one.running]
    return [one for one in able if book.tactics[one.tactics].chases]


def _run_on(round: Round, runners: list[Fighter], pursuers: list[Fighter]) -> None:
    """One contest, between the slowest runner and the fastest pursuer."""
    book, fight, way = round.book, round.fight, runners[0].way
    _leave_behind(round, {one.name for one in (*runners, *pursuers)})
    checks = {one.name: chase_check(book, fight, one) for one in (*runners, *pursuers)}
    pursuers.sort(key=lambda one: -checks[one.name].target)
    hare, hound = min(runners, key=lambda one: checks[one.name].target).name, pursuers[0].name
    margin = round.contest("chase", hare, checks[hare], hound, checks[hound])
    outcome = "gained" if margin > 0 else "caught" if margin < 0 else "paced"
    round.emit(outcome, hare, against=hound, way=way)
    round.fight = round.fight.but(heading=way)
    if margin < 0:
        _end_chase(round)
        for place, one in enumerate(pursuers):
            behind = book.chase.stragglers * (place >= book.chase.catchers)
            round.change(one.name, spot=round[hare].spot - behind)
    elif (lead := fight.lead + (margin > 0)) < book.chase.wins:
        _string_out(round, runners, pursuers, lead)
    else:
        for one in runners:
            round.change(one.name, way=None)
        _get_away(round, runners)


def _string_out(round: Round, runners: list[Fighter], pursuers: list[Fighter], lead: int) -> None:
    round.fight = round.fight.but(lead=lead)
    start = pursuers[0].spot
    gap = min(max(lead + 1, 0 if lead else runners[0].distance(pursuers[0])), FURTHEST)
    for group, spot in ((pursuers, start), (runners, start + gap)):
        for one in group:
            round.change(one.name, spot=spot, closed_in=0, cover=Cover.NONE)


def _leave_behind(round: Round, going: set[str]) -> None:
    for name, fighter in round.fight.fighters.items():
        if name in going:
            continue
        if fighter.active:
            put_out(round, name, Status.LEFT)
        elif fighter.status is Status.WAITING:
            round.change(name, status=Status.LEFT)
        round.change(name, gone=True)


def _get_away(round: Round, runners: list[Fighter]) -> None:
    for one in runners:
        put_out(round, one.name, Status.DISENGAGED)
    _end_chase(round)


def _end_chase(round: Round) -> None:
    for fighter in round.fight.active:
        if fighter.fleeing:
            round.change(fighter.name, fleeing=False)
    if round.fight.lead:
        round.fight = round.fight.but(lead=0)
