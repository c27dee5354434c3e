"""NPCs who belong to no area. A plain one is a Gamemaster's, and is gone soon after its fight."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from evennia.objects.models import ObjectDB

from game.combat.protocol import ANGELS, Entrant
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import SURPRISED
from typeclasses.npcs import NPC
from world.areas.live import sync as live_areas
from world.city.incidents import incident as incidents
from world.city.incidents import rescues
from world.city.incidents.staging import HELPS
from world.combat import objectives
from world.combat.kinds import FLED
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


class TemporaryNPC(NPC):
    """An NPC with no post, who is deleted soon after their fight."""

    is_put_back = False

    @property
    def post(self) -> Room:
        return self.location

    @property
    def gang(self) -> str | None:
        gang: str | None = self.placement.entry.get("gang")
        return gang

    def belongs_in(self, room: Room) -> bool:
        return False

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


class IncidentNPC(TemporaryNPC):
    """A criminal, a victim or a friend. They stay for as long as their incident does."""

    @property
    def incident(self) -> incidents.ActiveIncident | None:
        return incidents.numbered(int(self.placement.instance.rpartition("/")[2]))

    @property
    def is_ward(self) -> bool:
        return not (self.person.criminal or self.placement.entry.get(HELPS))

    def idle_line(self) -> str:
        if self.is_ward and self.incident and not self.incident.is_open:
            return self.told("{a} is out of danger.")
        return super().idle_line()

    def entrant(self, name: str, side: str) -> Entrant:
        entrant, incident = super().entrant(name, side), self.incident
        if self.person.criminal and incident and incident.is_off_guard:
            return replace(entrant, conditions=(*entrant.conditions, SURPRISED))
        return entrant

    def leave_fight(self) -> None:
        """Have a failed objective count, unless it failed only for the Angels' losing."""
        if (combat := self.combat) and (incident := self.incident):
            incident.note_fight(combat.players)
            is_harmed = self.is_ward and self.body.hurt
            if objectives.verdict(combat.view) == "failed" and (
                is_harmed or ANGELS in combat.view.sides
            ):
                incident.note_failure()
        super().leave_fight()

    def respawn(self, book: RuleBook) -> int:
        return book.city.lingers

    def settle(self) -> None:
        if not self.combat:
            self.timer.set(clock.now(), self._look_round)

    def _look_round(self) -> None:
        if self.incident:
            self.incident.review()
        else:
            super().settle()

    def bow_out(self, after: float) -> None:
        """Go out of sight at once, and be deleted in so many seconds."""
        self.body.change(self.body.state.down(FLED, clock.now()))
        self.timer.set(clock.now() + after, self._go)

    def be_taken_in(self) -> None:
        if incident := self.incident:
            rescues.pay_bounty(incident, self)
        self.delete()
        if incident:
            incident.review()


class Companion(TemporaryNPC):
    """An NPC who follows one Angel about, and fights beside them."""

    tags_along = True

    @property
    def angel(self) -> Character | None:
        angel: Character | None = ObjectDB.objects.filter(pk=self.placement.entry["angel"]).first()
        return angel

    def idle_line(self) -> str:
        behind = f", a step behind {angel.key}" if (angel := self.angel) else ""
        return f"{self.told('{a} is here')}{behind}."

    def settle(self) -> None:
        """Go home if her Angel has left the world, or else set the timer to recover."""
        if not ((angel := self.angel) and angel.location):
            super().settle()
            return
        angel.companion = self
        self.timer.cancel()
        if not self.combat and (self.beaten or self.body.hurt):
            self.timer.set(clock.now() + live_rules().book.timing.wake, self._recover)

    def keep_up(self, room: Room) -> None:
        """Follow her Angel into a room, unless she is fighting."""
        if not self.combat and self.location != room:
            self.move_to(room, quiet=True, move_hooks=False)

    def evacuate(self) -> None:
        self.move_to(live_areas.dojo(), quiet=True, move_hooks=False)

    def at_object_delete(self) -> bool:
        if angel := self.angel:
            angel.companion = None
        return super().at_object_delete()

    def _recover(self) -> None:
        was_down = self.beaten
        self.renew()
        if was_down:
            self.location.narrate(self.told("{a} catches up, rubbing {a:his} jaw."))
