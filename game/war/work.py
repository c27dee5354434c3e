"""What Angels' work does: it loosens a grip, weakens a gang, and brings on the gangs' next move."""

from dataclasses import replace

from game.war import gang_moves, pace, seasons
from game.war.events import Freed
from game.war.front import Front


def do(front: Front, block: str, gang: str, points: int) -> str | None:
    """Count work against a gang in a block, and return the block whose grip it has loosened."""
    war = front.war
    worth = pace.count(front, points)
    if gang != war.gang:
        war.strengthen(gang, -worth)
        worth *= front.rules.sideshow
    war.strengthen(war.gang, -worth)
    effort = pace.as_one_angel(front, points)
    if loosened := pressed_by(front, block):
        _loosen(front, loosened, effort)
    war.pace.towards_turn += effort
    if war.pace.towards_turn >= front.rules.turn:
        war.pace.towards_turn %= front.rules.turn
        gang_moves.take_turn(front, gang, front.city.blocks[block].district)
    seasons.review(front)
    return loosened


def pressed_by(front: Front, block: str) -> str | None:
    """Return the block on which work in this one tells.

    That of a free block spills to the weakest that is held: next door, or else in its district, or
    else by the season's gang.
    """
    if front.holding(block).gang:
        return block
    place = front.city.blocks[block]
    for near in (place.neighbours, front.city.districts[place.district]):
        if held := [one for one in near if front.holding(one).gang]:
            return min(held, key=front.grip)
    return min(front.held_by(front.war.gang), key=front.grip, default=None)


def _loosen(front: Front, block: str, effort: float) -> None:
    holding = front.holding(block)
    if holding.worn + effort < front.depth(front.city.blocks[block].district):
        front.war.holdings[block] = replace(holding, worn=holding.worn + effort)
        return
    front.hand_over(block)
    front.events.append(Freed(block, holding.gang))
