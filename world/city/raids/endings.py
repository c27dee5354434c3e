"""The end of a raid, which comes with the arrest or the death of its boss."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from world import signals
from world.characters.online import playing
from world.city.raids import sites
from world.city.raids.plans import Victory
from world.records import obstacles
from world.records.models import RaidRecord

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC


def note_arrest(prisoner: NPC, angels: Sequence[Character]) -> None:
    """Close the raid if this prisoner is its boss."""
    if (raid := sites.of(prisoner)) and not raid.closed and prisoner.key == raid.boss:
        _close(Victory(raid, angels, True, any(prisoner.body.state.custody.by.values())))


def note_the_fallen(npc: NPC) -> None:
    """Record who beat an NPC in a raid, and close it if the boss is dead."""
    if not (raid := sites.of(npc)) or raid.closed:
        return
    for one in (one for one in playing() if one.id in npc.body.state.custody.by):
        obstacles.save(one.id, sites.fought_in(npc), obstacles.Tried(True, None))
    if npc.body.state.health.beaten == Status.DEAD and npc.key == raid.boss:
        _close(Victory(raid, npc.location.players, arrested=False))


def _close(victory: Victory) -> None:
    RaidRecord.objects.filter(pk=victory.raid.pk).update(closed=True)
    signals.raid_won.send(victory)
