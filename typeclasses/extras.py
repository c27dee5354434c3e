"""NPCs whom a Gamemaster puts into a fight. They are gone soon after it."""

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

    def settle(self) -> None:
        if not self.combat:
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._go)

    def _go(self) -> None:
        if not self.offstage:
            self.location.narrate(
                self.told("{a} is taken away." if self.beaten else "{a} slips away.")
            )
        self.delete()


@transaction.atomic
def make(room: Any, key: str, person: Person) -> Extra:
    extra: Extra = create_object(Extra, person.name, nohome=True, location=room)
    place = f"{extra.id}{Kind.NPC}{key}"
    Placement.objects.create(thing_id=extra.id, area=AREA, instance="", key=place)
    written = person.model_dump(mode="json", exclude_defaults=True)
    extra.take_entry({"occupant": {"person": key}, "person": written, "round": []}, {})
    return extra
