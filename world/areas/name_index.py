"""Which published areas have which names in them, so that a search knows where to look."""

from game.text.matching import fold, spoken
from world.areas.schema import Area
from world.runtime.live_state import Store

# By the area of their Placements. Each name has a line, and the last has the rooms' keys.
_names = Store(dict[str, str])
_titles = Store(dict[str, str])


def bare(name: str) -> str:
    """Return a name folded, and without its article."""
    return fold(name).removeprefix("the ").removeprefix("a ")


def register(placed: str, area: Area | None) -> None:
    """Index an area's names as it is published, or with no `area` forget them."""
    if not area:
        _names().pop(placed, None)
        _titles().pop(placed, None)
        return
    _titles()[placed] = area.name
    rooms = area.public.rooms
    people = (area.everyone[one.person] for room in rooms.values() for one in room.occupants)
    names = (
        area.name,
        *(room.title for room in rooms.values()),
        *(one.name for one in people if not one.criminal),
    )
    _names()[placed] = "\n".join(("", *map(bare, names), " ".join(("", *map(spoken, rooms)))))


def title(placed: str) -> str:
    """Return a published area's name, or "" if there is no such area."""
    return _titles().get(placed, "")


def areas_called(name: str) -> list[str]:
    """Return the areas that have this very name, or a room or a resident with it."""
    return [placed for placed, names in _names().items() if f"\n{name}\n" in names]


def areas_like(name: str) -> list[str]:
    """Return the areas with a name or a room's key in which a word begins so."""
    return [
        placed for placed, names in _names().items() if f"\n{name}" in names or f" {name}" in names
    ]
