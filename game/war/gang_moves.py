"""The gangs' turn: they recover, move on each other and on free blocks, and run operations."""

from dataclasses import replace
from math import sqrt

from game.war import keeping, pace
from game.war.events import CameOff, Stopped, Taken
from game.war.front import Front, comes_up
from game.war.state import FULL, Operation


def take_turn(front: Front, provoked: str, district: str) -> None:
    """Play a turn, which work against the `provoked` gang in a district has brought on."""
    war = front.war
    war.pace.turn += 1
    keeping.end_leases(front)
    for gang in front.city.gangs:
        if gang != war.gang:
            war.strengthen(gang, front.rules.recovery)
    _move(front, front.dice().pick("city", "mover", [provoked, *front.city.gangs]))
    war.operations = front.operations
    for one in front.operations:
        if one.due <= war.pace.turn and one.not_before <= front.now:
            _come_off(front, one)
    _plan(front, provoked, district)


def raid(front: Front, number: int) -> Operation | None:
    """Count a raid on an operation, and return it as it then is, if it was still planned."""
    if not (found := next((one for one in front.operations if one.number == number), None)):
        return None
    front.war.operations.remove(found)
    found = replace(found, raids=found.raids + 1)
    if found.raids < found.needs:
        front.war.operations.append(found)
    else:
        front.events.append(Stopped(found))
    return found


def is_common_talk(front: Front, operation: Operation) -> bool:
    """Return whether an operation is so near that everybody has heard of it."""
    return operation.due - front.war.pace.turn <= 1


def _can_be_taken(front: Front, block: str) -> bool:
    holding = front.holding(block)
    return not holding.crew and holding.safe_until <= front.war.pace.turn


def _move(front: Front, gang: str) -> None:
    blocks, spared = front.city.blocks, front.memorials
    in_reach = {near for one in front.held_by(gang) for near in blocks[one].neighbours}
    wanted = [
        one.id
        for one in blocks.values()
        if (one.first == gang or one.id in in_reach)
        and front.holding(one.id).gang != gang
        and one.id not in spared
        and _can_be_taken(front, one.id)
    ]
    if not wanted:
        return
    dice = front.dice()
    block = dice.pick(gang, "block", wanted)
    chance = front.rules.boldness * front.war.strength(gang) / FULL
    if rival := front.holding(block).gang:
        chance *= 1 - front.war.strength(rival) / (2 * FULL)
    if comes_up(dice, gang, "move", chance):
        _take(front, block, gang)


def _take(front: Front, block: str, gang: str) -> None:
    """What Angels have done to the last gang's grip still counts against the next."""
    was = front.holding(block)
    front.hand_over(block, gang, worn=was.worn)
    front.events.append(Taken(block, gang, was.gang))


def _plan(front: Front, gang: str, district: str) -> None:
    war, rules, dice = front.war, front.rules, front.dice()
    lieutenants, kinds = front.city.lieutenants.get(gang), front.city.kinds.get(gang)
    busy = any(one.gang == gang for one in war.operations)
    if busy or not (lieutenants and kinds) or war.next_plan.get(gang, 0) > war.pace.turn:
        return
    blocks = front.city.districts[district]
    free = [one for one in blocks if not (front.holding(one).gang or front.holding(one).crew)]
    war.planned += 1
    war.next_plan[gang] = due = war.pace.turn + rules.fuse
    war.operations.append(
        Operation(
            war.planned,
            gang,
            lieutenants[war.planned % len(lieutenants)],
            dice.pick(gang, "kind", kinds),
            dice.pick(gang, "target", free or blocks),
            due,
            front.now + rules.notice,
            needs=int(sqrt(pace.crowd(front))),
        )
    )


def _come_off(front: Front, operation: Operation) -> None:
    """It costs the city a block, if that is nobody's own, and undoes no Angel's work on a grip."""
    war, gang, block = front.war, operation.gang, operation.block
    war.operations.remove(operation)
    front.events.append(CameOff(operation))
    if gang != war.gang:
        war.strengthen(gang, front.rules.spoils)
    holding = front.holding(block)
    if not (holding.gang == gang or block in front.memorials) and _can_be_taken(front, block):
        _take(front, block, gang)
