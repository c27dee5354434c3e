"""Creating NPCs who belong to no area, by the path of their typeclass."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import transaction
from evennia.utils.create import create_object

from world.areas.live.sync import WITH_AN_ENTRY
from world.areas.npc_schema import Person
from world.areas.plans import Kind
from world.records.models import Placement

if TYPE_CHECKING:
    from typeclasses.rooms import Room
    from typeclasses.temporary_npcs import TemporaryNPC

TEMPORARY = "typeclasses.temporary_npcs.TemporaryNPC"
IN_AN_INCIDENT = "typeclasses.temporary_npcs.IncidentNPC"
COMPANION = "typeclasses.temporary_npcs.Companion"
# The area of their Placements. No real area's key can be this.
AREA = "+extras"


@transaction.atomic
def spawn(
    typeclass: str,
    room: Room,
    person: Person,
    name: str = "",
    of: str = "",
    occupant: dict[str, object] | None = None,
    **entry: object,
) -> TemporaryNPC:
    """Create one in `room`. `of` names what they are part of, and `entry` adds to their entry."""
    npc: TemporaryNPC = create_object(
        typeclass, name or person.name, nohome=True, location=room, nattributes=WITH_AN_ENTRY
    )
    place = f"{npc.id}{Kind.NPC}{npc.key}"
    Placement.objects.create(thing_id=npc.id, area=AREA, instance=of, key=place)
    occupant, written = {"person": "extra", **(occupant or {})}, person.as_written("triggers")
    npc.take_entry({"occupant": occupant, "person": written, "round": [], **entry}, {})
    return npc
