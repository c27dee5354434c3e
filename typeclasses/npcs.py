"""People whom nobody plays."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from game import senses
from game.prose import Pronouns, called
from game.ruleset import Entrant, Status
from game.views import Line, Tone
from typeclasses.body import Body
from typeclasses.combat.stakes import FLED
from typeclasses.fighters import Fighter
from typeclasses.objects import Placed, names_of
from world import clock
from world.areas.people import Occupant, Person
from world.records import sheets, things
from world.records.models import Placement
from world.records.rulebooks import live_rules


class NPC(Fighter, Placed):
    location: Any

    def basetype_setup(self) -> None:
        super().basetype_setup()
        self.cmdset.remove_default()
        self.locks.add("puppet:false()")

    def at_post_move(self, source_location: Any, **kwargs: Any) -> None:
        """An NPC has no need to look around."""

    @property
    def occupant(self) -> Occupant:
        room, name = self.placement.key.split("/", 1)
        return self.area.cast(room)[name]

    @property
    def person(self) -> Person:
        return self.area.everyone[self.occupant.person]

    @cached_property
    def post(self) -> Any:
        """The room where they belong, which a chase may have taken them from."""
        return self._placed.get(key=self.placement.key.partition("/")[0]).thing

    @property
    def pronouns(self) -> Pronouns:
        return self.person.pronouns

    @property
    def description(self) -> str:
        return self.person.description

    @property
    def offstage(self) -> bool:
        """Someone who has fled, or who waits to be called, is out of sight."""
        if self.combat:
            return self.combat.view_of(self).status is Status.WAITING
        return self.body.shape.beaten == FLED or (
            self.occupant.role == "reserve" and not self.beaten
        )

    def entrant(self, name: str, side: str) -> Entrant:
        person, role = self.person, self.occupant.role
        entrant = super().entrant(name, side)
        return replace(entrant, tactics=person.tactics, policies=person.policies, role=role)

    def at_peace(self) -> str:
        doing = self.told(self.occupant.doing)
        return f"{doing} {self.looks()}" if self.body.hurt else doing

    def declines(self, asker: Any) -> str:
        """Why they will not fight, as much of it as the asker can hear."""
        book, dark = live_rules().book, self.location.place.dark
        reason = senses.overheard(book, asker.body.senses, self.person.declines, dark)
        return reason or f"You have no quarrel with {called(self.key)}."

    def take_sheet(self) -> None:
        """Take the sheet that the area gives. Wounds stay, unless the sheet has changed."""
        sheet = self.person.sheet(live_rules().book)
        if not sheets.holds(self.id, sheet):
            self.body = Body.create(self.id, sheet)
            self._restock()

    def settle(self) -> None:
        if self.combat:
            return
        if self.location != self.post and self.body.shape.beaten in ("", FLED):
            if not self.offstage:
                self.location.announce([Line(self.told("{a} heads back."), Tone.QUIET)])
            self.move_to(self.post, quiet=True, move_hooks=False)
        if self.beaten:
            self.timer.set(self.body.shape.back_at, self._be_replaced)

    @property
    def _placed(self) -> Any:
        return Placement.objects.filter(area=self.placement.area, instance=self.placement.instance)

    def _restock(self) -> None:
        things.restock(self.id, self.post.id, self.person.gear(live_rules().book))

    def _be_replaced(self) -> None:
        """A gang is replaced all together, and never in the middle of a fight.

        The next criminal is the same object made whole: deleting and spawning one is dear.
        """
        room = self.post
        whole = [one.thing for one in self._placed.filter(key__startswith=f"{room.placement.key}/")]
        gang = [one for one in whole if one.beaten]
        busy = room.combat or any(one.combat for one in whole)
        if busy or any(one.body.shape.back_at > clock.now() for one in gang):
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._be_replaced)
            return
        lying = [one for one in gang if not one.offstage]
        for place in dict.fromkeys(one.location for one in lying):
            taken = names_of(one for one in lying if one.location == place)
            refilled = " It has hardly turned the corner when the job is filled again."
            text = f"A police van finally comes for {taken}.{refilled * (place == room)}"
            place.announce([Line(text, Tone.QUIET)])
        for one in gang:
            one.timer.cancel()
            one.body = Body.create(one.id, one.body.sheet)
            one.move_to(room, quiet=True, move_hooks=False)
        for one in whole:
            # Whatever they picked up or took is left for its owner to find.
            things.hand_over(one.id, room.id)
        for one in whole:
            one._restock()
        room.restock()
