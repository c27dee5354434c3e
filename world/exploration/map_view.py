"""What an Angel can tell of the rooms round about: `map`, `scan` and the play page's map."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.rulebook.builtin_keys import HEARING, SIGHT
from game.text.english import capital, counted
from game.text.views import Block, Line, Picture, Table, Tone, View
from world.areas import maps
from world.areas.compass import DIRECTIONS, ORIGIN, Spot, beside, lay_out
from world.areas.gangs import gangs
from world.areas.live import districts, street_exits
from world.characters.online import names_of
from world.exploration import directions, obstacles
from world.exploration.pathfinding import NEAR, Pathfinder
from world.records.rulebooks import live_rules

# How many rooms are drawn to each side, and in all.
REACH, MOST_DRAWN = 3, 18
PAGE_REACH = 2
LEGEND = "Stars are round you, ( ) has a way up or down, and # is a door."


def streets(angel: Any) -> View:
    """The rooms on their own level."""
    pathfinder, here = Pathfinder(angel), angel.location
    steps = {here: tuple[str, ...]()}

    def ways(room: Any, spot: Spot) -> Iterator[tuple[str, Any]]:
        for direction, there in pathfinder.exits(room):
            if _is_drawn(room.ways[direction], spot, REACH):
                steps.setdefault(there, (*steps[room], direction))
                yield direction, there

    shown = dict(islice(lay_out(here, ways).items(), MOST_DRAWN))
    rows = [
        (
            str(number),
            _name_with_notes(pathfinder, room),
            directions.in_words(steps[room]) or "you are here",
        )
        for number, room in enumerate(shown.values(), 1)
    ]
    title = Line(directions.district_of(here) or here.key, Tone.TITLE)
    if angel.lacks(SIGHT):
        return [title, *(Line(f"{name}: {way}.") for _, name, way in rows)]
    plots = {
        spot: (_label(pathfinder, room, number), list(_strokes(pathfinder, shown, spot)))
        for number, (spot, room) in enumerate(shown.items(), 1)
    }
    instead = f"You are at {here.key}, with {counted(len(shown) - 1, 'room')} near on this level."
    links = [f"travel {room.key}" for room in shown.values()]
    return [
        title,
        Picture([*maps.sketch(plots), "", LEGEND], instead),
        Table(("No.", "Room", "Way"), rows, links),
    ]


def city(angel: Any) -> View:
    pathfinder, nearest = Pathfinder(angel), dict[str, tuple[str, ...]]()
    stations: dict[str, str] = {}
    for room, steps in pathfinder.outward():
        nearest.setdefault(room.placement.area, steps)
        if room.place.station:
            stations.setdefault(room.placement.area, room.key)
    rows = []
    for key, area in districts.every().items():
        if key in nearest:
            way = f"{capital(directions.in_words(nearest[key]) or 'you are here')}."
        elif key in street_exits.hosts() and len(nearest) > NEAR:
            way = f"Further off: see `where {area.name}`."
        else:
            way = "No way that you know of."
        way += f" Subway: {stations[key]}." if key in stations else ""
        gang = gangs().gangs.get(area.district.gang or "")
        rows.append(
            (area.name, capital(gang.called) if gang else "", districts.mood(key).value, way)
        )
    links = [f"travel {name}" for name, *_ in rows]
    return [
        Table(("District", "Gang", "Mood", "From here"), rows, links),
        Line("`travel <district>` takes you to one.", Tone.HINT),
    ]


def scan(angel: Any) -> View:
    angel.check_conscious()
    ways = angel.location.ways_for(angel)
    if angel.lacks(SIGHT):
        return _listening(angel, ways)
    view: list[Block] = [
        Line(f"{capital(direction)}: {'; then '.join(_scan_along(angel, direction))}.")
        for direction in ways
    ]
    return view or [Line("There is no way out to look along.")]


def _scan_along(angel: Any, direction: str) -> Iterator[str]:
    """In a straight line. The dark hides who is in a room, and all that is beyond it."""
    room = angel.location
    for _ in range(live_rules().book.travel.sight):
        shut = obstacles.blocked_exits(angel, room)
        if not ((way := room.ways.get(direction)) and shut.get(direction, True)):
            return
        if obstacle := shut.get(direction):
            yield f"the {obstacle.name} is in the way"
            return
        if (doorway := way.doorway) and doorway.state != "open":
            yield f"the {doorway.name} is shut"
            return
        room = way.destination
        if room.place.dark:
            yield f"{room.key}, too dark to see into"
            return
        yield room.key + _people_note(angel, room)


def _people_note(angel: Any, room: Any) -> str:
    unseen = [angel, *room.lurkers]
    seen = [one for one in room.people if one.combat or not (one.hidden or one in unseen)]
    groups = {
        "{} fighting": [one for one in seen if one.combat],
        "{}": [one for one in seen if not (one.combat or one.beaten)],
        "{} down": [one for one in seen if one.beaten and not one.combat],
    }
    notes = [form.format(names_of(people)) for form, people in groups.items() if people]
    return f" ({'; '.join(notes)})" if notes else ""


def _listening(angel: Any, ways: dict[str, Any]) -> View:
    """A fight is loud enough to place."""
    loud = [key for key, way in ways.items() if way.destination.combat and not angel.lacks(HEARING)]
    heard = [Line(f"You can hear a fight {DIRECTIONS[key].place}.") for key in loud]
    return heard or [Line("You cannot see, and you hear no trouble. `map` says what is near.")]


def _stairs(pathfinder: Pathfinder, room: Any) -> list[str]:
    return [direction for direction, _ in pathfinder.exits(room) if DIRECTIONS[direction].step[2]]


def _name_with_notes(pathfinder: Pathfinder, room: Any) -> str:
    place = room.place
    has = {"shop": place.sells, "doctor": place.clinic, "subway": place.station}
    notes = [*(note for note, applies in has.items() if applies), *_stairs(pathfinder, room)]
    return f"{room.key} ({', '.join(notes)})" if notes else str(room.key)


def _label(pathfinder: Pathfinder, room: Any, number: int) -> str:
    left, right = "**" if number == 1 else "()" if _stairs(pathfinder, room) else "[]"
    return f"{left}{number:2}{right}"


def _strokes(pathfinder: Pathfinder, shown: dict[Spot, Any], spot: Spot) -> Iterator[maps.Stroke]:
    """An exit that leads off the map is drawn too, unless it would seem to join another room."""
    room = shown[spot]
    for direction, there in pathfinder.exits(room):
        if not DIRECTIONS[direction].step[2] and shown.get(beside(spot, direction), there) == there:
            yield maps.stroke(direction, is_door=bool(room.ways[direction].doorway))


def vicinity(angel: Any) -> dict[str, Any]:
    """The rooms nearby on this level, and their exits, as plain values. North is up."""
    known: dict[Any, dict[str, Any]] = {}

    def ways(room: Any, spot: Spot) -> Iterator[tuple[str, Any]]:
        known[room] = room.ways_for(angel)
        for direction, way in known[room].items():
            if _is_drawn(way, spot, PAGE_REACH):
                yield direction, way.destination

    rooms = [
        {
            "name": room.key,
            "x": east,
            "y": -north,
            "mark": "haven" if room.place.haven else "shop" if room.place.sells else "",
            "ways": [DIRECTIONS[direction].step for direction in known[room]],
        }
        for (east, north, _), room in lay_out(angel.location, ways).items()
    ]
    exits = [
        {"direction": direction, "to": way.destination.key, "step": DIRECTIONS[direction].step}
        for direction, way in known[angel.location].items()
    ]
    return {"rooms": rooms, "exits": exits}


def _is_drawn(way: Any, spot: Spot, reach: int) -> bool:
    """Of a locked door, only the first is seen through."""
    east, north, up = beside(spot, way.db_key)
    in_reach = not up and max(abs(east), abs(north)) <= reach
    return in_reach and (spot == ORIGIN or not way.is_locked)
