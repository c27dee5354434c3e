"""The avatar that a builder walks a draft as. No Angel enters a draft, and no avatar leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.db import transaction

from game.character.gear import Gear
from game.character.sheet import Sheet
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from typeclasses.characters import Character
from typeclasses.npcs import NPC
from typeclasses.rooms import Room
from world.areas.live import sync as live_areas
from world.building import editor_state
from world.building.avatar import plain_sheet
from world.characters.body import Body
from world.exploration import triggers
from world.records import areas as records
from world.records import items, obstacles
from world.records.areas import DRAFT
from world.records.models import AreaRecord, Placement

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account

PLAYTEST_COMMANDS = "commands.building.sets.PlaytestCmdSet"
EDITOR_COMMANDS = "commands.building.editor.EditorCmdSet"


class BuilderAvatar(Character):
    """A builder's body in a draft: a ghost while they build, and an Angel in a playtest.

    Its Attributes hold plain values: `area`, `angel`, `testing`, `digs` and `editor`.
    """

    came_from: Room | None = None

    def basetype_setup(self) -> None:
        super().basetype_setup()
        self.cmdset.add_default("commands.building.sets.AvatarCmdSet", persistent=True)

    @property
    def ghost(self) -> bool:
        return not self.db.testing

    @property
    def record(self) -> AreaRecord:
        """The stored area that they are working on."""
        record: AreaRecord = records.without_documents().get(pk=self.db.area)
        return record

    @property
    def site(self) -> live_areas.Site:
        return records.placed_as(self.db.area), DRAFT

    @property
    def entrance(self) -> Room:
        """The draft's entrance, or any room of it while an edit has yet to make that one."""
        draft = records.document(self.db.area) or {}
        room = live_areas.placed_room(self.site, draft.get("entrance", ""))
        others = Room.objects.filter_family(pk__in=self._placements).exclude(pk=self.db_location_id)
        entrance: Room = room or others.first()
        return entrance

    @property
    def whereabouts(self) -> str:
        return "Building" if self.ghost else "Playtesting"

    @property
    def is_writing(self) -> bool:
        """Whether this line is for the editor. Of the page's buttons, only its own are."""
        pressed = (one.pressed for one in self.sessions.all())
        return bool(self.db.editor) and all(line[:1] in ("", "/") for line in pressed)

    def at_cmdset_get(self, **kwargs: Any) -> None:
        """Add or remove the playtest's commands and the editor's, as this line calls for."""
        for commands, wanted in (
            (PLAYTEST_COMMANDS, not self.ghost),
            (EDITOR_COMMANDS, self.is_writing),
        ):
            if wanted != self.cmdset.has(commands):
                (self.cmdset.add if wanted else self.cmdset.remove)(commands)
        if not self.ghost:
            super().at_cmdset_get(**kwargs)

    def prompt(self) -> str:
        if self.db.editor:
            return "Editor (. saves)"
        if not self.ghost:
            return f"Playtest: {super().prompt()}"
        return f"{'Digging' if self.db.digs else 'Building'} {self.location.placement.key}"

    def idle_line(self) -> str:
        return f"{self.key} is here, building." if self.ghost else super().idle_line()

    def at_pre_puppet(
        self, account: Account, session: ServerSession | None = None, **kwargs: Any
    ) -> None:
        was = self.db.prelogout_location
        if not self.location:
            self.location = was if was and was.site == self.site else self.entrance

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)
        self.show(editor_state.reminder(self))

    def at_pre_move(self, destination: Room, **kwargs: Any) -> bool:
        self.came_from = self.location
        return super().at_pre_move(destination, **kwargs)

    def go(self, key: str) -> View:
        """Move straight to a room of the draft, and return how it looks."""
        if not (room := live_areas.placed_room(self.site, key)):
            raise Refusal("That room is still being made. Try again in a moment.")
        if room != self.location:
            self.came_from = self.location
            self.let_others_know(f"{self.key} goes off to {room.key}.")
            self.step_to(room, "{a} arrives.")
        return self.location.appearance(self)

    def evacuate(self) -> None:
        back, self.came_from = self.came_from, None
        if not (back and back.pk and back != self.location and back.site == self.site):
            back = self.entrance
        self.step_to(back, "{a} arrives.")
        self.show([Line(f"The room that you were in is gone. You are in {self.location.key}.")])

    def come_round(self) -> None:
        """End the playtest in which they were beaten."""
        self.stop_testing()
        text = "That is the end of the playtest, and no harm done. `playtest` begins another."
        self.show([Line(text, Tone.HINT), BLANK, *self.location.appearance(self)])

    def start_testing(self, sheet: Sheet, gear: Gear) -> None:
        """Reset the draft, and become an Angel with this sheet and gear."""
        if self.combat:
            self.combat.dismiss(self)
        self._reset_the_draft()
        with transaction.atomic():
            self._embody(sheet)
            items.outfit(self.id, gear)
            self.db.testing = True

    def stop_testing(self) -> None:
        """Become a ghost again, and reset the draft."""
        if self.combat:
            self.combat.dismiss(self)
        if self.ghost:
            return
        self.db.testing = False
        self._embody(plain_sheet())
        self._reset_the_draft()

    @property
    def _placements(self) -> QuerySet[Placement]:
        return Placement.objects.filter(area=self.site[0], instance=DRAFT).values("pk")

    def _embody(self, sheet: Sheet) -> None:
        self.timer.cancel()
        self.ailment_timer.cancel()
        items.discard(self.id)
        obstacles.forget(self.id)
        self.body, self.hidden = Body.create(self.id, sheet), False
        self.relearn()

    def _reset_the_draft(self) -> None:
        """Put its NPCs, things and doors back as written, unless someone else is playtesting."""
        others = BuilderAvatar.objects.filter(db_location__in=self._placements).exclude(pk=self.id)
        if not all(one.ghost for one in others):
            return
        triggers.silence(self.site)
        for npc in NPC.objects.filter_family(pk__in=self._placements):
            if npc.beaten or npc.body.hurt or npc.mood or npc.location != npc.post:
                items.discard(npc.id)
                npc.renew()
                npc.restock()
        littered = items.holders_among(self._placements)
        for room in Room.objects.filter_family(pk__in=self._placements):
            if room.incident:
                room.incident.clear()
            if room.place.things or room.id in littered:
                items.discard(room.id)
                room.restock()
        for way in self._placements.exclude(state=""):
            live_areas.live(way["pk"]).update_placement(state="", until=0)
