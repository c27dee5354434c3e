"""People whom nobody plays."""

from typing import Any

from game.prose import Pronouns
from game.views import Line, Tone
from typeclasses.body import Body
from typeclasses.fighters import Fighter
from typeclasses.objects import Placed, names_of
from world import clock
from world.areas.format import Occupant, Person
from world.records import sheets
from world.records.rulebooks import live_rules


class NPC(Fighter, Placed):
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
        return self.area.people[self.occupant.person]

    @property
    def pronouns(self) -> Pronouns:
        return self.person.pronouns

    @property
    def tactics(self) -> str:
        return self.person.tactics

    @property
    def description(self) -> str:
        return self.person.description

    def at_peace(self) -> str:
        doing = self.told(self.occupant.doing)
        return f"{doing} {self.looks()}" if self.body.hurt else doing

    def take_sheet(self) -> None:
        """Take the sheet that the area gives. Wounds stay, unless the sheet has changed."""
        sheet = self.person.sheet(live_rules().book)
        if not sheets.holds(self.id, sheet):
            self.body = Body.create(self.id, sheet)

    def settle(self) -> None:
        if self.beaten:
            self.timer.set(self.body.shape.back_at, self._be_replaced)

    def _be_replaced(self) -> None:
        """A gang is replaced all together, and never in the middle of a fight.

        The next criminal is the same object made whole: deleting and spawning one is dear.
        """
        room = self.location
        gang = [one for one in room.people if one.beaten and not one.is_player]
        if room.combat or any(one.body.shape.back_at > clock.now() for one in gang):
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._be_replaced)
            return
        for one in gang:
            one.timer.cancel()
            one.body = Body.create(one.id, one.body.sheet)
        text = (
            f"A police van finally comes for {names_of(gang)}. It has "
            "hardly turned the corner when the job is filled again."
        )
        room.announce([Line(text, Tone.QUIET)])
