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
    for key in area.walk:
        room, nearer = area.rooms[key], toward_home.get(key)
        entry = {
            "place": room.as_written(),
            "home": nearer and area.graph.edges[key, nearer]["direction"],
            "criminals": sum(area.everyone[one.person].criminal for one in room.occupants),
        }
        yield key, entry
    for key, direction, to in area.exits():
        yield f"{key}{Kind.EXIT}{direction}", {"to": to}
    for key in area.walk:
        for name, occupant in area.cast(key).items():
            entry = {
                "occupant": occupant.as_written(),
                "person": area.everyone[occupant.person].as_written(),
                "round": area.round_of(key, occupant) if occupant.patrol else [],
            }
            yield f"{key}{Kind.NPC}{name}", entry
