"""Making a raid, and taking Angels into it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.refusal import Refusal
from game.text.views import BLANK, Line
from world.accounts import contact
from world.areas import loading
from world.areas.compass import opposite
from world.areas.live import districts, street_exits
from world.areas.live import sync as live_areas
from world.areas.live.sync import AreaSync
from world.areas.lots import Frontage
from world.areas.schema import Area
from world.city.raids import manning, sites
from world.city.raids.plans import RaidPlan
from world.crews import lookup as crews
from world.records.models import RaidRecord
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character


def join_crew(angel: Character) -> bool:
    """Take an Angel into a raid that a crewmate began in this room and is in, if there is one."""
    angel.check_at_liberty()
    mates = [one.id for one in crews.crewmates(angel)]
    begun = RaidRecord.objects.filter(door=angel.location, closed=False, angel__in=mates)
    if raid := next(filter(sites.inside, begun), None):
        _go_in(angel, raid)
    return bool(raid)


async def begin(angel: Character, plan: RaidPlan) -> None:
    """Take an Angel and the crewmates beside them into their own raid, building it if need be.

    It is made afresh for a crew of another size, so that one who is left alone can finish.
    """
    angel.check_at_liberty()
    door = angel.location
    crew = 1 + sum(one.location.site == door.site for one in crews.crewmates(angel))
    document = manning.manned(plan, plan.gang or str(districts.gang_of(plan.area)), crew)
    whose = {"angel": angel, "area": plan.area, "purpose": plan.purpose}
    begun = RaidRecord.objects.filter(**whose, closed=False)
    raid: RaidRecord | None = begun.first()
    if not (raid and (raid.document == document or sites.inside(raid))):
        begun.update(closed=True)
        raid = RaidRecord.objects.create(
            **whose,
            door=door,
            document=document,
            boss=plan.boss,
            gang=plan.gang,
            intel=plan.intel.stored(),
        )
        sites.keep(raid)
        area = loading.load_area(document)
        await clock.in_slices(AreaSync(sites.site_of(raid.pk), area))
        _lay_the_way_out(raid, area, plan.way_in)
    _go_in(angel, raid)


def _go_in(angel: Character, raid: RaidRecord) -> None:
    door, mates = raid.door, crews.crewmates(angel)
    if not (entrance := live_areas.placed(sites.site_of(raid.pk), raid.document["entrance"])):
        raise Refusal("Somebody is still working on the door. Try `raid` again in a moment.")
    for one in contact.audience((angel, *mates), angel):
        if one.location == door and not (one.combat or one.beaten):
            one.let_others_know(f"{one.key} goes in after them.")
            one.show([Line("You pick your moment, and go in."), BLANK])
            one.move_to(entrance, quiet=True)
            entrance.greet(one, door)


def _lay_the_way_out(raid: RaidRecord, area: Area, way_in: str) -> None:
    site, free = sites.site_of(raid.pk), Frontage.of(area).free
    back = opposite(way_in) if way_in and opposite(way_in) in free else free[0]
    street_exits.sync_exit(
        site[0],
        street_exits.OUT,
        live_areas.placed(site, area.entrance),
        back,
        raid.door,
        raid.door.key,
    )
