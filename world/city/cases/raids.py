"""Raids. Each is one Angel's own copy of a hideout, and is cleared away when it is done with."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from django.db import transaction
from evennia.utils import logger

from game.combat.protocol import Status
from game.text.english import called, capital
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.accounts import contact
from world.areas import RAID, loading, text
from world.areas.compass import opposite
from world.areas.live import districts, street_exits
from world.areas.live import sync as live_areas
from world.areas.live.sync import AreaSync, Site
from world.areas.lots import Frontage
from world.areas.schema import Area
from world.characters import residents
from world.characters.body import saving
from world.characters.online import names_of, playing
from world.city import payouts
from world.city.cases import progress as cases
from world.city.cases import raid_areas
from world.crews import lookup as crews
from world.exploration.pathfinding import Pathfinder
from world.records import items, newspaper, obstacles
from world.records.areas import PUBLISHED
from world.records.models import RaidRecord
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.npcs import NPC
    from typeclasses.objects import Placed

# When anyone was last seen in each, by id.
_seen = Store(dict[int, float])
# Those that are being cleared away.
_going = Store(set[int])


def _site(raid_id: int) -> Site:
    return f"{RAID}{raid_id}", PUBLISHED


def of(thing: Placed) -> RaidRecord | None:
    """Return the raid that a room, an exit or an NPC is part of, or None."""
    if not (area := thing.placement.area).startswith(RAID):
        return None
    rows = RaidRecord.objects.defer("document")
    raid: RaidRecord | None = rows.filter(pk=area.removeprefix(RAID)).first()
    return raid


def gang_of(npc: NPC) -> str | None:
    """Return the key of an NPC's gang. In a raid, it is the gang of the raid's district."""
    raid = of(npc)
    return districts.gang_of(raid.area) if raid else npc.gang


def leads_further_in(way: Exit, angel: Character) -> bool:
    """Return whether this is an exit in a raid, and not the shortest way back to the street."""
    if not (raid := of(way)):
        return False
    back = next((steps for room, steps in Pathfinder(angel).outward() if room == raid.door), ())
    return bool(back) and back[0] != way.key


async def go_in(angel: Character) -> None:
    """Take an Angel and the crewmates beside them into a raid that begins in this room.

    It is one that a crewmate is inside, if there is one, or else their own.
    """
    angel.check_at_liberty()
    door, mates = angel.location, crews.crewmates(angel)
    begun = RaidRecord.objects.filter(door=door, closed=False, angel__in=[one.id for one in mates])
    raid = next((one for one in begun if _inside(one)), None) or await _own(angel, mates)
    if not (entrance := live_areas.placed(_site(raid.pk), raid.document["entrance"])):
        raise Refusal("Somebody is still working on the door. Try `raid` again in a moment.")
    for one in contact.audience((angel, *mates), angel):
        if one.location == door and not (one.combat or one.beaten):
            one.let_others_know(f"{one.key} goes in after them.")
            one.show([Line("You pick your moment, and go in."), BLANK])
            one.move_to(entrance, quiet=True)
            entrance.greet(one, door)


async def _own(angel: Character, mates: Sequence[Character]) -> RaidRecord:
    """Return the Angel's own raid, building it if need be.

    It is made afresh for a crew of another size, so that one who is left alone can finish.
    """
    door, found = angel.location, cases.here(angel)
    if not found or found.step:
        raise Refusal("You have no case that ends here. `journal` says what to do next.")
    crew = 1 + sum(one.location.site == door.site for one in mates)
    closed = angel.body.state.career.closed.get(found.area_key, 0)
    document, boss = raid_areas.den(found.area, found.plan, closed, crew)
    begun = RaidRecord.objects.filter(angel=angel, area=found.area_key, closed=False)
    old: RaidRecord | None = begun.first()
    if old and (old.document == document or _inside(old)):
        return old
    begun.update(closed=True)
    raid: RaidRecord = RaidRecord.objects.create(
        angel=angel, area=found.area_key, door=door, document=document, boss=boss
    )
    _seen()[raid.pk] = clock.now()
    area = loading.load_area(document)
    await clock.in_slices(AreaSync(_site(raid.pk), area))
    _lay_the_way_out(raid, area, found.plan.way)
    return raid


def _lay_the_way_out(raid: RaidRecord, area: Area, way_in: str) -> None:
    site, free = _site(raid.pk), Frontage.of(area).free
    back = opposite(way_in) if way_in and opposite(way_in) in free else free[0]
    street_exits.sync_exit(
        site[0],
        street_exits.OUT,
        live_areas.placed(site, area.entrance),
        back,
        raid.door,
        raid.door.key,
    )


def note_arrest(prisoner: NPC, angels: Sequence[Character]) -> None:
    """Close the raid, with pay, if this prisoner is its boss."""
    if (raid := of(prisoner)) and not raid.closed and prisoner.key == raid.boss:
        _close(raid, angels, paid=True, match=any(prisoner.body.state.custody.by.values()))


def fought_in(thing: Placed) -> str:
    """Return the obstacle key that records having beaten anyone in this raid."""
    return f"{thing.placement.area}/+fought"


def note_the_fallen(npc: NPC) -> None:
    """Record who beat an NPC in a raid, and close it without pay if the boss is dead."""
    if not (raid := of(npc)) or raid.closed:
        return
    for one in (one for one in playing() if one.id in npc.body.state.custody.by):
        obstacles.save(one.id, fought_in(npc), obstacles.Tried(True, None))
    if npc.body.state.health.beaten == Status.DEAD and npc.key == raid.boss:
        _close(raid, npc.location.players, paid=False)


def _close(raid: RaidRecord, angels: Sequence[Character], paid: bool, match: bool = False) -> None:
    """Close a raid, and the case of its owner and of any with them who had come as far.

    The rest have a share of the pay. A boss who was no `match` for anyone pays little, or a builder
    could write an easy one.
    """
    book, owner = live_rules().book, raid.angel
    before = payouts.snapshot(filter(None, (owner, *angels)))
    found = {one: cases.open_case(one, raid.area) for one in before}
    name = mine.case.name if (mine := found.get(owner)) else ""
    closing = {one: it for one, it in found.items() if it and not it.step and it.case.name == name}
    states = {}
    for angel, state in before.items():
        career, whole = state.career, angel in closing
        if paid:
            part = 1 if match else book.patrol.easy_case
            standing = round(book.patrol.case_standing * part / (1 if whole else 2))
            cash = payouts.share(round(book.patrol.case_cash * part), before)
            state = state.gaining(cash, standing)
            state = state.earning(round(book.patrol.case_experience * part * whole))
        if whole:
            asked = (step.person for step in closing[angel].case.steps if step.person and paid)
            state = residents.with_favours(
                state, raid.area, asked, f"how you closed {name}"
            ).gaining(
                cases={key: done for key, done in career.cases.items() if key != raid.area},
                closed=career.closed | {raid.area: career.closed.get(raid.area, 0) + 1},
            )
        states[angel] = state
    with saving(states):
        RaidRecord.objects.filter(pk=raid.pk).update(closed=True)
        districts.shift(raid.area, book.city.case_safety * paid)
        fate = f"is in custody, thanks to {names_of(before)}" if paid else "has been found dead"
        newspaper.add_story(newspaper.CASE, f"{capital(called(raid.boss))} {fate}.")
    for angel, it in closing.items():
        dead = "Dead, there is nobody to stand trial, and no reward. But it is over."
        ending = text.painted(it.case.closing) if paid else dead
        angel.show([BLANK, Line(f"Case closed: {name}", Tone.TITLE), Line(ending)])
    for angel in before.keys() - closing.keys() if paid else ():
        angel.show([Line("That closes somebody else's case, and you have a share of the reward.")])
    payouts.tell_gains(before)


def sweep() -> None:
    """Clear away each raid that nobody is in, and that is closed or has long been left."""
    now, kept = clock.now(), live_rules().book.patrol.raid_kept
    visitors: defaultdict[Site, list[Character]] = defaultdict(list)
    for one in playing():
        visitors[one.location.site].append(one)
    for raid in RaidRecord.objects.defer("document").exclude(pk__in=_going()):
        site = _site(raid.pk)
        _show_out_strangers(raid, visitors[site])
        if any(one.location.site == site for one in visitors[site]):
            _seen()[raid.pk] = now
        elif raid.closed or not raid.door_id or _seen().setdefault(raid.pk, now) + kept < now:
            _clear(raid)


def resume() -> None:
    """Clear away each raid that a crash left half made or half cleared, and so with no way out."""
    _seen().clear()
    _going().clear()
    for raid in RaidRecord.objects.defer("document"):
        if not (raid.door_id and live_areas.placed(_site(raid.pk), street_exits.OUT)):
            _clear(raid)


def _inside(raid: RaidRecord) -> list[Character]:
    return [one for one in playing() if one.location.site == _site(raid.pk)]


def _show_out_strangers(raid: RaidRecord, inside: Sequence[Character]) -> None:
    """Move out anyone who has left the crew, or they could keep it from being made afresh."""
    for one in inside if raid.door_id and not raid.closed else ():
        member = crews.find_membership(one) if one.id != raid.angel_id else None
        theirs = raid.angel in (crews.members_of(member.crew) if member else [one])
        if not (theirs or one.combat or one.beaten):
            one.show([Line("This is no longer your crew's raid, and you slip out again."), BLANK])
            one.move_to(raid.door, quiet=True)


def _clear(raid: RaidRecord) -> None:
    """Close a raid so that nobody goes back in, and delete it in slices, since that is slow."""
    RaidRecord.objects.filter(pk=raid.pk).update(closed=True)
    _going().add(raid.pk)
    clearing = clock.in_slices(_clearing(raid.pk))
    clearing.addErrback(lambda failure: logger.log_err(failure.getTraceback()))
    clearing.addCallback(lambda _: _going().discard(raid.pk))


def _clearing(raid_id: int) -> Iterator[None]:
    site = _site(raid_id)
    street_exits.sync_exit(site[0], street_exits.OUT, None, "", None, "")
    yield from (area_sync := AreaSync(site, None))
    if not area_sync.unfinished:
        with transaction.atomic():
            items.delete_keys(site[0])
            obstacles.drop(f"{site[0]}/")
            RaidRecord.objects.filter(pk=raid_id).delete()
        _seen().pop(raid_id, None)
