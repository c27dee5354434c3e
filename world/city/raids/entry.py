"""Making a raid, and taking Angels into it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import called
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.accounts import contact
from world.areas import loading
from world.areas.compass import opposite
from world.areas.live import districts, street_exits
from world.areas.live import sync as live_areas
from world.areas.live.sync import AreaSync
from world.areas.lots import Frontage
from world.areas.schema import Area
from world.areas.text import filled, without_braces
from world.characters import retainers
from world.city import sentences
from world.city.raids import alarm, edges, manning, showdown, sites, sizing
from world.city.raids.lines import raid_lines
from world.city.raids.plans import Progress, RaidPlan
from world.crews import lookup as crews
from world.records import decks, obstacles
from world.records.models import RaidRecord
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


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
    party = [angel, *(one for one in crews.crewmates(angel) if one.location.site == door.site)]
    gang = plan.gang or str(districts.gang_of(plan.area))
    made = manning.manned(live_rules().book, plan, gang, len(party))
    document = made.document
    whose = {"angel": angel, "area": plan.area, "purpose": plan.purpose}
    begun = RaidRecord.objects.filter(**whose, closed=False)
    raid: RaidRecord | None = begun.first()
    news: list[Line] = []
    if not (raid and raid.door == door and (raid.document == document or sites.inside(raid))):
        area = loading.load_area(document)
        # The alarm's guards watch the front, where there is a back way that they do not know of.
        muster = plan.document["entrance"] if made.back_way else edges.last_stop(area, plan.boss)
        fresh = Progress(last_stop=muster, telling=showdown.deal_a_telling(angel))
        fresh = await sizing.sized(fresh, party, area, edges.lair(area, plan.boss), gang)
        begun.update(closed=True)
        raid = RaidRecord.objects.create(
            **whose,
            door=door,
            document=document,
            boss=plan.boss,
            gang=plan.gang,
            intel=fresh.stored(),
        )
        sites.keep(raid)
        await clock.in_slices(AreaSync(sites.site_of(raid.pk), area))
        _lay_the_way_out(raid, area, plan.way_in)
        news = [*_if_out_again(angel, plan.boss), *_advantages(angel, plan, made, area)]
    _entrance(raid)
    intel = plan.intel
    sites.save_progress(raid, sites.progress(raid).but(edges=intel.edges, evidence=intel.evidence))
    alarm.set_to(raid, intel.alarm - sum(one.hush for one in retainers.of(angel)))
    _go_in(angel, raid, news)


def _if_out_again(angel: Character, boss: str) -> list[Line]:
    """Return the line that says why the boss is at large, if the Angel has put them away before."""
    if boss not in sentences.record(angel.id):
        return []
    line = decks.deal(angel.id, "raid/bailed", sentences.custody_lines().bailed)
    return [Line(filled(line, {"boss": without_braces(called(boss))}))]


def _advantages(angel: Character, plan: RaidPlan, made: manning.Manned, area: Area) -> list[Line]:
    """Return a line for each thing that the evidence has changed."""
    absences = raid_lines().absences
    lines = [
        Line(filled(decks.deal(angel.id, "raid/absences", absences), {"room": room}), Tone.GOOD)
        for room in made.short
    ]
    hints = [f"You know a back way, `{made.back_way}`, past most of the guards."] * bool(
        made.back_way
    )
    if "signature" in plan.intel.edges:
        boss = next(one for one in area.everyone.values() if one.name == plan.boss)
        hints.append(edges.signature(live_rules().book, boss))
    return [*lines, *(Line(hint, Tone.HINT) for hint in hints)]


def _entrance(raid: RaidRecord) -> Room:
    """Return a raid's first room, or refuse if it is still being built."""
    site = sites.site_of(raid.pk)
    if not live_areas.placed(site, street_exits.OUT):
        raise Refusal("Somebody is still working on the door. Try `raid` again in a moment.")
    room: Room = live_areas.placed(site, raid.document["entrance"])
    return room


def _go_in(angel: Character, raid: RaidRecord, news: Sequence[Line] = ()) -> None:
    """Take in an Angel and the crewmates beside them. To have been outside counts as a rest."""
    door, entrance, progress = raid.door, _entrance(raid), sites.progress(raid)
    is_back = obstacles.has_tried(angel.id, sites.fought_in(entrance))
    for one in contact.audience((angel, *crews.crewmates(angel)), angel):
        if one.location == door and not (one.combat or one.beaten or one.body.state.career.ropes):
            one.let_others_know(f"{one.key} goes in after them.")
            opening = Line(decks.deal(one.id, "raid/going-in", raid_lines().going_in))
            one.show([opening, *news, *showdown.prospects(one, raid, progress), BLANK])
            one.move_to(entrance, quiet=True)
            entrance.greet(one, door)
    if is_back:
        angel.show([Line("Your time outside counts as a rest.", Tone.HINT)])
        alarm.note_rest(angel)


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
