"""A raid's alarm, which brings in guards and hardens the boss, and what raises it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.views import Line, Tone
from world.areas.gangs import Member, gang_words, gangs
from world.areas.live import sync as live_areas
from world.areas.plans import Kind
from world.areas.text import filled
from world.characters import retainers
from world.city.raids import sites
from world.city.raids.lines import raid_lines
from world.city.raids.plans import Progress
from world.crews import lookup as crews
from world.crews.headquarters_area import COUCH
from world.records import decks
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from world.records.models import RaidRecord


def set_to(raid: RaidRecord, level: int) -> bool:
    """Raise a raid's alarm to a level, with a guard for each step. Return whether it rose."""
    was = sites.progress(raid)
    level = min(level, live_rules().book.raids.most_alarm)
    if raid.closed or level <= was.alarm or not sites.gang(raid):
        return False
    sites.save_progress(raid, was.but(alarm=level))
    for step in range(was.alarm + 1, level + 1):
        if step not in was.spared:
            _post_a_guard(raid, step)
    return True


def rouse(angel: Character) -> None:
    """Raise the alarm of the raid that an Angel is in, if they are in one, and tell the raiders."""
    if (raid := sites.of(angel.location)) and set_to(raid, sites.progress(raid).alarm + 1):
        stirring = decks.deal(angel.id, "raid/stirrings", raid_lines().stirrings)
        for one in sites.inside(raid):
            one.show([Line(stirring, Tone.BAD), Line(told(sites.progress(raid)), Tone.HINT)])


def told(progress: Progress) -> str:
    """Return what the alarm stands at, and what that means."""
    level, most = progress.alarm, live_rules().book.raids.most_alarm
    posted = sum(step not in progress.spared for step in range(1, level + 1))
    guards = "a guard more, and " if posted == 1 else f"{posted} guards more, and " * bool(posted)
    return f"The alarm is at {level} of {most}: {guards}a boss who is harder to talk down."


def forewarning(level: int) -> str:
    """Return what the alarm of a case will mean, once it comes to the raid."""
    level = min(level, live_rules().book.raids.most_alarm)
    guards = "a guard more" if level == 1 else f"up to {level} guards more"
    return f"At the raid, expect {guards}, and a boss who is harder to talk down."


def guard_for(gang: str, step: int, is_by_the_boss: bool) -> Member:
    """Return whom a step of the alarm brings."""
    members = gangs().gangs[gang].ranks["lookout" if is_by_the_boss else "soldier"]
    return members[step % len(members)]


def rests_left(raid: RaidRecord, angel: Character) -> int:
    """Return how often the Angel may yet rest unnoticed."""
    progress = sites.progress(raid)
    allowed = live_rules().book.raids.rests + sum(one.rests for one in retainers.of(angel))
    member = crews.find_membership(angel)
    allowed += bool(member and COUCH in member.crew.owns)
    return max(0, allowed - progress.rests.get(angel.id, 0))


def note_sitting_down(angel: Character) -> None:
    """Count a rest, and give one back if the guard whom it brings cuts it short."""
    note_rest(angel)
    if not angel.body.resting and (raid := sites.of(angel.location)):
        give_back_a_rest(raid, angel)


def note_rest(angel: Character) -> None:
    """Count a rest in a raid. Once those that go unnoticed are used, each raises the alarm."""
    if not (raid := sites.of(angel.location)) or raid.closed:
        return
    if not (left := rests_left(raid, angel)):
        rouse(angel)
        return
    progress = sites.progress(raid)
    rests = progress.rests | {angel.id: progress.rests.get(angel.id, 0) + 1}
    sites.save_progress(raid, progress.but(rests=rests))
    more = "Another will raise the alarm." if left == 1 else f"So will {left - 1} more."
    angel.show([Line(f"This rest goes unnoticed. {more}", Tone.HINT)])


def give_back_a_rest(raid: RaidRecord, angel: Character) -> None:
    """Let one more of the Angel's rests go unnoticed, if they have used any."""
    progress = sites.progress(raid)
    rests = progress.rests | {angel.id: max(0, progress.rests.get(angel.id, 0) - 1)}
    sites.save_progress(raid, progress.but(rests=rests))


def _post_a_guard(raid: RaidRecord, step: int) -> None:
    """Put a soldier where the guards gather, or at the last step a lookout by the boss."""
    gang, progress, site = sites.gang(raid), sites.progress(raid), sites.site_of(raid.pk)
    is_last = step == live_rules().book.raids.most_alarm
    lair = sites.boss_of(raid).post
    before = live_areas.placed(site, progress.last_stop) if progress.last_stop else None
    room = lair if is_last or not before else before
    member, roused = guard_for(gang, step, room == lair), raid_lines().roused
    # Or they would be taken for one of their kind who has just been handed over.
    name = f"relief {member.name}"
    entry = {
        "occupant": {
            "person": "roused",
            "doing": roused[step % len(roused)],
            "respawn": sites.STAYS,
        },
        "person": filled(member.as_written("triggers") | {"name": name}, gang_words(gang)),
        "round": [],
    }
    key = f"{room.placement.key}{Kind.NPC}+alarm {step}"
    guard = live_areas.make(site, key, entry, name, location=room)
    room.announce([Line(guard.told("{a} comes in at a run."), Tone.BAD)])
