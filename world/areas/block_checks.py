"""What can be wrong with a district's blocks. See `checks` for the three kinds."""

from collections.abc import Iterator

from game.documents.schema import Problem, Where, unknown
from game.rulebook import RuleBook
from game.text.english import listed
from game.text.matching import spoken
from world.areas.block_schema import NOBODY, Block, Opening
from world.areas.gangs import gangs
from world.areas.schema import Area


def mistakes(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Yield each name in a block that leads nowhere."""
    holders = (*gangs().gangs, NOBODY)
    for key, block in area.blocks.items():
        where = ("blocks", key)
        if block.holder and block.holder not in holders:
            yield Problem(unknown(block.holder, holders, "gang"), *where, "holder")
        for room in (one for one in block.rooms if one not in area.rooms):
            yield Problem(unknown(room, area.rooms, "room"), *where, "rooms")
        if not (opens := block.opens):
            continue
        for room in (one for one in (opens.room, opens.to) if one and one not in area.rooms):
            yield Problem(unknown(room, area.rooms, "room"), *where, "opens")
        for kind in (one for one in opens.sells if one not in book.cards):
            yield Problem(unknown(kind, book.cards, "thing"), *where, "opens", "sells")


def faults(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Yield what is wrong with the blocks, for publishing."""
    if area.blocks and not area.district.gang:
        yield Problem("it has blocks, and no gang under 'district'", "blocks")
    claimed: dict[str, str] = {}
    laid: set[tuple[str, str]] = set()
    for key, block in area.blocks.items():
        where = ("blocks", key)
        if not block.rooms:
            yield Problem(f"{block.name} has no rooms", *where, "rooms")
        elif block.rooms[0] not in area.public.open_walk:
            cause = f"the first room of {block.name} must be one that anyone can walk to"
            yield Problem(cause, *where, "rooms")
        for room in block.rooms:
            if area.rooms[room].hideout:
                yield Problem(f"{room} is a hideout, which is in no block", *where, "rooms")
            elif claimed.setdefault(room, key) != key:
                yield Problem(f"{room} is in the block {claimed[room]} already", *where, "rooms")
        for other in (one for one in block.borders if "/" not in one and one not in area.blocks):
            yield Problem(unknown(other, area.blocks, "block"), *where, "borders")
        if opens := block.opens:
            yield from _faults_of_the_opening(book, area, block, opens, (*where, "opens"))
            yield from _faults_of_the_short_cut(area, opens, laid, (*where, "opens"))


def _faults_of_the_opening(
    book: RuleBook, area: Area, block: Block, opens: Opening, where: Where
) -> Iterator[Problem]:
    if not (opens.name and opens.shut and opens.open):
        yield Problem("it needs a 'name', and a line each for 'shut' and 'open'", *where)
    if opens.room not in block.rooms:
        yield Problem(f"{opens.room} is not a room of {block.name}", *where, "room")
    for kind in (one for one in opens.sells if not book.cards[one].price):
        yield Problem(f"the {spoken(kind)} has no price, so cannot be sold", *where, "sells")
    if not (key := opens.teacher):
        return
    if all(one.person != key or one.patrol for one in area.rooms[opens.room].occupants):
        yield Problem(f"{key} must stand in {opens.room}, with no patrol", *where, "teacher")
    elif not area.everyone[key].teaches or area.everyone[key].criminal:
        yield Problem(f"{key} must teach something, and be no criminal", *where, "teacher")


def _faults_of_the_short_cut(
    area: Area, opens: Opening, laid: set[tuple[str, str]], where: Where
) -> Iterator[Problem]:
    """Yield its faults. Whoever it shuts behind must be able to walk back, from either end."""
    if opens.room == opens.to:
        yield Problem("a short cut must lead to another room", *where, "to")
    for key, way, _ in opens.ends:
        room = area.rooms[key]
        if key == area.entrance or key not in area.public.open_walk:
            cause = f"a short cut cannot end in {key}: not at the entrance, nor past an obstacle"
            yield Problem(cause, *where)
        elif way in (*room.exits, *room.lots) or (key, way) in laid:
            yield Problem(f"the short cut needs {way} in {key}, which is taken", *where, "way")
        laid.add((key, way))


def warnings(area: Area) -> Iterator[Problem]:
    """Yield what is worth mending in the blocks, and stops nothing."""
    left_out = [key for key in area.public.walk if key not in area.block_of]
    if area.blocks and area.district.gang and left_out:
        yield Problem(f"no block has {listed(left_out)}, where the war will not come", "blocks")
    for key, block in area.blocks.items():
        if not block.opens:
            yield Problem(f"freeing {block.name} opens nothing", "blocks", key)
