"""Leaving a fight on foot, and being followed."""

from game.combat.protocol import Status
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.injury import put_out
from game.combat.street_angels.actions.movement import back_off, close
from game.combat.street_angels.model.bar import Bar
from game.combat.street_angels.model.orders import LEAVING, Action, Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import FURTHEST, Fighter
from game.combat.street_angels.numbers.contests import chase_check
from game.combat.street_angels.numbers.legality import bar, own_bar
from game.rulebook.fields import Cover


def stop_running(round: Round) -> None:
    """End the chase if any runner has turned, since friends do not leave them to it."""
    runners = [one.name for one in round.fight.active if one.fleeing]
    if turned := [name for name in runners if round.order(name).action is not Action.DISENGAGE]:
        round.emit("turned-back", turned[0])
        _end_chase(round)


def break_off(round: Round) -> None:
    """Let those who are leaving go, if they are standing and free, or else run the chase on."""
    leaving = [one for one in round.fight.active if round.order(one.name).action in LEAVING]
    runners = [
        _choose_way(round, one.name)
        for one in leaving
        if round.order(one.name).action is Action.DISENGAGE and not (one.prone or one.held)
    ]
    pursuers = _pursuers(round, runners) if runners else []
    for fighter in leaving:
        _leave(round, round[fighter.name], followed=bool(pursuers))
    if not pursuers:
        _end_chase(round)
        _catch_up(round)
    elif any(one.fleeing for one in runners):
        _run_on(round, runners, pursuers)
    else:
        _string_out(round, runners, pursuers, lead=0)
        for one in runners:
            round.emit("bolted", one.name, way=one.way)


def _choose_way(round: Round, name: str) -> Fighter:
    exits = round.fight.exits(round[name])
    round.change(name, way=round.order(name).thing or next(iter(exits), None))
    return round[name]


def _leave(round: Round, fighter: Fighter, followed: bool) -> None:
    name, order = fighter.name, round.order(fighter.name)
    # Two who back away from each other may use up the room between them.
    hemmed_in = bar(round.book, round.fight, fighter, order) is Bar.HEMMED_IN
    if fighter.prone or fighter.held or hemmed_in:
        round.emit("cornered", name)
    elif order.action is Action.BACK_OFF:
        back_off(round, name)
    elif not followed:
        put_out(round, name, Status.DISENGAGED)


def _catch_up(round: Round) -> None:
    """Bring those who ran after someone who has stopped a band nearer."""
    for fighter in round.fight.active:
        order = round.order(fighter.name)
        if order.action is Action.CHASE and not own_bar(round.book, round.fight, fighter, order):
            foe = round.fight.present_foe(round[fighter.name])
            if foe and foe.distance(round[fighter.name]):
                close(round, fighter.name, Order(Action.CLOSE, targets=(foe.name,)))
            elif foe:
                round.emit("foiled", fighter.name)


def _pursuers(round: Round, runners: list[Fighter]) -> list[Fighter]:
    """Return the foes who follow the runners.

    Nobody follows past a friend of the runners, past an obstacle, or into a refuge.
    """
    book, fight, first = round.book, round.fight, runners[0]
    whole_side = [one.name for one in fight.active if one.side == first.side]
    barred = any(one.way not in fight.arena.exits for one in runners)
    nowhere = barred or first.way in fight.arena.refuges
    if nowhere or whole_side != [one.name for one in runners]:
        return []
    able = [
        one
        for one in fight.foes(first)
        if round.order(one.name).action not in LEAVING
        and not (own_bar(book, fight, one, Order(Action.CHASE)) or fight.captive(one))
    ]
    if any(one.fleeing for one in runners):
        return [one for one in able if one.running]
    return [one for one in able if book.tactics[one.tactics].chases]


def _run_on(round: Round, runners: list[Fighter], pursuers: list[Fighter]) -> None:
    """Roll a round of a chase: one contest between the slowest runner and the fastest pursuer."""
    book, fight, way = round.book, round.fight, runners[0].way
    _leave_behind(round, {one.name for one in (*runners, *pursuers)})
    checks = {one.name: chase_check(book, fight, one) for one in (*runners, *pursuers)}
    pursuers.sort(key=lambda one: -checks[one.name].target)
    hare, hound = min(runners, key=lambda one: checks[one.name].target).name, pursuers[0].name
    margin = luck.contest(round, "chase", hare, checks[hare], hound, checks[hound])
    outcome = "gained" if margin > 0 else "caught" if margin < 0 else "paced"
    round.emit(outcome, hare, against=hound, way=way)
    round.fight = round.fight.but(heading=way)
    if margin < 0:
        _end_chase(round)
        for place, one in enumerate(pursuers):
            behind = 0 if place < book.chase.catchers else book.chase.stragglers
            round.change(one.name, spot=round[hare].spot - behind)
    elif (lead := fight.lead + 1 if margin > 0 else fight.lead) < book.chase.wins:
        _string_out(round, runners, pursuers, lead)
    else:
        for one in runners:
            round.change(one.name, way=None)
            put_out(round, one.name, Status.DISENGAGED)
        _end_chase(round)


def _string_out(round: Round, runners: list[Fighter], pursuers: list[Fighter], lead: int) -> None:
    round.fight = round.fight.but(lead=lead)
    start = pursuers[0].spot
    gap = min(lead + 1, FURTHEST) if lead else max(1, runners[0].distance(pursuers[0]))
    for group, spot in ((pursuers, start), (runners, start + gap)):
        for one in group:
            fleeing = group is runners
            round.change(one.name, spot=spot, closed_in=0, cover=Cover.NONE, fleeing=fleeing)


def _leave_behind(round: Round, going: set[str]) -> None:
    for name, fighter in round.fight.fighters.items():
        if name in going:
            continue
        if fighter.active:
            put_out(round, name, Status.LEFT)
        elif fighter.status is Status.WAITING:
            round.change(name, status=Status.LEFT)
        round.change(name, gone=True)


def _end_chase(round: Round) -> None:
    for fighter in round.fight.active:
        if fighter.fleeing:
            round.change(fighter.name, fleeing=False)
    if round.fight.lead:
        round.fight = round.fight.but(lead=0)
