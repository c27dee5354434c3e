"""The live copies that raids are: finding them, and clearing them away."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from django.db import transaction
from evennia.utils import logger

from game.text.views import BLANK, Line
from world.areas import RAID
from world.areas.live import districts, street_exits
from world.areas.live import sync as live_areas
from world.areas.live.sync import AreaSync, Site
from world.areas.plans import Kind
from world.characters.online import playing
from world.city.raids.plans import Progress
from world.crews import lookup as crews
from world.exploration.pathfinding import Pathfinder
from world.records import items, obstacles
from world.records.areas import PUBLISHED
from world.records.models import Placement, RaidRecord
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store
from world.runtime.spans import DAY

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.npcs import NPC
    from typeclasses.objects import Placed

# Seconds for which a raid's guard stays beaten, which is longer than any raid is kept.
STAYS = DAY

# When anyone was last seen in each, by id.
_seen = Store(dict[int, float])
# Those that are being cleared away.
_going = Store(set[int])


def site_of(raid_id: int) -> Site:
    """Return where a raid's rooms are live."""
    return f"{RAID}{raid_id}", PUBLISHED


def of(thing: Placed) -> RaidRecord | None:
    """Return the raid that a room, an exit or an NPC is part of, or None."""
    if not (area := thing.placement.area).startswith(RAID):
        return None
    rows = RaidRecord.objects.defer("document")
    raid: RaidRecord | None = rows.filter(pk=area.removeprefix(RAID)).first()
    return raid


def progress(raid: RaidRecord) -> Progress:
    """Return how a raid stands."""
    return Progress.model_validate(raid.intel)


def save_progress(raid: RaidRecord, now: Progress) -> None:
    """Store how a raid stands."""
    RaidRecord.objects.filter(pk=raid.pk).update(intel=now.stored())
    raid.refresh_from_db(fields=["intel"])


def boss_of(raid: RaidRecord) -> NPC:
    """Return a raid's boss, wherever they are."""
    posts = Placement.objects.filter(area=site_of(raid.pk)[0], thing__db_key=raid.boss)
    boss: NPC = live_areas.live(
        posts.filter(key__contains=Kind.NPC).values_list("pk", flat=True)[0]
    )
    return boss


def gang(raid: RaidRecord) -> str:
    """Return the key of the gang that is raided, or "" if its district has lost it."""
    return str(raid.gang or districts.gang_of(raid.area) or "")


def gang_of(npc: NPC) -> str | None:
    """Return the key of an NPC's gang. In a raid, it is the raid's own, or its district's."""
    raid = of(npc)
    return gang(raid) if raid else npc.gang


def tell_apart_from(prisoner: NPC) -> None:
    """Rename those left in a raid who share a prisoner's type, or the prisoner would seem back."""
    if not (raid := of(prisoner)) or prisoner.key == raid.boss:
        return
    name = prisoner.person.name
    posts = Placement.objects.filter(area=prisoner.placement.area, thing__db_key=name)
    for pk in posts.filter(key__contains=Kind.NPC).values_list("pk", flat=True):
        if not (one := live_areas.live(pk)).beaten and not one.combat:
            one.key = f"other {name}"


def leads_further_in(way: Exit, angel: Character) -> bool:
    """Return whether this is an exit in a raid, and not the shortest way back to the street."""
    if not (raid := of(way)):
        return False
    back = next((steps for room, steps in Pathfinder(angel).outward() if room == raid.door), ())
    return bool(back) and back[0] != way.key


def inside(raid: RaidRecord) -> list[Character]:
    """Return the Angels who are in a raid."""
    return [one for one in playing() if one.location.site == site_of(raid.pk)]


def fought_in(thing: Placed) -> str:
    """Return the obstacle key that records having beaten anyone in this raid."""
    return f"{thing.placement.area}/+fought"


def keep(raid: RaidRecord) -> None:
    """Count a raid as just visited, so that it is not cleared away."""
    _seen()[raid.pk] = clock.now()


def sweep() -> None:
    """Clear away each raid that nobody is in, and that is closed or has long been left."""
    now, kept = clock.now(), live_rules().book.patrol.raid_kept
    visitors: defaultdict[Site, list[Character]] = defaultdict(list)
    for one in playing():
        visitors[one.location.site].append(one)
    for raid in RaidRecord.objects.defer("document").exclude(pk__in=_going()):
        site = site_of(raid.pk)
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
        if not (raid.door_id and live_areas.placed(site_of(raid.pk), street_exits.OUT)):
            _clear(raid)


def _show_out_strangers(raid: RaidRecord, visitors: Sequence[Character]) -> None:
    """Move out anyone who has left the crew, or they could keep it from being made afresh."""
    for one in visitors if raid.door_id and not raid.closed else ():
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
    site = site_of(raid_id)
    street_exits.sync_exit(site[0], street_exits.OUT, None, "", None, "")
    yield from (area_sync := AreaSync(site, None))
    if not area_sync.unfinished:
        with transaction.atomic():
            items.delete_keys(site[0])
            obstacles.drop(f"{site[0]}/")
            RaidRecord.objects.filter(pk=raid_id).delete()
        _seen().pop(raid_id, None)
