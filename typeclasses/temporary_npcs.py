"""NPCs who belong to no area. A plain one is a Gamemaster's, and is gone soon after its fight."""

from typing import Any

from django.db import transaction
from evennia.utils.create import create_object

from typeclasses.npcs import NPC
from world import clock
from world.areas.people import Person
from world.areas.plans import Kind
from world.records.models import Placement
from world.records.rulebooks import live_rules

# No area's key can be this.
AREA = "+extras"


class Extra(NPC):
    @property
    def post(self) -> Any:
        return self.location

    @property
    def gang(self) -> str | None:
        gang: str | None = self.placement.entry.get("gang")
        return gang

    def settle(self) -> None:
        if not self.combat:
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._go)

    def be_taken_in(self) -> None:
        self.delete()

    def _go(self) -> None:
        if not self.offstage:
            self.location.narrate(
                self.told("{a} is taken away." if self.beaten else "{a} slips away.")
            )
        self.delete()

    @classmethod
    @transaction.atomic
    def make(cls, room: Any, person: Person, name: str = "", of: str = "", **entry: Any) -> Any:
        """`of` names whatever they are part of. `entry` is laid over that of a plain NPC."""
        extra = create_object(cls, name or person.name, nohome=True, location=room)
        place = f"{extra.id}{Kind.NPC}{extra.key}"
        Placement.objects.create(thing_id=extra.id, area=AREA, instance=of, key=place)
        written = person.as_written("triggers")
        occupant = {"person": "extra", **entry.pop("occupant", {})}
        extra.take_entry({"occupant": occupant, "person": written, "round": [], **entry}, {})
        return extra
