"""The shops, teachers and short cuts that are open only while no gang holds their block."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.text.english import capital
from game.text.views import Line, Tone
from world.areas.block_schema import Opening
from world.areas.gangs import gangs
from world.areas.live import blocks
from world.areas.plans import OPENINGS
from world.characters.online import refresh
from world.city.war import holders, wording
from world.records.areas import PUBLISHED

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


@dataclass(frozen=True, slots=True)
class Amenity:
    """An Opening as one room has it. A short cut has its `way` from there.

    In a draft it has no `block`, and is always open.
    """

    written: Opening
    block: str
    way: str

    @property
    def is_open(self) -> bool:
        return not self.block or holders.holder(self.block).is_free

    def why_shut(self) -> str:
        """Return what would open it, or "" if it is open."""
        if self.is_open:
            return ""
        gang, where = gangs().gangs[holders.holder(self.block).gang], wording.block_name(self.block)
        name = self.written.name
        return f"Drive {gang.called} out of {where} to open {name}. `turf` says how near that is."


def read(room: Room) -> tuple[Amenity, ...]:
    """Return the amenities in a room's entry."""
    at = room.placement
    return tuple(
        Amenity(
            Opening.model_validate(one["opens"]),
            blocks.id_of(at.area, one["block"]) if at.instance == PUBLISHED else "",
            one["way"],
        )
        for one in (room.written(OPENINGS) if OPENINGS in at.entry else ())
    )


def room_lines(room: Room, looker: Character) -> Iterator[Line]:
    """Yield what each amenity in a room looks like, and what would open one that is shut."""
    for one in room.amenities:
        if why := one.why_shut():
            yield from (Line(one.written.shut), Line(why, Tone.HINT))
        elif one.written.open:
            yield Line(_opened(one))


def _opened(amenity: Amenity) -> str:
    return amenity.written.open + f" The way is `{amenity.way}`." * bool(amenity.way)


def tell_of_change(block: str) -> None:
    """Show whoever is beside a block's amenity how it stands, now that the block has changed."""
    found = blocks.every().get(block)
    if not (found and (opens := found.written.opens)):
        return
    for room in filter(None, (blocks.room_in(found, key) for key in {opens.room, opens.to} if key)):
        for one in (one for one in room.amenities if one.block == block):
            room.announce([Line(capital(_opened(one) if one.is_open else one.written.shut))])
        refresh(room.players)
