"""The figure that a builder walks a draft as. No Angel ever enters one, and no figure leaves."""

from typing import Any

from django.db import transaction
from evennia.utils.create import create_object

from game.gear import Gear
from game.refusal import Refusal
from game.sheet import Sheet
from game.views import BLANK, Line, Tone, View
from typeclasses import areas, triggers
from typeclasses.body import Body
from typeclasses.building import unsaved
from typeclasses.characters import Character
from typeclasses.npcs import NPC
from typeclasses.rooms import Room
from world.angels import ready_made
from world.records import areas as records
from world.records import obstacles, things
from world.records.areas import DRAFT
from world.records.models import AreaRecord, Placement
from world.records.rulebooks import live_rules

PLAYTEST_COMMANDS = "commands.builder.sets.PlaytestCmdSet"
EDITOR_COMMANDS = "commands.builder.editor.EditorCmdSet"


class Figure(Character):
    """Its attributes hold plain values: `area`, `angel`, `testing`, `digs` and `unsaved`'s."""

    came_from: Any = None

    def basetype_setup(self) -> None:
        super().basetype_setup()
        self.cmdset.add_default("commands.builder.sets.FigureCmdSet", persistent=True)

    @property
    def ghost(self) -> bool:
        return not self.db.testing

    @property
    def record(self) -> AreaRecord:
        record: AreaRecord = records.headings().get(pk=self.db.area)
        return record

    @property
    def site(self) -> areas.Site:
        return records.placed_as(self.db.area), DRAFT

    @property
    def entrance(self) -> Any:
        """In the middle of an edit the room may not be made yet, and then any other will do."""
        draft = records.document(self.db.area) or {}
        room = areas.placed(self.site, draft.get("entrance", ""))
        others = Room.objects.filter(pk__in=self._placements).exclude(pk=self.db_location_id)
        return room or others.first()

    @property
    def whereabouts(self) -> str:
        return "Building" if self.ghost else "Playtesting"

    @property
    def is_writing(self) -> bool:
        """Whether this line is for the editor. Of the page's buttons, only its own are."""
        pressed = (one.pressed for one in self.sessions.all())
        return bool(self.db.editor) and all(line[:1] in ("", "/") for line in pressed)

    def at_cmdset_get(self, **kwargs: Any) -> None:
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

    def at_peace(self) -> str:
        return f"{self.key} is here, building." if self.ghost else super().at_peace()

    def at_pre_puppet(self, account: Any, session: Any = None, **kwargs: Any) -> None:
        was = self.db.prelogout_location
        if not self.location:
            self.location = was if was and was.site == self.site else self.entrance

    def at_post_puppet(self, **kwargs: Any) -> None:
        super().at_post_puppet(**kwargs)
        self.show(unsaved.reminder(self))

    def at_pre_move(self, destination: Any, **kwargs: Any) -> bool:
        self.came_from = self.location
        return super().at_pre_move(destination, **kwargs)

    def go(self, key: str) -> View:
        """Straight to a room of the draft. Returns how it looks."""
        if not (room := areas.placed(self.site, key)):
            raise Refusal("That room is still being made. Try again in a moment.")
        if room != self.location:
            self.came_from = self.location
            self.let_others_know(f"{self.key} goes off to {room.key}.")
            self.step_to(room, "{a} arrives.")
        view: View = room.appearance(self)
        return view

    def evacuate(self) -> None:
        back, self.came_from = self.came_from, None
        stands = back and back.pk and back != self.location and back.site == self.site
        self.step_to(back if stands else self.entrance, "{a} arrives.")
        self.show([Line(f"The room that you were in is gone. You are in {self.location.key}.")])

    def come_round(self) -> None:
        self.stop_testing()
        text = "That is the end of the playtest, and no harm done. `playtest` begins another."
        self.show([Line(text, Tone.HINT), BLANK, *self.location.appearance(self)])

    def start_testing(self, sheet: Sheet, gear: Gear) -> None:
        if self.combat:
            self.combat.dismiss(self)
        self._reset_the_draft()
        with transaction.atomic():
            self._embody(sheet)
            things.outfit(self.id, gear)
            self.db.testing = True

    def stop_testing(self) -> None:
        if self.combat:
            self.combat.dismiss(self)
        if self.ghost:
            return
        self.db.testing = False
        self._embody(_plain_sheet())
        self._reset_the_draft()

    @property
    def _placements(self) -> Any:
        return Placement.objects.filter(area=self.site[0], instance=DRAFT).values("pk")

    def _embody(self, sheet: Sheet) -> None:
        self.timer.cancel()
        self.ailment_timer.cancel()
        things.discard(self.id)
        obstacles.forget(self.id)
        self.body, self.hidden = Body.create(self.id, sheet), False
        self.relearn()

    def _reset_the_draft(self) -> None:
        """To how it is written, unless someone else is playtesting."""
        others = Figure.objects.filter(db_location__in=self._placements).exclude(pk=self.id)
        if not all(one.ghost for one in others):
            return
        triggers.silence(self.site)
        for npc in NPC.objects.filter(pk__in=self._placements):
            if npc.beaten or npc.body.hurt or npc.mood or npc.location != npc.post:
                things.discard(npc.id)
                npc.renew()
                npc.restock()
        littered = things.holders_among(self._placements)
        for room in Room.objects.filter(pk__in=self._placements):
            if room.place.things or room.id in littered:
                things.discard(room.id)
                room.restock()
        for way in self._placements.exclude(state=""):
            areas.live(way["pk"]).keep(state="", until=0)


def of(account: Any) -> Any:
    """It is made when it is first needed."""
    if figure := account.figure:
        return figure
    with transaction.atomic():
        figure = create_object(Figure, account.key, nohome=True, locks=f"puppet:pid({account.id})")
        figure.body = Body.create(figure.id, _plain_sheet())
        account.db.figure = figure.id
    return figure


def enter(account: Any, session: Any, record: AreaRecord) -> None:
    """From wherever they are, to the draft's entrance."""
    figure, angel = of(account), session.puppet
    if angel is figure:
        figure.stop_testing()
    account.step_out(session)
    figure.stop_testing()
    if figure.db.area != record.pk:
        session.show(unsaved.set_aside(figure))
        figure.db.area = record.pk
        unsaved.take_up(figure)
    figure.db.digs = False
    if angel is not figure:
        figure.db.angel = angel and angel.id
    if not figure.entrance:
        raise Refusal(f"Its rooms are still being made. Try `area edit {record.key}` in a moment.")
    account.play(session, figure)


def leave(figure: Any) -> None:
    """Back to the Angel that they came from, if any. It ends any playtest, fight and all."""
    figure.stop_testing()
    account, sessions = figure.account, figure.sessions.all()
    figure.show(unsaved.set_aside(figure))
    for session in sessions:
        account.step_out(session)
        back = [one for one in account.angels if one.id == figure.db.angel]
        if back:
            session.show([Line(f"You are {back[0].key} again.", Tone.GOOD), BLANK])
            account.play(session, back[0])
        else:
            session.show(account.lobby())
    figure.db.area = None


def inside(record: AreaRecord) -> list[Any]:
    """Those who are logged out too."""
    return [one for one in Figure.objects.all() if one.db.area == record.pk]


def put_out(figure: Any, why: str) -> None:
    figure.show([Line(why, Tone.HINT), BLANK])
    leave(figure)


def _plain_sheet() -> Sheet:
    return ready_made()[0].sheet(live_rules().book).but(traits=(), focus={}, critical=())
