"""Who holds each block. Nothing here makes a query."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from world.areas.live import districts
from world.city.war import ground, store

if TYPE_CHECKING:
    from typeclasses.rooms import Room


class Holder(NamedTuple):
    """A gang by its key, or a crew by its id, or with neither, nobody."""

    gang: str = ""
    crew: int = 0
    crew_name: str = ""

    @property
    def is_free(self) -> bool:
        """Whether no gang holds it."""
        return not self.gang


def holder(block: str) -> Holder:
    """Return who holds a block."""
    war = store.war()
    if holding := war.holdings.get(block):
        name = war.keeps[holding.crew].name if holding.crew else ""
        return Holder(holding.gang, holding.crew, name)
    found = ground.city().blocks.get(block)
    return Holder(found.first if found else "")


def gang_at(room: Room) -> str | None:
    """Return the gang whose crimes happen in a room: its block's, or else its district's."""
    block = ground.block_of(room)
    return (holder(block).gang if block else "") or districts.gang_of(room.placement.area)
