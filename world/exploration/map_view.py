"""What an Angel can tell of the rooms round about: `map`, `scan` and the play page's map."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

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

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room

# How many rooms are drawn to each side, and in all.
REACH, MOST_DRAWN = 3, 18
PAGE_REACH = 2
LEGEND = "Stars are round you, ( ) has a way up or down, and # is a door."


def streets(angel: Character) -> View:
    """Return what `map` shows: a drawing and a table of the nearby rooms on the Angel's level."""
    pathfinder, here = Pathfinder(angel), angel.location
    steps = {here: tuple[str, ...]()}

    def ways(room: Room, spot: Spot) -> Iterator[tuple[str, Room]]:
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
    whose = [Line(text) for text in [here.whose_block] if text]
    if angel.lacks(SIGHT):
        return [title, *whose, *(Line(f"{name}: {way}.") for _, name, way in rows)]
    plots = {
        spot: (_label(pathfinder, room, number), list(_strokes(pathfinder, shown, spot)))
        for number, (spot, room) in enumerate(shown.items(), 1)
    }
    instead = f"You are at {here.key}, with {counted(len(shown) - 1, 'room')} near on this level."
    links = [f"travel {room.key}" for room in shown.values()]
    return [
        title,
        *whose,
        Picture([*maps.sketch(plots), "", LEGEND], instead),
        Table(("No.", "Room", "Way"), rows, links),
    ]


def city(angel: Character) -> View:
    """Return what `map city` shows: each district's gang and mood, and the way there."""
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


def scan(angel: Character) -> View:
    """Return what the Angel can see along each exit, or hear if they are blind."""
    angel.check_conscious()
    ways = angel.location.ways_for(angel)
    if angel.lacks(SIGHT):
        return _listening(angel, ways)
    view: list[Block] = [
        Line(f"{capital(direction)}: {'; then '.join(_scan_along(angel, direction))}.")
        for direction in ways
    ]
    return view or [Line("There is no way out to look along.")]


def _scan_along(angel: Character, direction: str) -> Iterator[str]:
    """Yield a phrase for each room in a straight line, until something blocks the view.

    The dark hides who is in a room, and all that is beyond it.
    """
    room = angel.location
    for _ in range(live_rules().book.travel.sight):
        shut = obstacles.blocked_exits(angel, room)
        way, is_secret = room.ways.get(direction), direction in shut and not shut[direction]
        if not way or is_secret:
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


def _people_note(angel: Character, room: Room) -> str:
    """Return who can be seen in a room from afar, in brackets, or ""."""
    unseen = [angel, *room.lurkers]
    seen = [one for one in room.people if one.combat or not (one.hidden or one in unseen)]
    groups = {
        "{} fighting": [one for one in seen if one.combat],
        "{}": [one for one in seen if not (one.combat or one.beaten)],
        "{} down": [one for one in seen if one.beaten and not one.combat],
    }
    notes = [form.format(names_of(people)) for form, people in groups.items() if people]
    return f" ({'; '.join(notes)})" if notes else ""


def _listening(angel: Character, ways: dict[str, Exit]) -> View:
    """Return a blind Angel's scan: the exits beyond which a fight can be heard."""
    loud = [key for key, way in ways.items() if way.destination.combat and not angel.lacks(HEARING)]
    heard = [Line(f"You can hear a fight {DIRECTIONS[key].place}.") for key in loud]
    return heard or [Line("You cannot see, and you hear no trouble. `map` says what is near.")]


def _stairs(pathfinder: Pathfinder, room: Room) -> list[str]:
    return [direction for direction, _ in pathfinder.exits(room) if DIRECTIONS[direction].step[2]]


def _name_with_notes(pathfinder: Pathfinder, room: Room) -> str:
    place = room.place
    has = {"shop": place.sells, "doctor": place.clinic, "subway": place.station}
    notes = [*(note for note, applies in has.items() if applies), *_stairs(pathfinder, room)]
    return f"{room.key} ({', '.join(notes)})" if notes else str(room.key)


def _label(pathfinder: Pathfinder, room: Room, number: int) -> str:
    left, right = "**" if number == 1 else "()" if _stairs(pathfinder, room) else "[]"
    return f"{left}{number:2}{right}"


def _strokes(pathfinder: Pathfinder, shown: dict[Spot, Room], spot: Spot) -> Iterator[maps.Stroke]:
    """Yield the lines to draw for the exits of the room at `spot`.

    An exit that leads off the map is drawn too, unless it would seem to join another room.
    """
    room = shown[spot]
    for direction, there in pathfinder.exits(room):
        if not DIRECTIONS[direction].step[2] and shown.get(beside(spot, direction), there) == there:
            yield maps.stroke(direction, is_door=bool(room.ways[direction].doorway))


def vicinity(angel: Character) -> dict[str, Any]:
    """Return the play page's map as JSON values: nearby rooms on this level, and exits.

    North is up.
    """
    known: dict[Room, dict[str, Exit]] = {}

    def ways(room: Room, spot: Spot) -> Iterator[tuple[str, Room]]:
        known[room] = room.ways_for(angel)
        for direction, way in known[room].items():
            # A room that has had its turn is placed already, and asking about a door is slow.
            if (beyond := way.destination) not in known and _is_drawn(way, spot, PAGE_REACH):
                yield direction, beyond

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


def _is_drawn(way: Exit, spot: Spot, reach: int) -> bool:
    """Return whether the map follows an exit. A locked door is seen through only from beside it."""
    east, north, up = beside(spot, way.db_key)
    in_reach = not up and max(abs(east), abs(north)) <= reach
    is_plain = way.db_key not in way.location.short_cuts
    return in_reach and is_plain and (spot == ORIGIN or not way.is_locked)
