"""How the war shows in the streets: who holds a block, and what past seasons have left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.text.english import listed
from game.text.views import Line
from world import DATA
from world.areas import text
from world.areas.gangs import Choice, gang_words, gangs
from world.areas.live import blocks, districts
from world.areas.live.blocks import CityBlock
from world.areas.live.districts import Mood
from world.city.war import holders, seasons, wording
from world.city.war.holders import Holder

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

# The most memorials that one room shows, and the most names on one.
MOST_MARKS, MOST_NAMES = 2, 5


class StreetProse(Schema):
    """The contents of streets.yaml: sentences that any block can use, and the memorials."""

    held: Choice[str]
    invaded: Choice[str]
    free: Choice[str]
    kept: Choice[str]
    marks: dict[str, str]
    unnamed: str


@cache
def prose() -> StreetProse:
    """Return the shipped StreetProse."""
    return Shipped(DATA / "streets.yaml").parse(StreetProse)


def sentence(room: Room) -> str:
    """Return what its block's holder adds to a room's description, or "" if it is indoors."""
    block, key = blocks.of(room), room.placement.key
    if not block or key not in block.streets:
        return ""
    holder = holders.holder(block.id)
    pool = sentences(block, holder, districts.mood(block.area_key))
    line = text.painted(pool[block.streets.index(key) % len(pool)])
    return str(
        text.filled(line, gang_words(holder.gang or block.gang) | {"crew": holder.crew_name})
    )


def sentences(block: CityBlock, holder: Holder, mood: Mood) -> Sequence[str]:
    """Return the sentences for a block's streets: its own, its district's, and then anyone's."""
    own, district = block.written, block.district
    if holder.is_free:
        kept = (*own.kept, *prose().kept) if holder.crew else ()
        return *kept, *own.free, *district.safe, *prose().free
    if holder.gang != block.gang:
        return *own.invaded, *prose().invaded
    if mood is Mood.SAFE and own.held:
        mood = Mood.UNEASY
    return *own.held, *getattr(district, mood), *prose().held


def held_by(room: Room) -> str:
    """Return a sentence that names a room's block and says whose it is, or "" if it is in none."""
    if not (block := blocks.of(room.street)):
        return ""
    holder, name = holders.holder(block.id), wording.block_name(block.id)
    if holder.gang:
        return f"This block is {name}, held by {gangs().gangs[holder.gang].called}."
    whose = f"kept by {holder.crew_name}" if holder.crew else "and no gang holds it"
    return f"This block is {name}, {whose}."


def memorials(room: Room, looker: Character) -> Iterator[Line]:
    """Yield a room's line for each of its marks of past seasons."""
    return (Line(line) for _, line, _ in _marks(room))


def memorial_details(room: Room) -> Iterator[tuple[str, str]]:
    """Yield what `look` shows of each mark by its name, and of them all as `memorial`."""
    seen = {
        name: f"{line} `turf roll {season}` has the whole roll of honour."
        for name, line, season in _marks(room)
    }
    yield from seen.items()
    if seen:
        yield "memorial", " ".join(seen.values())


def _marks(room: Room) -> Iterator[tuple[str, str, int]]:
    """Yield the name, line and season of each mark in a room. A block's streets take turns."""
    if not (block := blocks.of(room)) or room.placement.key not in block.streets:
        return
    marks = [one for one in seasons.marks() if one.block == block.id]
    for mark in marks[block.streets.index(room.placement.key) :: len(block.streets)][-MOST_MARKS:]:
        names = listed(mark.names[:MOST_NAMES]) or prose().unnamed
        words = gang_words(mark.gang) | {"names": names, "season": str(mark.season)}
        name, line = list(prose().marks.items())[(mark.season - 1) % len(prose().marks)]
        yield name, text.filled(line, words), mark.season
