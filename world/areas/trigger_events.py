"""What a round of a fight has brought for an NPC, as triggers name it."""

from collections.abc import Iterator

from game.character.sheet import BADLY_HURT, UNHURT
from game.combat.protocol import FightView, Status
from game.scenarios.schema import MAX_FIGHTERS
from world.areas.npc_schema import Moment

# The order that brings out a room's reserves.
CALL = "call"
# In one fight, however many are within call.
MOST_CRIMINALS = MAX_FIGHTERS // 2


def moments_for(before: FightView, after: FightView, name: str) -> Iterator[Moment]:
    """Yield the trigger moments that one round has brought for a fighter.

    Each is a change between two rounds, so there is nothing to remember and none comes twice.
    """
    was, now = before.fighters.get(name), after.fighters[name]
    if not was or was.status is not Status.FIGHTING:
        return
    if now.status.beaten:
        yield "beaten"
    if now.status is not Status.FIGHTING:
        return
    if was.state == UNHURT != now.state:
        yield "hit"
    if was.state not in BADLY_HURT and now.state in BADLY_HURT:
        yield "hurt"
    if _friends(before, name) and not _friends(after, name):
        yield "alone"


def _friends(fight: FightView, name: str) -> bool:
    side = fight.fighters[name].side
    return any(one.side == side and one.name != name for one in fight.active)
