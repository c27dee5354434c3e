"""An area drawn from above, a level at a time."""

from collections.abc import Collection, Iterator, Mapping

from game.text.english import counted
from game.text.views import Block, Line, Picture, Table, Tone, View
from world.areas.compass import DIRECTIONS, Spot, beside, lay_out, opposite
from world.areas.schema import Area

# How many rooms are drawn to each side of the builder, and in all.
REACH, MOST_DRAWN = 5, 99
# The columns and lines from one room to the next.
PITCH = (6, 2)
LEGEND = "Stars are round your room, # is a door, and an arrow is one way."
HIDEOUT = "Braces are round the hideout, which players see only in a raid."

# The columns right and lines down from the start of a room's label, and what is drawn there.
type Stroke = tuple[int, int, str]

_STROKES = {(0, 1): "|", (1, 0): "--", (1, 1): "/", (1, -1): "\\"}
_ARROWS = {(0, 1): "^", (0, -1): "v", (1, 0): "->", (-1, 0): "<-"}


def spots(area: Area, start: str) -> dict[Spot, str]:
    """Return the rooms by their spots, nearest `start` first. One whose spot is taken has none."""
    ways: dict[str, list[tuple[str, str]]] = {key: [] for key in area.rooms}
    for key, direction, to in area.exits():
        ways[key].insert(0, (direction, to))
        ways[to].append((opposite(direction), key))
    return lay_out(start, lambda key, _: ways[key])


def drawn(area: Area, here: str) -> View:
    """Return a builder's map of the rooms round `here`, with its legend and their list."""
    near = [one for one in spots(area, here).items() if max(map(abs, one[0])) <= REACH]
    shown = dict(near[:MOST_DRAWN])
    numbers = {key: number for number, key in enumerate(area.walk, 1) if key in shown.values()}
    view: list[Block] = [Line(area.name, Tone.TITLE)]
    levels = sorted({up for _, _, up in shown}, reverse=True)
    for level in levels:
        floor = {spot: key for spot, key in shown.items() if spot[2] == level}
        title = (
            f"{counted(abs(level), 'level')} {'up' if level > 0 else 'down'}"
            if level
            else "This level"
        )
        lines = [f"{title}:"] * bool(levels[1:]) + _lines(area, floor, numbers, here, shown)
        rooms = ", ".join(area.rooms[key].title for key in floor.values())
        view.append(Picture([*lines, ""], f"{title}: {rooms}."))
    legend = [LEGEND, *[HIDEOUT] * any(area.rooms[key].hideout for key in shown.values())]
    view.append(Picture(legend, f"You are in {area.rooms[here].title}."))
    view.append(listing(area, numbers))
    if left_out := len(area.rooms) - len(shown):
        text = f"Too far off, not joined, or on top of another: {counted(left_out, 'room')}."
        view.append(Line(f"{text} `area rooms` lists all.", Tone.QUIET))
    return view


def listing(area: Area, keys: Collection[str]) -> Table:
    """Return a table of these rooms, under their numbers on the map."""
    numbered = enumerate(area.walk, 1)
    rows = [(str(number), key, _summary(area, key)) for number, key in numbered if key in keys]
    return Table(("No.", "Key", "Room"), rows)


def stroke(direction: str, is_door: bool, one_way: bool = False) -> Stroke:
    """Return what is drawn for an exit, and where."""
    east, north, _ = DIRECTIONS[direction].step
    text = _STROKES.get((east, north)) or _STROKES[-east, -north]
    if is_door:
        text = "#" * len(text)
    elif one_way:
        text = _ARROWS.get((east, north), text)
    return {1: 4, 0: 2, -1: -2}[east], -north, text


def sketch(plots: Mapping[Spot, tuple[str, list[Stroke]]], west: int | None = None) -> list[str]:
    """Draw one level, from each room's label and strokes. `west` is the spot at its left edge."""
    marks: dict[tuple[int, int], str] = {}
    for (east, north, _), (label, strokes) in plots.items():
        for right, down, text in ((0, 0, label), *strokes):
            for offset, mark in enumerate(text):
                at = (down - north * PITCH[1], east * PITCH[0] + right + offset)
                marks[at] = "X" if {marks.get(at), mark} == set("/\\") else mark
    lines, columns = zip(*marks, strict=True)
    across = range(min(columns) if west is None else west * PITCH[0], max(columns) + 1)
    return [
        "".join(marks.get((line, column), " ") for column in across).rstrip()
        for line in range(min(lines), max(lines) + 1)
    ]


def _summary(area: Area, key: str) -> str:
    room = area.rooms[key]
    exits = ", ".join(DIRECTIONS[way].short for way in DIRECTIONS if way in room.exits)
    notes = [exits or "no exits", ", ".join(area.cast(key)), "entrance" * (key == area.entrance)]
    notes += ["hideout" * room.hideout, "station" * room.station]
    return f"{room.title} ({'; '.join(filter(None, notes))})"


def _lines(
    area: Area,
    floor: Mapping[Spot, str],
    numbers: Mapping[str, int],
    here: str,
    shown: Mapping[Spot, str],
) -> list[str]:
    """Draw one level. All have the same left edge, so that rooms stand over those below."""
    plots = {}
    for spot, key in floor.items():
        left, right = "**" if key == here else "{}" if area.rooms[key].hideout else "[]"
        label = f"{left}{numbers[key]:2}{right}"
        # From 100 on, there is room for only one of its brackets.
        plots[spot] = label[-4:], list(_ways(area, floor, spot))
    return sketch(plots, west=min(spot[0] for spot in shown))


def _ways(area: Area, floor: Mapping[Spot, str], spot: Spot) -> Iterator[Stroke]:
    key = floor[spot]
    for direction, to in area.rooms[key].exits.items():
        if not DIRECTIONS[direction].step[2] and floor.get(beside(spot, direction)) == to:
            one_way = area.rooms[to].exits.get(opposite(direction)) != key
            yield stroke(direction, bool(area.door(key, direction)), one_way)
