"""Getting about within a fight: up, nearer, further off and behind something."""

from game.combat.street_angels.actions import luck
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.numbers.contests import stand_check
from game.rulebook.fields import Cover


def try_to_stand(round: Round, name: str) -> None:
    """Have a fighter rise at the end of the round. It takes a test if a foe is on them."""
    near = (foe for foe in round.fight.foes(round[name]) if not foe.distance(round[name]))
    opposed = any(name in round.order(foe.name).targets for foe in near)
    check = stand_check(round.book, round[name], round.hits_taken[name])
    if not opposed or luck.attempt(round, name, "stand", check):
        round.rising.add(name)
    else:
        round.emit("stayed-down", name)


def rise(round: Round, name: str) -> None:
    """Stand a fighter up, unless they are held or have just turned a pin on its maker."""
    captive = round.fight.captive(round[name])
    just_won = captive and captive.held and captive.held.since == round.fight.round
    if not round[name].held and not just_won:
        round.change(name, prone=False)
        round.emit("stood", name)


def close(round: Round, name: str, order: Order) -> None:
    """Move one band nearer to the order's target.

    The range between two fighters changes by one band a round, even if both are running.

    Someone who starts from cover goes from one bit of it to the next.
    """
    fighter, foe = round[name], round[order.targets[0]]
    if not fighter.distance(foe):
        return
    if (foe.name, name) in round.closed:
        round.emit("closed", name, against=foe.name)
        return
    if not _covers_ground(round, name):
        return
    spot = fighter.spot + (1 if foe.spot > fighter.spot else -1)
    covered = fighter.cover is not Cover.NONE and spot != foe.spot
    round.change(name, spot=spot, closed_in=0, cover=Cover.PARTIAL if covered else Cover.NONE)
    round.closed.add((name, foe.name))
    round.emit("reached" if spot == foe.spot else "closed", name, against=foe.name)


def back_off(round: Round, name: str) -> None:
    """Move one band away from the nearest foe."""
    fighter = round[name]
    foe = min(round.fight.foes(fighter), key=fighter.distance, default=None)
    if foe and _covers_ground(round, name):
        spot = fighter.spot + _away(round, name, foe.name)
        round.change(name, spot=spot, closed_in=0, cover=Cover.NONE)
        round.emit("backed-off", name)


def _away(round: Round, name: str, foe: str) -> int:
    """The way along the line that leads from a foe. From one spot, each side has its own."""
    fighter, first = round[name], next(iter(round.fight.fighters.values()))
    gap = fighter.spot - round[foe].spot or (-1 if fighter.side == first.side else 1)
    return 1 if gap > 0 else -1


def _covers_ground(round: Round, name: str) -> bool:
    slow = any(one.slow for one in round.fight.influences(round.book, round[name]).values())
    lags = slow and not round[name].halfway
    round.change(name, halfway=lags)
    if lags:
        round.emit("lagged", name)
    return not lags


def dive(round: Round, name: str, order: Order) -> None:
    """Get behind the arena's cover."""
    round.change(name, cover=round.fight.arena.cover, closed_in=0)
    round.emit("dived", name)


def aim(round: Round, name: str, order: Order) -> None:
    """Line up a shot at the order's target, for the next round."""
    round.change(name, aiming_at=order.targets[0])
    round.emit("aimed", name, against=order.targets[0])
