"""What to do next, inside a raid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import KEY
from game.text.english import called, capital
from game.text.matching import fold
from world.areas.live import sync as live_areas
from world.areas.live.doors import Doorway
from world.city.raids import alarm, manning, ropes, showdown, sites
from world.crews import lookup as crews
from world.exploration import obstacles
from world.exploration.challenges import name_of
from world.exploration.pathfinding import Pathfinder
from world.records.models import ThingRecord

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room

# The chance from which talking a boss down is advised before fighting.
WORTH_SAYING = 0.3


def briefing(angel: Character) -> str:
    """Return advice on what to do next in a raid, or "" if the Angel is not in one."""
    room = angel.location
    if not (raid := sites.of(room)):
        return ""
    if raid.closed:
        return "You are done here. `recall` takes you home."
    boss, name = sites.boss_of(raid), called(raid.boss)
    if boss.offstage:
        return f"{capital(name)} has run, but has nowhere to go. In a few seconds, `look` again."
    alone = manning.is_for_a_crew(boss.post.place) and not crews.crewmates(angel)
    fewer = " It is manned for a crew. Go out and `raid` again, and there will be fewer." * alone
    if boss.location == room:
        return f"Beat {name}, and make the arrest: `attack`, and then `arrest`.{fewer}"
    return f"Find {name}, and make the arrest. {_toward(angel, boss.location)}{fewer}"


def when_tied(angel: Character) -> Iterator[str]:
    """Yield the likeliest way out of an Angel's ropes, if they are in any."""
    for way in ropes.objectives(angel.location, angel):
        yield f"You are tied up. `try {name_of(way)}`."


def before_the_boss(angel: Character) -> Iterator[str]:
    """Yield advice to talk a boss down, if it is worth trying."""
    room = angel.location
    if room.combat or not (raid := sites.of(room)) or raid.closed:
        return
    if showdown.may_talk(raid, room, angel):
        chance = showdown.talk_check(angel, sites.progress(raid)).chance(angel.book)
        if chance >= WORTH_SAYING:
            yield f"`try evidence` ends it without a fight, {chance:.0%} of the time. Or `attack`."


def is_rest_dear(angel: Character) -> bool:
    """Return whether a rest here would raise the alarm of a raid."""
    if not (raid := sites.of(angel.location)) or raid.closed:
        return False
    can_rise = sites.progress(raid).alarm < angel.book.raids.most_alarm
    return can_rise and not alarm.rests_left(raid, angel)


def _toward(angel: Character, goal: Room, keys: bool = True) -> str:
    """Return advice on the next step to `goal`, by way of a key if a locked door is in between."""
    room, legs = angel.location, Pathfinder(angel).on_foot(goal)
    if not legs:
        return _to_a_secret(angel) or "There is more to this place than shows. `search` each room."
    for at, leg in zip((room, *(one.to for one in legs)), legs, strict=False):
        way = at.ways[leg.way]
        if keys and (doorway := way.locked_against(angel)) and (held := _key_to(way, doorway)):
            name = fold(doorway.door.key)
            if held == room:
                return f"You will want a key: {_making_room(angel)}`get {name}`."
            return f"You will want the {name}. {_toward(angel, held, keys=False)}"
    way = room.ways[legs[0].way]
    if doorway := way.locked_against(angel):
        return f"The {doorway.name} is locked: `try {doorway.name}`."
    if obstacle := obstacles.blocked_exits(angel, room).get(way.key):
        return f"First `try {obstacle.name}`."
    return f"The way on is `{way.key}`."


def _to_a_secret(angel: Character) -> str:
    """Return advice on the nearest room with a way on that has yet to be found, or ""."""
    for room, steps in Pathfinder(angel).outward():
        if (
            room.site == angel.location.site
            and None in obstacles.blocked_exits(angel, room).values()
        ):
            if steps:
                return _toward(angel, room, keys=False)
            return _first_obstacle(angel) or "There is more to this room than shows: `search`."
    return ""


def _first_obstacle(angel: Character) -> str:
    """Return advice to try whatever is in sight here and stands in the way, or ""."""
    standing = (
        one for one in obstacles.in_room(angel, angel.location) if one.bars and not one.overcome
    )
    return next((f"First `try {one.name}`." for one in standing if one.in_sight), "")


def _making_room(angel: Character) -> str:
    """Return advice to drop what the Angel has most of, or "" if their pockets are not full."""
    nouns = Counter(one.noun() for one in angel.gear.pack if one.kind != KEY)
    if not nouns or len(list(angel.gear)) < angel.book.money.carried:
        return ""
    return f"`drop {nouns.most_common(1)[0][0]}` to make room, and "


def _key_to(way: Exit, doorway: Doorway) -> Room | None:
    """Return the room in which a door's key lies or is carried by one of the gang, or None."""
    keys = ThingRecord.objects.filter(kind=KEY, origin=way.placement.area).exclude(issue="")
    for pk in keys.filter(label__iexact=doorway.door.key).values_list("holder_id", flat=True):
        holder = live_areas.live(pk)
        if not (holder.location and holder.offstage):
            room: Room = holder.location or holder
            return room
    return None
