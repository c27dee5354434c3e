"""The plan of an area's live objects: a key and an entry for each room, exit and NPC.

A live object keeps its entry, and needs nothing else of its area. So one room can stay as it was
until a fight in it is over, while the rest of the area changes round it.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import networkx as nx

from world.areas.schema import Area

type Entry = dict[str, Any]

# In a room's entry, what blocks open there. In an exit's, that it is a block's short cut.
OPENINGS, SHORT_CUT = "openings", "short cut"


class Kind(StrEnum):
    """The mark between the two halves of a key: `dock>north`, `dock/thug 2`."""

    EXIT = ">"
    NPC = "/"
    ROOM = ""


def parts(key: str) -> tuple[str, Kind, str]:
    """Split a key into its room, its kind, and its direction or name, which may hold a mark."""
    room = key.partition(Kind.EXIT)[0].partition(Kind.NPC)[0]
    return room, Kind(key[len(room) : len(room) + 1]), key[len(room) + 1 :]


def plan(area: Area) -> Iterator[tuple[str, Entry]]:
    """Yield the key and entry of each live object. Rooms come first, as all else is in one."""
    steps = nx.bfs_edges(area.graph, area.entrance, reverse=True)
    toward_home = {further: nearer for nearer, further in steps}
    openings = list(_openings(area))
    for key in area.walk:
        room, nearer = area.rooms[key], toward_home.get(key)
        entry = {
            "place": room.as_written(),
            "home": nearer and area.graph.edges[key, nearer]["direction"],
            "criminals": sum(area.everyone[one.person].criminal for one in room.occupants),
        }
        here = [opening for at, _, opening in openings if at == key]
        yield key, entry | ({OPENINGS: here} if here else {})
    for key, direction, to in area.exits():
        yield f"{key}{Kind.EXIT}{direction}", {"to": to}
    for key, to, opening in openings:
        if to:
            yield f"{key}{Kind.EXIT}{opening['way']}", {"to": to, SHORT_CUT: True}
    for key in area.walk:
        for name, occupant in area.cast(key).items():
            entry = {
                "occupant": occupant.as_written(),
                "person": area.everyone[occupant.person].as_written(),
                "round": area.round_of(key, occupant) if occupant.patrol else [],
            }
            yield f"{key}{Kind.NPC}{name}", entry


def _openings(area: Area) -> Iterator[tuple[str, str, Entry]]:
    """Yield each room that has a block's opening, where it leads if anywhere, and its entry.

    A short cut is no part of the area's graph, so that nothing can come to depend on it. In a
    draft, it gives way to any exit that is in its direction.
    """
    taken = {(key, way) for key, way, _ in area.exits()}
    for block, one in area.turf.items():
        if not (opens := one.opens):
            continue
        for key, way, to in opens.ends or [(opens.room, "", "")]:
            if not way or (key, way) not in taken:
                taken.add((key, way))
                yield key, to, {"block": block, "way": way, "opens": opens.as_written()}
