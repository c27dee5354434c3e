"""Opening an area to players, and closing it again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.documents.schema import Problem
from game.text.english import choices
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import contact
from world.areas import checks
from world.areas import lots as area_lots
from world.areas.compass import COMPASS
from world.areas.live import street_exits, sync_queue
from world.areas.lots import Frontage, Frontages, Lot
from world.areas.name_index import bare
from world.areas.schema import Area
from world.areas.text import slug
from world.building import drafts, reports
from world.building.edits.workspace import MOST_NAMED
from world.exploration import directions
from world.records import areas as records
from world.records import audit
from world.records.areas import PUBLISHED
from world.records.models import AreaRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.accounts import Account


WAITING = Line("Wherever there is a fight, that room stays as it is until it is over.", Tone.QUIET)
NO_LOT = (
    "Every lot is taken. `area streets` shows by whom. One of them could be a street, with lots "
    "of its own: `build street <name>`."
)


async def faults(area: Area) -> list[Problem]:
    """Return all that keeps an area from being published, checking a slice at a time."""
    return [one for one in await clock.in_slices(_faults(area)) if one]


async def warnings(area: Area) -> list[Problem]:
    """Return what is worth mending in an area but stops nothing, checking a slice at a time."""
    return [one for one in await clock.in_slices(_warnings(area)) if one]


def check_name(name: str, placed: str, advice: str) -> None:
    """Refuse a name with which `travel` would take players somewhere other than area `placed`."""
    others = (one.name for key, one in street_exits.stored_joins()[0].items() if key != placed)
    if slug(bare(name)) in {slug(bare(one)) for one in (*others, *directions.reserved_names())}:
        raise Refusal(f"Players know another place as {name}. {advice}")


async def publish(account: Account, record: AreaRecord, street: str) -> View:
    """Publish a draft that has no faults, on a lot of `street` or on any that is free."""
    drafts.check_owner(account, record)
    contact.check_unmuted(account)
    area, placed = await drafts.area_of(record), records.placed_as(record.pk)
    if found := await faults(area):
        return [*reports.faults(area, found), Line("So it has not been published.", Tone.REFUSAL)]
    frontages, joins = street_exits.stored_joins()
    check_name(area.name, placed, "First `name area = <name>`.")
    lot = _lot(
        frontages, area_lots.free_lots(frontages, joins, but=placed), joins.get(placed), street
    )
    where = area_lots.where(frontages, lot)
    records.publish(record.pk, area.document(), Frontage.of(area).model_dump(), lot.model_dump())
    records.note(record.pk, account.id, f"Published it, {where}.")
    audit.record(account.key, "publish", f"Published the area {record.key}.")
    news = await _sync_published(record)
    hint = "Your edits stay in the draft until you publish again. `area leave` lets you go and see."
    return [
        Line(f"{area.name} is open to players, {where}.", Tone.GOOD),
        *news,
        Line(hint, Tone.HINT),
    ]


async def withdraw(account: Account, record: AreaRecord) -> View:
    """Close a published area to players. Its draft stays."""
    drafts.check_owner(account, record)
    if not record.frontage:
        raise Refusal("It is not published, so players cannot get in as it is.")
    records.withdraw(record.pk)
    records.note(record.pk, account.id, "Withdrew it.")
    audit.record(account.key, "withdraw", f"Withdrew the area {record.key}.")
    text = "It is a draft again. Any players in it go to the dojo, with all that was theirs."
    return [Line(text, Tone.GOOD), *await _sync_published(record)]


def lots() -> View:
    """Return a table of every street, with its free and taken lots."""
    frontages, joins = street_exits.stored_joins()
    free, rows = set(area_lots.free_lots(frontages, joins)), []
    guests = {lot: frontages[area].name for area, lot in joins.items()}
    for area, frontage in frontages.items():
        for room, ways in frontage.lots.items():
            here = [Lot(area=area, room=room, direction=way) for way in ways]
            taken = (f"{one.direction}: {guests[one]}" for one in here if one in guests)
            spare = ", ".join(one.direction for one in here if one in free) or "none"
            rows.append((frontage.names[room], spare, "; ".join(taken)))
    hint = "`area publish <street> [<direction>]` takes one. `set lots` gives a room of yours some."
    return [Table(("Street", "Free", "Taken"), rows), Line(hint, Tone.HINT)]


def status_line(record: AreaRecord) -> str:
    """Say whether and where an area is published, and whether its draft has changed."""
    if not record.frontage:
        return "A draft, closed to players."
    where = area_lots.where(street_exits.stored_joins()[0], record.lot and Lot(**record.lot))
    same = records.document(record.pk) == records.document(record.pk, PUBLISHED)
    return f"Published, {where}." + " The draft has changed since." * (not same)


async def _sync_published(record: AreaRecord) -> View:
    """Sync the published rooms, and tell the owners of any areas that had to move."""
    had = street_exits.stored_joins()[1]
    done = await sync_queue.sync((records.placed_as(record.pk), PUBLISHED))
    frontages, joins = street_exits.stored_joins()
    news = []
    for area in (area for area, lot in joins.items() if lot != had.get(area, lot)):
        where = area_lots.where(frontages, joins[area])
        text = f"{frontages[area].name} has had to move: it is {where}."
        news.append(Line(text, Tone.HINT))
        owner = records.without_documents().get(pk=records.id_of(area)).owner
        if owner and owner != record.owner:
            owner.tell(text)
    return [*news, *[WAITING] * (not done)]


def _faults(area: Area) -> Iterator[Problem | None]:
    """Yield each mistake or fault, and None wherever other work may have a turn."""
    book = live_rules().book
    if mistakes := list(checks.mistakes(book, area)):
        yield from mistakes
        return
    for check in checks.each_fault(book, area):
        yield None
        yield from check


def _warnings(area: Area) -> Iterator[Problem | None]:
    book = live_rules().book
    for check in () if any(checks.mistakes(book, area)) else checks.each_warning(book, area):
        yield None
        yield from check


def _lot(frontages: Frontages, free: list[Lot], own: Lot | None, typed: str) -> Lot:
    """Return the free lot that was typed. With none typed, the area's `own`, or the first."""
    if not free:
        raise Refusal(NO_LOT)
    words = fold(typed).removeprefix("to ").removeprefix("on ").split()
    direction = COMPASS.get(words[-1]) if words else None
    street = " ".join(words[: -1 if direction else None])
    names = {lot: frontages[lot.area].names[lot.room] for lot in free}
    like = match_names(street, set(names.values())) if street else names.values()
    found = [lot for lot in free if names[lot] in like and direction in (None, lot.direction)]
    if not found:
        raise Refusal(
            f"There is no free lot at '{typed}'. `area streets` lists those that there are."
        )
    if street and len(meant := list(dict.fromkeys(names[lot] for lot in found))) > 1:
        raise Refusal(f"Which street: {choices(meant[:MOST_NAMED])}?")
    return own if own in found else found[0]
