"""Counting rescues, arrests and closed cases in the war, and telling each Angel how theirs told."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from game.dice import PERCENT
from game.text.views import Line, Tone
from game.war import work
from game.war.front import Front
from world.city.raids import sites
from world.city.war import ground, keeping, reports, store, tips, wording
from world.records import efforts
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# A grip is told of at an Angel's first work there, and then as it falls past each so many in 100.
STAGE = 25
SPILLS = "No gang holds $block, so work here tells elsewhere. "


def rescued(angels: Sequence[Character], room: Room, gang: str) -> None:
    rules = live_rules().book.war
    _count_in(angels, room, gang, rules.rescue)
    keeping.reward(angels)
    tips.maybe_find_out(angels, gang, rules.rescue_tip)


def arrested(angels: Sequence[Character], room: Room, gang: str, prisoners: int) -> None:
    rules = live_rules().book.war
    _count_in(angels, room, gang, rules.arrest * prisoners)
    tips.maybe_find_out(angels, gang, rules.prisoner_tip)


def case_closed(angels: Sequence[Character], room: Room, gang: str) -> None:
    _count_in(angels, room, gang, live_rules().book.war.case)


def count(front: Front, angels: Sequence[Character], block: str, gang: str, points: int) -> None:
    """Count one piece of work, and settle the war. Each who shared in it has all of its points."""
    was = percent(front, pressed) if (pressed := work.pressed_by(front, block)) else PERCENT
    loosened = work.do(front, block, gang, points)
    why = "" if loosened in (block, None) else wording.told(SPILLS, block)
    for angel in angels:
        efforts.add(angel.id, efforts.in_season(front.war.season), points)
        if loosened:
            own = efforts.add(angel.id, efforts.on_block(loosened), points)
            is_news = own == points or ceil(percent(front, loosened) / STAGE) < ceil(was / STAGE)
            if is_news and loosened not in front.changed:
                told = _nearness(front, loosened, own, own == points)
                angel.show([Line(why + told, Tone.QUIET)])
    keeping.patrol(front, angels, block, points)
    reports.settle(front, angels)


def percent(front: Front, block: str) -> int:
    """Return a gang's grip on a block, out of 100."""
    return ceil(round(front.grip(block) * PERCENT, 6))


def _count_in(angels: Sequence[Character], room: Room, gang: str, points: int) -> None:
    street = raid.door if (raid := sites.of(room)) else room
    if angels and street and (block := ground.block_of(street)):
        count(store.front(), angels, block, gang, points)


def _nearness(front: Front, block: str, own: int, is_first: bool) -> str:
    text = f"$Gang' grip on $block: {percent(front, block)}% (your work there: {own})."
    return wording.told(text, block, front.holding(block).gang) + " See `turf`." * is_first
