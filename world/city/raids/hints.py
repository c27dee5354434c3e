"""What to do next, inside a raid."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import KEY
from game.text.english import called, capital
from game.text.matching import fold
from world.areas.live import sync as live_areas
from world.areas.live.doors import Doorway
from world.city.raids import manning, sites
from world.crews import lookup as crews
from world.exploration import obstacles
from world.exploration.pathfinding import Pathfinder
from world.records.models import Placement, ThingRecord

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room


def briefing(angel: Character) -> str:
    """Return advice on what to do next in a raid, or "" if the Angel is not in one."""
    room = angel.location
    if not (raid := sites.of(room)):
        return ""
    if raid.closed:
        return "You are done here. `recall` takes you home."
    posts = Placement.objects.filter(area=room.placement.area, thing__db_key=raid.boss)
    boss, name = live_areas.live(posts.values_list("pk", flat=True)[0]), called(raid.boss)
    if boss.offstage:
        return f"{capital(name)} has run, but has nowhere to go. Wait for the footsteps."
    alone = manning.is_for_a_crew(boss.post.place) and not crews.crewmates(angel)
    fewer = " It is manned for a crew. Go out and `raid` again, and there will be fewer." * alone
    if boss.location == room:
        return f"Beat {name}, and make the arrest: `attack`, `cuff`, and `handover`.{fewer}"
    return f"Find {name}, and make the arrest. {_toward(angel, boss.location)}{fewer}"


def _toward(angel: Character, goal: Room, keys: bool = True) -> str:
    """Return advice on the next step to `goal`, by way of a key if a locked door is in between."""
    room, legs = angel.location, Pathfinder(angel).on_foot(goal)
    if not legs:
        return "There is more to this place than shows. `search` each room."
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
