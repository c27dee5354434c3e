"""What operations and parts of the assault share: fitting a raid to an Angel, and paying once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rulebook.sections.sorties import Pay
from game.text.refusal import Refusal
from world.areas import loading
from world.areas.live import blocks
from world.characters.body import saving
from world.city import payouts
from world.city.raids import entry, sizing
from world.city.raids.plans import Intel, RaidPlan, Victory
from world.city.war import ground
from world.city.war.dens import RUNGS, Den
from world.records import obstacles
from world.records.models import RaidRecord
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def _begun(angel: Character, purpose: str) -> RaidRecord | None:
    begun = RaidRecord.objects.filter(angel=angel, purpose=purpose, closed=False)
    raid: RaidRecord | None = begun.exclude(door=None).first()
    return raid


def way_to(angel: Character, block: str, purpose: str) -> str:
    """Return the command that takes an Angel to where a raid goes in, or "" if they are there."""
    door: Room | None = raid.door if (raid := _begun(angel, purpose)) else None
    if angel.location == door or (not door and _is_in(angel, block)):
        return ""
    door = door or blocks.room_in(blocks.every()[block])
    return f"travel {door.key if door else ground.name_of(block)}"


def _is_in(angel: Character, block: str) -> bool:
    return not angel.location.is_private and ground.block_of(angel.location) == block


async def go_in(angel: Character, block: str, purpose: str, den: Den) -> None:
    """Begin a raid on a den in a block, or go back into it. It stays as hard as it first was."""
    angel.check_at_liberty()
    if way := way_to(angel, block, purpose):
        raise Refusal(f"The way in to that is not here. `{way}` takes you to it.")
    book, door, raid = live_rules().book, angel.location, _begun(angel, purpose)
    rung = int(raid.document["about"]) if raid else await _fit(angel, den)
    if angel.location != door:
        raise Refusal("You have moved on, and so you do not go in.")
    area_key, intel = door.placement.area, Intel(evidence=book.sorties.evidence)
    document = den.document(book, rung)
    await entry.begin(
        angel, RaidPlan(area_key, document, den.boss.name, purpose, den.gang, intel=intel)
    )


async def _fit(angel: Character, den: Den) -> int:
    """Return the hardest rung at which the boss's room is as safe as the book asks."""
    book, low, high = live_rules().book, 0, len(RUNGS) - 1
    while low < high:
        middle = (low + high + 1) // 2
        area = loading.load_area(den.document(book, middle))
        wins = await sizing.wins([angel], area, area.walk[-1])
        low, high = (middle, high) if wins >= 1 - book.sorties.danger else (low, middle - 1)
    return low


def has_won(angel: Character, purpose: str) -> bool:
    """Return whether an Angel has been through a raid of this purpose to its end."""
    return obstacles.has_tried(angel.id, f"+war/{purpose}")


def winners(victory: Victory) -> list[Character]:
    """Return those who won a raid, but for any who had won one of its purpose before."""
    return [one for one in victory.angels if not has_won(one, victory.raid.purpose)]


def pay(angels: Sequence[Character], purpose: str, rate: Pay, part: float) -> None:
    """Pay Angels that part of a rate, sharing the dollars, and record that they have won."""
    before = payouts.snapshot(angels)
    cash, standing = payouts.share(round(rate.cash * part), angels), round(rate.standing * part)
    states = {
        angel: state.gaining(cash, standing).earning(round(rate.experience * part))
        for angel, state in before.items()
    }
    with saving(states):
        for angel in angels:
            obstacles.save(angel.id, f"+war/{purpose}", obstacles.Tried(True, None))
    payouts.tell_gains(before)
