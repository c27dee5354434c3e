"""Private copies of a street, each just off it, for incidents that the open street has no room for.

A scene is a room and the one exit back. Both are pooled: a scene that has fallen empty is made over
for the next street, and one that has not been wanted for a while is deleted. Its Placement has the
street's area, so all that goes by the district works there as it does outside.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import TYPE_CHECKING

from game.combat.arena import Features
from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.fields import LONGEST_LABEL
from game.text.english import capital
from world import DATA
from world.areas import text
from world.areas.compass import DIRECTIONS, opposite
from world.areas.incident_schema import Venue
from world.areas.live import districts
from world.areas.live import sync as live_areas
from world.areas.live.street_exits import OUT
from world.areas.plans import Entry
from world.records import items
from world.records.models import Placement
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.rooms import Room

# The key of a scene's Placement, and how its instance begins.
KEY = "+scene"
# Seconds between looks for scenes that have fallen empty.
SWEEP = 5
# What a scene has of its street. It has no exits, doors, shop, residents or obstacles.
_COPIED = {*Features.model_fields, "by_day", "by_night", "sound", "smell", "unlit", "venues"}
_COPIED = (_COPIED | {"cues", "thick"}) - {"clinic", "objective"}


class Descriptions(Schema):
    """The contents of private-scenes.yaml."""

    venues: dict[Venue, tuple[str, ...]]


@dataclass(slots=True)
class _Pool:
    in_use: set[Room]
    # Each with the time that it fell empty, the oldest first.
    spare: dict[Room, float] = field(default_factory=dict)
    timer: clock.Timer = field(default_factory=clock.Timer)


@Store
def _pool() -> _Pool:
    stored = Placement.objects.filter(key=KEY).values_list("pk", flat=True)
    return _Pool(set(map(live_areas.live, stored)))


@cache
def descriptions() -> Descriptions:
    """Return what a scene may look like, by the kind of place that its street is."""
    return Shipped(DATA / "private-scenes.yaml").parse(Descriptions)


def free_directions(street: Room) -> list[str]:
    """Return the directions in which a scene could lie off a street: level ones, if it has any."""
    written = districts.every()[street.placement.area].rooms.get(street.placement.key)
    taken = {
        *street.ways,
        *street.short_cuts,
        *street.place.lots,
        *(written.exits if written else ()),
    }
    free = [direction for direction in DIRECTIONS if direction not in taken]
    return [one for one in free if not DIRECTIONS[one].step[2]] or free


def open_off(street: Room) -> Room:
    """Return an empty scene off a street. It is taken back unless it is used at once."""
    pool, area = _pool(), street.placement.area
    scene = pool.spare.popitem()[0] if pool.spare else None
    number = _number(scene) if scene else _unused_number()
    free = free_directions(street)
    entry = _entry(street, free[number % len(free)], number)
    back = entry["home"]
    sign = {"sign": f"{capital(street.key)} is {DIRECTIONS[back].place}."}
    if scene is None:
        site = area, f"{KEY} {number}"
        scene = live_areas.make(site, KEY, entry, entry["place"]["name"])
        live_areas.make(site, OUT, sign, back, location=scene, destination=street)
    elif scene.placement.entry != entry:
        (way,) = scene.ways.values()
        way.key, way.destination = back, street
        for thing, new in ((scene, entry), (way, sign)):
            if thing.placement.area != area:
                thing.update_placement(area=area)
            thing.take_entry(new, thing.placement.entry)
    pool.in_use.add(scene)
    resume()
    return scene


def way_in(scene: Room) -> str:
    """Return the direction in which a scene lies from its street."""
    return opposite(scene.placement.entry["home"])


def resume() -> None:
    """Keep watch for scenes that fall empty, if there are any. The Server calls it as it starts."""
    pool = _pool()
    if (pool.in_use or pool.spare) and not pool.timer.pending:
        pool.timer.set(clock.now() + SWEEP, _sweep)


def at_room_deleted(room: Room) -> None:
    """Take a scene that is being deleted out of the pool, or delete those off a street that is."""
    pool = _pool()
    if room.is_private:
        pool.in_use.discard(room)
        pool.spare.pop(room, None)
    elif not room.placement.instance:
        scenes = *pool.in_use, *pool.spare
        for scene in [one for one in scenes if one.placement.entry["street"] == room.id]:
            while scene.combat and scene.combat.players:
                scene.combat.dismiss(scene.combat.players[0])
            scene.delete()


def _sweep() -> None:
    resume()
    clock.in_slices(_sweep_steps())


def _sweep_steps() -> Iterator[None]:
    pool = _pool()
    for scene in list(filter(_is_empty, pool.in_use)):
        # A fight owns its room's floor, so nothing can be put out into it.
        if scene in pool.in_use and _is_empty(scene) and not (scene.street.combat and scene.lying):
            _tidy(scene)
            pool.in_use.remove(scene)
            pool.spare[scene] = clock.now()
        yield
    stale = clock.now() - live_rules().book.calls.scenes_kept
    while pool.spare and pool.spare[oldest := next(iter(pool.spare))] <= stale:
        oldest.delete()
        yield


def _is_empty(scene: Room) -> bool:
    return not (scene.incident or scene.combat or scene.contents_get(content_type="character"))


def _tidy(scene: Room) -> None:
    """Have the police take what the criminals left, and put all else out in the street."""
    if scene.lying:
        items.collect([scene.id])
        items.hand_over(scene.id, scene.street.id)
    for thing in scene.contents_get(content_type="object"):
        thing.move_to(scene.street, quiet=True)


def _number(scene: Room) -> int:
    return int(scene.placement.instance.removeprefix(KEY))


def _unused_number() -> int:
    used = set(map(_number, _pool().in_use))
    return next(number for number in count() if number not in used)


def _entry(street: Room, direction: str, number: int) -> Entry:
    """Return the entry of a scene that lies in that direction from a street."""
    whole = street.placement.entry["place"]
    place = {key: value for key, value in whole.items() if key.replace("-", "_") in _COPIED}
    name = f"the {street.key[4:]}" if street.key.startswith("The ") else street.key
    texts = descriptions().venues[next(iter(street.place.venues), "street")]
    description = text.filled(texts[(street.id + number) % len(texts)], {"place": name})
    return {
        "place": place
        | {"name": f"Just off {name}"[:LONGEST_LABEL].strip(), "description": description},
        "home": opposite(direction),
        "criminals": 0,
        "street": street.id,
    }
