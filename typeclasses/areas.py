"""Bringing live rooms, exits and NPCs into line with their area."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from evennia.utils.create import create_object

from world import areas
from world.areas.compass import DIRECTIONS
from world.records import things
from world.records.models import Placement

ROOM = "typeclasses.rooms.Room"
EXIT = "typeclasses.exits.Exit"
NPC = "typeclasses.npcs.NPC"


def dojo() -> Any:
    return _in_the_city(areas.DOJO)


def clinic() -> Any:
    return _in_the_city(areas.CLINIC)


def _in_the_city(key: str) -> Any:
    return Placement.objects.get(area=areas.CITY, instance="", key=key).thing


def mat_of(character: Any, drill: str = areas.MAT) -> Any:
    return bring_into_line(areas.MAT, instance=str(character.id), only=drill)[drill]


def bring_into_line(area_key: str, instance: str = "", only: str = "") -> Mapping[str, Any]:
    """Make what is missing and remove what is gone, leaving wounds alone. Returns the rooms.

    Each thing is made in a transaction of its own, so a run that is cut short can be run again.
    With `only`, it sees to that one room, which must have no exits.
    """
    area = areas.shipped(area_key)
    where = {"area": area_key, "instance": instance}
    unclaimed = {
        placed.key: placed.thing
        for placed in Placement.objects.filter(**where)
        if only in ("", placed.key.partition("/")[0])
    }

    def place(key: str, typeclass: str, name: str, **details: Any) -> Any:
        if key in unclaimed:
            return unclaimed.pop(key)
        with transaction.atomic():
            thing = create_object(typeclass, name, nohome=True, **details)
            Placement.objects.create(thing_id=thing.id, key=key, **where)
        return thing

    new_rooms = area.rooms.keys() - unclaimed.keys()
    rooms = {
        key: place(key, ROOM, room.name) for key, room in area.rooms.items() if only in ("", key)
    }
    for key, room in rooms.items():
        if room.key != area.rooms[key].name:
            room.key = area.rooms[key].name
        for direction, to in area.rooms[key].exits.items():
            details = {"location": room, "destination": rooms[to]}
            short_form = DIRECTIONS[direction].short
            way = place(f"{key}>{direction}", EXIT, direction, aliases=[short_form], **details)
            if way.destination != rooms[to]:
                way.destination = rooms[to]
        for name in area.cast(key):
            place(f"{key}/{name}", NPC, name, location=room).take_sheet()
        if key in new_rooms and not instance:
            room.restock()
    # Rooms go last, so that players are all that is left in them, to be sent home.
    for thing in sorted(unclaimed.values(), key=lambda thing: thing.location is None):
        if thing.location is None and not instance:
            things.hand_over(thing.id, dojo().id)
        thing.delete()
    return rooms
