"""The end of a raid, which comes with the arrest or the death of its boss."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from world import signals
from world.areas.live import sync as live_areas
from world.areas.plans import Kind
from world.characters.online import playing
from world.city.raids import sites
from world.city.raids.plans import Victory
from world.combat.kinds import FLED
from world.records import obstacles
from world.records.models import RaidRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def note_arrest(prisoner: NPC, angels: Sequence[Character]) -> None:
    """Close the raid if this prisoner is its boss."""
    if (raid := sites.of(prisoner)) and not raid.closed and prisoner.key == raid.boss:
        _close(Victory(raid, angels, True, any(prisoner.body.state.custody.by.values())))


def note_the_fallen(npc: NPC) -> None:
    """Record who beat an NPC in a raid, and see to a boss who has run or is dead."""
    if not (raid := sites.of(npc)) or raid.closed:
        return
    for one in (one for one in playing() if one.id in npc.body.state.custody.by):
        obstacles.save(one.id, sites.fought_in(npc), obstacles.Tried(True, None))
    if npc.body.state.health.beaten == FLED and npc.key == raid.boss:
        _hurry_back(npc)
    if npc.body.state.health.beaten == Status.DEAD and npc.key == raid.boss:
        _close(Victory(raid, npc.location.players, arrested=False))


def leave_to_the_police(angel: Character) -> None:
    """End the Angel's raid with no arrest of their own. The police take everyone in it."""
    if not (raid := sites.of(angel.location)) or raid.closed:
        return
    raiders = sites.inside(raid)
    _close(Victory(raid, raiders, arrested=True, left_to_the_police=True))
    for row in angel.location.site_placements.filter(key__contains=Kind.NPC):
        if (npc := live_areas.live(row.pk)).person.criminal and not npc.combat:
            npc.be_taken_in()


def _hurry_back(boss: NPC) -> None:
    """Have a boss who has run come back soon."""
    state, soon = boss.body.state, clock.now() + live_rules().book.raids.boss_returns
    boss.body.change(state.down(FLED, min(state.health.back_at, soon)))


def _close(victory: Victory) -> None:
    RaidRecord.objects.filter(pk=victory.raid.pk).update(closed=True)
    signals.raid_won.send(victory)
