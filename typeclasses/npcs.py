"""People whom nobody plays."""

from typing import Any

from game.prose import Pronouns, called
from game.views import Line, Tone
from typeclasses.body import Body
from typeclasses.fighters import Fighter
from typeclasses.objects import Placed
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
        return f"{doing} ({self.body.state})" if self.body.hurt else doing

    def take_sheet(self) -> None:
        """Take the sheet that the area gives. Wounds stay, unless the sheet has changed."""
        sheet = self.person.sheet(live_rules().book)
        if not sheets.holds(self.id, sheet):
            self.body = Body.create(self.id, sheet)

    def settle(self) -> None:
        if self.beaten:
            self.timer.set(self.body.shape.back_at, self._be_replaced)

    def _be_replaced(self) -> None:
        """The next criminal is the same object made whole: deleting and spawning one is dear."""
        if self.location.combat:
            self.timer.set(clock.now() + live_rules().book.timing.pace, self._be_replaced)
            return
        self.body = Body.create(self.id, self.body.sheet)
        text = f"A patrol car collects {called(self.key)}. Before long, someone takes over the job."
        self.location.announce([Line(text, Tone.QUIET)])
