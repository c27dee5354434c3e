"""A crew's block. Its watch wears only by that crew's own work elsewhere, and never by time."""

from dataclasses import replace

from game.war.events import Claimed, Overrun, Vacated
from game.war.front import Front
from game.war.state import FULL, Keep


def kept(front: Front, crew: int) -> Keep | None:
    """Return a crew's claim, if it has a block that is still there."""
    keep = front.war.keeps.get(crew)
    return keep if keep and keep.block in front.city.blocks else None


def price(front: Front, crew: int) -> int:
    """Return what a claim costs a crew. One that it has paid for, and not forfeited, is good."""
    return 0 if crew in front.war.keeps else front.rules.claim


def claim(front: Front, crew: int, name: str, block: str) -> None:
    """Give a crew a block that is nobody's, in place of any that it had."""
    release(front, crew)
    had = front.war.keeps.get(crew)
    watch = had.watch if had else front.rules.first_watch
    front.war.keeps[crew] = Keep(name, block, watch, front.war.pace.day)
    front.hand_over(block, crew=crew)
    front.events.append(Claimed(block, crew))


def release(front: Front, crew: int) -> None:
    """Make a crew's block nobody's. The crew keeps its watch, for its next claim."""
    if (keep := front.war.keeps.get(crew)) and keep.block:
        front.war.keeps[crew] = replace(keep, block="")
        front.hand_over(keep.block)
        front.events.append(Vacated(keep.block))


def add_watch(front: Front, crew: int, points: float) -> None:
    keep = front.war.keeps[crew]
    watch = min(FULL, max(0, keep.watch + points))
    front.war.keeps[crew] = replace(keep, watch=watch, seen=front.war.pace.day)


def patrol(front: Front, crew: int, block: str, points: int) -> None:
    """Count a crew's work in a block, for its watch or against it."""
    if not (keep := kept(front, crew)):
        return
    add_watch(front, crew, points if block == keep.block else -points * front.rules.wear)
    if not front.war.keeps[crew].watch:
        del front.war.keeps[crew]
        gang = "" if keep.block in front.memorials else front.city.blocks[keep.block].gang
        front.hand_over(keep.block, gang)
        front.events.append(Overrun(crew, keep, gang))


def end_leases(front: Front) -> None:
    """Let others have the block of a crew that has long been away."""
    for crew, keep in list(front.war.keeps.items()):
        if front.war.pace.day - keep.seen > front.rules.lease:
            release(front, crew)
