"""Finding places by name, and giving directions to them in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import batched, groupby, takewhile
from typing import TYPE_CHECKING

from game.text.english import called, capital, counted
from game.text.matching import match_names, nearest, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.areas import CITY, DISTRICTS, DOJO, name_index, shipped
from world.areas.compass import DIRECTIONS
from world.areas.live import districts, street_exits
from world.areas.name_index import bare
from world.exploration.pathfinding import Leg, Pathfinder

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

TIMES = {1: "", 2: " twice"}
# The most changes of direction that are given in one sentence.
MOST_TURNS = 4
LONGEST_ECHO = 40
# Of the areas that have a name, how many are searched for it even if they are far off.
LIKELIEST = 2

AMENITIES: Mapping[str, Callable[[Room], object]] = {
    "the dojo": lambda room: room.placement.key == DOJO and room.placement.area == CITY,
    "a doctor": lambda room: room.place.clinic,
    "a shop": lambda room: room.place.sells,
    "the subway": lambda room: room.place.station,
}
_SYNONYMS = {"home": "dojo", "station": "subway", "hospital": "doctor", "shops": "shop"}


def reserved_names() -> Iterator[str]:
    """Yield the words for amenities, and the names of the shipped city's landmarks."""
    yield from (*AMENITIES, *_SYNONYMS)
    for key in (CITY, *DISTRICTS):
        for room in shipped(key).rooms.values():
            if room.haven or room.clinic or room.sells or room.station:
                yield room.title


def nearby(angel: Character, steps: int) -> Iterator[tuple[Room, tuple[str, ...]]]:
    """Yield each room within so many steps, with the way to it: their own, then the nearest."""
    return takewhile(lambda found: len(found[1]) <= steps, Pathfinder(angel).outward())


def route(angel: Character, room: Room) -> tuple[str, ...] | None:
    """Return the directions to walk to a room, or None if the Angel knows of no way."""
    legs = Pathfinder(angel).on_foot(room)
    return None if legs is None else tuple(leg.way for leg in legs)


def in_words(steps: Sequence[str]) -> str:
    """Return a list of directions as a phrase, as in "south twice, west, then up"."""
    runs = ((direction, len(list(run))) for direction, run in groupby(steps))
    turns = [way + TIMES.get(count, f" {count} times") for way, count in runs]
    return ", then ".join(filter(None, (", ".join(turns[:-1]), *turns[-1:])))


def district_of(room: Room) -> str:
    """Return the name of the district that a room is in, or ""."""
    area = districts.every().get(room.placement.area)
    return area.name if area else ""


def _area_of(room: Room) -> str:
    """Return the name of a room's area, whether or not that is a district."""
    return name_index.title(room.placement.area)


def surroundings(angel: Character) -> View:
    """Return what `where` shows alone: each exit, and the way to each amenity."""
    room, pathfinder = angel.location, Pathfinder(angel)
    ways = [
        Line(f"{capital(DIRECTIONS[direction].place)} is {there.key}.")
        for direction, there in (*pathfinder.exits(room), *room.side_ways(angel).items())
    ]
    routes = []
    for name, fits in AMENITIES.items():
        there = _nearest(pathfinder, fits)
        if there and (legs := pathfinder.on_foot(there)):
            routes.append(Line(f"For {name}, {_short_directions(legs, bare(name))}."))
    return [Line(f"You are at {room.key}."), *(ways or [Line("There is no way out.")]), *routes]


def directions(angel: Character, typed: str) -> View:
    """Return the way to the place that `typed` names, in stages if it is long."""
    pathfinder = Pathfinder(angel)
    name, room = find(pathfinder, typed)
    if not (legs := pathfinder.on_foot(room)):
        inside = name == _area_of(room) != room.key
        here = f"You are {'in' if inside else 'at'} {name}."
        return [Line(here if inside or name == room.key else f"{capital(name)} is here.")]
    at = f", at {room.key}" * (name not in (room.key, _area_of(room)))
    stages = _stages(legs)
    if not stages[1:]:
        return [Line(f"For {name}{at}, go {_legs_in_words(legs)}.")]
    district = district_of(room)
    within = f", in {district}" * (district not in ("", name, room.key))
    return [
        Line(f"For {name}{at}{within}, it is {counted(len(legs), 'step')}."),
        *(Line(f"Go {_legs_in_words(stage)}, to {stage[-1].to.key}.") for stage in stages),
        Line(f"`travel {typed}` takes you there.", Tone.HINT),
    ]


def find(pathfinder: Pathfinder, typed: str) -> tuple[str, Room]:
    """Return the name and the room of a place, area or resident, or raise a Refusal.

    Of several that match, it is the nearest.
    """
    wanted = _SYNONYMS.get(bare(typed), bare(typed))
    for name, fits in AMENITIES.items():
        if wanted == bare(name) and (room := _nearest(pathfinder, fits)):
            return room.key, room
    for scene in pathfinder.angel.private_scenes:
        if wanted == bare(scene.key):
            return scene.key, scene
    # A whole name beats a room's key or a part of a name, and a room beats its area.
    best, known, goes_on = None, set[str](), bool(name_index.areas_called(wanted))
    for room, _ in pathfinder.outward(_likeliest_areas(pathfinder.angel, wanted)):
        names, area = [room.key, *_residents(room)], _area_of(room)
        for name in (name for name in names if bare(name) == wanted):
            return name, room
        names += [area] * (area not in known and area not in ("", room.key))
        known.update(names)
        by_key = [room.key] * (spoken(room.placement.key) == wanted)
        whole = [name for name in names if bare(name) == wanted]
        for name in (whole if best else whole or by_key or match_names(wanted, names))[:1]:
            best = name, room
            if name == area != room.key:
                wanted, goes_on = bare(area), True
        if best and not goes_on:
            break
    if best:
        return best
    shown = typed[:LONGEST_ECHO]
    guess = "".join(f" Did you mean {name}?" for name in nearest(shown, sorted(known)))
    raise Refusal(
        f"You know of no way from here to '{shown}'.{guess} `travel` by itself lists the landmarks."
    )


def landmarks(angel: Character) -> View:
    """Return the landmarks and stations of the districts that are near, the nearest first."""
    sights: dict[str, list[str]] = {}
    stations = []
    for room in Pathfinder(angel).rooms:
        place, district = room.place, district_of(room)
        names = sights.setdefault(district or "Elsewhere", [])
        names += [room.key] * bool(place.haven or place.clinic or place.sells)
        stations += [room.key + f" ({district})" * bool(district)] * place.station
    rows = [(district, ", ".join(names)) for district, names in sights.items() if names]
    hint = "`travel <name>` takes you to any room, district or resident. See also `map city`."
    return [
        *[Table(("District", "Landmarks"), rows)] * bool(rows),
        *[Line(f"The subway stops at {', '.join(stations)}.")] * bool(stations),
        Line(hint, Tone.HINT),
    ]


def _residents(room: Room) -> Iterator[str]:
    for one in room.contents_get(content_type="character"):
        if not (one.is_player or one.person.criminal or one.offstage):
            yield called(one.key)


def _nearest(pathfinder: Pathfinder, fits: Callable[[Room], object]) -> Room | None:
    return next((room for room, _ in pathfinder.outward() if fits(room)), None)


def _likeliest_areas(angel: Character, name: str) -> list[str]:
    """Return the areas with that name in them that have the fewest other areas on the way."""
    home = street_exits.way_to(angel.location.placement.area)
    found = name_index.areas_called(name) or name_index.areas_like(name)
    return sorted(found, key=lambda area: len(street_exits.way_to(area) ^ home))[:LIKELIEST]


def _legs_in_words(legs: Sequence[Leg]) -> str:
    return in_words([leg.way for leg in legs])


def _stages(legs: Sequence[Leg]) -> list[list[Leg]]:
    """Split a route into stages of at most `MOST_TURNS` straight runs."""
    runs = [list(run) for _, run in groupby(legs, lambda leg: leg.way)]
    return [[leg for run in some for leg in run] for some in batched(runs, MOST_TURNS)]


def _short_directions(legs: Sequence[Leg], name: str) -> str:
    """Return the directions if they make one stage, or else only how far it is."""
    if _stages(legs)[1:]:
        return f"it is {counted(len(legs), 'step')}: `where {name}` gives them"
    return f"go {_legs_in_words(legs)}"
