"""The student from the dojo who will go along with an Angel."""

from typing import Any

from evennia.objects.models import ObjectDB

from game.refusal import Refusal
from typeclasses import areas
from typeclasses.extras import Extra
from world import clock
from world.cases import makings
from world.records.rulebooks import live_rules


class Companion(Extra):
    tags_along = True

    @property
    def angel(self) -> Any:
        return ObjectDB.objects.filter(pk=self.placement.entry["angel"]).first()

    def at_peace(self) -> str:
        return str(self.told("{a} is here, a step behind ") + f"{self.angel.key}.")

    def settle(self) -> None:
        """She goes home when her Angel leaves the world, and is whole again soon after a fight."""
        if not ((angel := self.angel) and angel.location):
            super().settle()
            return
        angel.companion = self
        self.timer.cancel()
        if not self.combat and (self.beaten or self.body.hurt):
            self.timer.set(clock.now() + live_rules().book.timing.wake, self._recover)

    def keep_up(self, room: Any) -> None:
        if not self.combat and self.location != room:
            self.move_to(room, quiet=True, move_hooks=False)

    def evacuate(self) -> None:
        self.move_to(areas.dojo(), quiet=True, move_hooks=False)

    def at_object_delete(self) -> bool:
        if angel := self.angel:
            angel.companion = None
        return super().at_object_delete()

    def _recover(self) -> None:
        was_down = self.beaten
        self.renew()
        if was_down:
            self.location.narrate(self.told("{a} catches up, rubbing {a:his} jaw."))


def call(angel: Any) -> None:
    angel.check_free()
    if angel.companion:
        raise Refusal(f"{angel.companion.key} is with you already. `companion off` lets her go.")
    if not angel.location.is_dojo:
        raise Refusal("A companion is found at the dojo. `recall` takes you there.")
    friend = Companion.make(angel.location, makings().companion, angel=angel.id)
    angel.act("{t} ties her belt, finds her raincoat, and falls in behind {a}.", other=friend)


def dismiss(angel: Any) -> None:
    angel.check_free()
    if not angel.companion:
        raise Refusal("Nobody is with you. At the dojo, `companion` finds someone.")
    angel.act("{t} bows to {a}, and goes to see about her bus.", other=angel.companion)
    angel.companion.delete()
