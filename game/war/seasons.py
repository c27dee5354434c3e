"""A season: it begins against one gang, opens its assault when that is spent, and leaves a mark."""

from collections.abc import Sequence
from dataclasses import replace

from game.war import pace
from game.war.events import AssaultOpened, SeasonBegan, SeasonWon, Taken, Vacated
from game.war.front import Front
from game.war.state import FULL, Assault, Mark

# Less strength than this is none.
SPENT = 0.5


def review(front: Front) -> None:
    """Begin the first season, or open the assault, or move it from a block that has gone."""
    war = front.war
    if not front.city.blocks:
        return
    if not war.season:
        war.pace.dawn = front.now
        _begin(front, front.city.gangs[0])
    if war.assault and war.assault.block not in front.city.blocks:
        war.assault = replace(war.assault, block=_last_stand(front))
    if not war.assault and war.strength(war.gang) < SPENT:
        war.strengths[war.gang] = 0
        closes = max(front.now + front.rules.assault, war.began + front.rules.shortest * pace.DAY)
        war.assault = Assault(war.season, war.gang, _last_stand(front), closes, front.now)
        front.events.append(AssaultOpened(war.assault))


def play_parts(front: Front, parts: int) -> None:
    """Count parts in the assault. The first leaves everyone else time for theirs."""
    if assault := front.war.assault:
        closes = assault.closes
        if not assault.parts:
            closes = max(closes, front.now + front.rules.last_call)
        front.war.assault = replace(assault, parts=assault.parts + parts, closes=closes)


def note_time(front: Front, was_down: bool = False) -> None:
    """Note that the game is running. The assault's close is put off by any time that it was not."""
    if assault := front.war.assault:
        lost = max(0, front.now - assault.seen) * was_down
        front.war.assault = replace(assault, closes=assault.closes + lost, seen=front.now)


def is_won(front: Front) -> bool:
    """Return whether it is time to `finish` the season."""
    assault = front.war.assault
    return bool(assault and assault.parts and assault.closes <= front.now and front.city.blocks)


def finish(front: Front, roll: Sequence[tuple[str, int]], angels: int) -> None:
    """End a season that is won, with the top of its roll of so many Angels, and begin the next."""
    war = front.war
    if not (assault := war.assault):
        return
    mark = Mark(war.season, war.gang, assault.block, front.now, tuple(roll), angels)
    war.marks[war.season], war.assault = mark, None
    war.operations = [one for one in war.operations if one.gang != war.gang]
    front.events.append(SeasonWon(mark))
    for block in dict.fromkeys((*front.held_by(war.gang), mark.block)):
        if front.holding(block).gang:
            front.hand_over(block)
            front.events.append(Vacated(block))
    gangs = front.city.gangs
    _begin(front, gangs[(gangs.index(war.gang) + 1) % len(gangs) if war.gang in gangs else 0])


def _begin(front: Front, gang: str) -> None:
    """The gang comes back to all of its own ground that is neither a crew's nor a memorial."""
    war, spared = front.war, front.memorials
    war.season, war.gang, war.first_day = war.season + 1, gang, war.pace.day
    war.began, war.strengths[gang] = front.now, FULL
    pace.set_quota(front)
    front.events.append(SeasonBegan(war.season, gang))
    for block in front.city.blocks.values():
        was = front.holding(block.id)
        if block.first == gang != was.gang and not was.crew and block.id not in spared:
            front.hand_over(block.id, gang, worn=was.worn)
            front.events.append(Taken(block.id, gang, was.gang))


def _last_stand(front: Front) -> str:
    """Return where the gang is assaulted: on its own ground, and in a block that it holds."""
    gang, marked = front.war.gang, {mark.block for mark in front.war.marks.values()}

    def fitness(block: str) -> tuple[bool, ...]:
        place, holding = front.city.blocks[block], front.holding(block)
        return place.gang == gang, holding.gang == gang, not holding.crew, block not in marked

    return max(front.city.blocks, key=fitness)
