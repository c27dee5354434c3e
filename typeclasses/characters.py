"""The Angels that players play."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from twisted.internet.defer import Deferred

from game.character import senses
from game.combat.protocol import AnyRuleSet
from game.text.english import Person, tell
from game.text.matching import spoken
from game.text.reading_styles import ReadingMode
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from typeclasses.commanding import Commanding
from typeclasses.fighters import Fighter
from world.accounts import contact
from world.areas import MAT
from world.areas.live import sync as live_areas
from world.characters import ailments, healing, health_timer, inventory, presence, status_line
from world.city import police
from world.city.incidents import ownership
from world.combat import deadlines
from world.combat.briefing import Briefing
from world.combat.missed_rounds import Bookmark
from world.exploration import guards, journeys
from world.internals.cmdsets import LazyCmdSetHandler
from world.internals.private_names import content_types
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account
    from typeclasses.combat.handler import CombatHandler
    from typeclasses.rooms import Room
    from world.characters.recaps import Recap

SUBSKILL_COMMANDS = "commands.combat.orders.SubskillCmdSet"
FIGHT_COMMANDS = "commands.combat.orders.FightCmdSet"
ROOM = "typeclasses.rooms.Room"

FOUGHT_CRIME = "fought crime"
# Seconds for which a fight treats a page that has dropped as still there.
GRACE = 15


@content_types("character", "player")
class Character(Commanding, Fighter):
    """An Angel: a fighter whom a player puppets, and who leaves the world on logging out."""

    is_player = True
    # Evennia sets it to None while nobody is playing them.
    account: Account
    recap: Recap | None = None
    # The fight that `why <round>` means, if they have replayed one since they last fought.
    replayed: int | None = None
    # Whether the fight that they last left is one that the coach can judge.
    may_be_coached = False
    going_down = False
    # When they last talked, or worked on a case, which no call is to interrupt.
    absorbed_at = 0.0
    # When their player last typed a command.
    typed_at = 0.0
    _taught_by: AnyRuleSet | None = None

    @cached_property
    def cmdset(self) -> LazyCmdSetHandler:
        return LazyCmdSetHandler(self)

    @cached_property
    def ailment_timer(self) -> clock.Timer:
        return clock.Timer()

    @cached_property
    def cell_timer(self) -> clock.Timer:
        return clock.Timer()

    @cached_property
    def guard_timer(self) -> clock.Timer:
        return clock.Timer()

    @cached_property
    def noticed(self) -> tuple[int, float, bool] | None:
        """What the criminals in their room have made of them so far, which `guards` keeps."""
        stored: tuple[int, float, bool] | None = self.attributes.get(guards.NOTICED)
        return stored

    @cached_property
    def bookmark(self) -> Bookmark:
        """How far they have read in their fight, so that they can be told what they missed."""
        return Bookmark(self)

    @cached_property
    def briefing(self) -> Briefing:
        return Briefing(self)

    @cached_property
    def _grace(self) -> clock.Timer:
        return clock.Timer()

    @property
    def attended(self) -> bool:
        """Whether a player is there. A dropped page counts for a while, if nobody else waits."""
        if self.sessions.count():
            return True
        return self._grace.pending and bool(self.combat and deadlines.is_solo(self.combat))

    @property
    def reading_mode(self) -> ReadingMode:
        sessions = self.sessions.all()
        return sessions[0].reading_mode if sessions else ReadingMode()

    def expect_back(self) -> None:
        """Hold a solo fight for a while, since their page is most likely being refreshed."""
        if self.combat and deadlines.is_solo(self.combat):
            self._grace.set(clock.now() + GRACE, self._hand_over)
            self.combat.hear_from(self)

    def _hand_over(self) -> None:
        if self.combat:
            self.let_others_know(f"{self.key}'s player is gone. Training takes over.")
            self.combat.review()

    def act(
        self, phrase: str, thing: str = "", other: Fighter | None = None, tone: Tone = Tone.PLAIN
    ) -> None:
        """Tell the room of something that they do, and tell it to them as "you"."""
        book, dark = live_rules().book, self.location.place.dark
        for reader in contact.audience(self.location.players, self, other or self):
            people = [
                Person(one.label, one.pronouns, one is reader) for one in (self, other or self)
            ]
            text = senses.overheard(
                book, reader.body.senses, tell(phrase, people[0], people[1], thing=thing), dark
            )
            reader.show([Line(text, tone if reader is self else Tone.PLAIN)])

    def relearn(self) -> None:
        """Drop the commands for their subskills, to be made anew from a changed sheet."""
        self.cmdset.remove(SUBSKILL_COMMANDS)

    def at_cmdset_get(self, **kwargs: Any) -> None:
        # Generated from the sheet and the rule book, so never stored.
        if self._taught_by is not live_rules():
            self._taught_by = live_rules()
            self.relearn()
        if not self.cmdset.has(SUBSKILL_COMMANDS):
            self.cmdset.add(SUBSKILL_COMMANDS)

    @property
    def is_near_commands(self) -> bool:
        room = self.location
        return bool(self.contents_get() or (room and room.offers_commands))

    def execute_cmd(
        self, raw_string: str, session: ServerSession | None = None, **kwargs: Any
    ) -> Deferred[None]:
        """Run a line as if it were typed. The game's commands need a session to answer to."""
        session = session or next(iter(self.sessions.all()), None)
        done: Deferred[None] = super().execute_cmd(raw_string, session, **kwargs)
        return done

    def enter_fight(self, combat: CombatHandler) -> None:
        super().enter_fight(combat)
        self.bookmark.open(combat.record.pk, combat.view.round)
        self.briefing.forget()
        if self.body.state.career.ropes and combat.kind.in_earnest:
            self.body.change(self.body.state.gaining(ropes=""))
            self.show([Line("Fright does what patience could not, and you tear loose.")])
        self.cmdset.add(FIGHT_COMMANDS)
        if self.location.criminals and not self.has_fought_crime:
            self.tags.add(FOUGHT_CRIME)

    def leave_fight(self) -> None:
        if self.combat:
            self.bookmark.close(self.combat.view.round)
            self.may_be_coached = bool(self.combat.rules.coach) and self.combat.view.round > 1
        super().leave_fight()
        self.cmdset.remove(FIGHT_COMMANDS)
        self.replayed = None

    def prompt(self) -> str:
        """Return the status line that follows all output."""
        return status_line.prompt(self)

    @property
    def gauges(self) -> str:
        if self.combat:
            return self.combat.view_of(self).gauges
        return self.body.vitals.gauges(live_rules().book, self.body.sheet)

    @property
    def conditions(self) -> list[str]:
        if self.combat:
            return list(self.combat.view_of(self).conditions)
        body = self.body
        notes = {"bleeding": body.vitals.bleeding, "hidden": self.hidden, "resting": body.resting}
        return [*map(spoken, body.ailments), *(note for note, applies in notes.items() if applies)]

    @property
    def has_fought_crime(self) -> bool:
        # `tags.has` would ask the database each time, until they have.
        return (FOUGHT_CRIME, None) in self.tags.all(return_key_and_category=True)

    @property
    def private_scenes(self) -> list[Room]:
        """The private scenes that they may enter."""
        return [call.room for call in ownership.calls_of(self) if call.room.is_private]

    @property
    def whereabouts(self) -> str:
        """Where they are, as `who` gives it."""
        return self.location.key + ", fighting" * bool(self.combat)

    def hear_verdict(self, verdict: View, outcome: str, gains: str) -> None:
        """Show how a fight ended, and keep the gist in case they are away."""
        self.show(verdict)
        self.bookmark.note_verdict(outcome, gains)

    def idle_line(self) -> str:
        doing = "keeping to the shadows " * self.hidden or "resting " * self.body.resting
        return f"{self.key} is {doing}here."

    def check_on_feet(self) -> None:
        """Refuse if they are beaten or out cold."""
        if self.beaten:
            wait = max(1, round(self.body.state.health.back_at - clock.now()))
            place = healing.destination(self)
            raise Refusal(f"You are in no state for that. You will be {place} in {wait} s.")
        if self.out_cold:
            raise Refusal("You are out cold until the fight is over, or a friend brings you round.")

    def check_conscious(self) -> None:
        """Refuse if they are out cold."""
        if self.out_cold:
            self.check_on_feet()

    def check_free(self) -> None:
        """Refuse whatever cannot be done while fighting or beaten."""
        self.check_on_feet()
        if self.combat:
            out = "flee" if self.combat.kind.in_earnest else "yield"
            raise Refusal(f"Not in the middle of a fight. Finish it, or `{out}`.")

    def check_untied(self) -> None:
        """Refuse if they are in a gang's ropes."""
        if self.body.state.career.ropes:
            raise Refusal("Not while you are tied up. `look` shows what there is to `try`.")

    def check_at_liberty(self) -> None:
        """Refuse whatever would take them out of the room."""
        self.check_free()
        self.check_untied()
        if left := police.time_left(self):
            raise Refusal(f"The cell is locked for another {left} s. `bail` buys you out.")

    def stop_resting(self) -> None:
        self.body.stop_resting()
        self.timer.cancel()

    def settle(self) -> None:
        """Set the timers that their state calls for, or leave the world if nobody plays them."""
        if self.combat or not self.location:
            return
        self.timer.cancel()
        if self.location.placement.area == MAT:
            self.step_to(live_areas.dojo(), "{a} comes off the mat, towelling {a:his} face.")
        ailments.watch(self)
        police.set_release_timer(self)
        guards.watch(self)
        if self.companion:
            self.companion.keep_up(self.location)
        if not self.sessions.count():
            presence.leave_the_world(self)
        elif self.beaten:
            self.timer.set(self.body.state.health.back_at, self.come_round)
        else:
            health_timer.start(self)

    def come_round(self) -> None:
        """Recover from a beating."""
        healing.come_round(self)

    def evacuate(self) -> None:
        """Move to the dojo, since the room that they are in is about to be removed."""
        self.step_to(live_areas.dojo(), "{a} comes in from the street.")
        text = "Workmen arrive to board the place up, and you make your way back to the dojo."
        self.show([Line(text), BLANK, *self.location.appearance(self)])

    def step_to(self, room: Room, arrival: str) -> None:
        """Go where no exit leads, without a description of the room."""
        self.move_to(room, quiet=True, move_hooks=False)
        self.let_others_know(self.told(arrival))

    def at_pre_move(self, destination: Room, **kwargs: Any) -> bool:
        """Refuse a room that is none of ours, and one of Evennia's exits out of a fight or cell."""
        try:
            if not destination.is_typeclass(ROOM, exact=False):
                raise Refusal(f"Nobody can enter {destination.key}: it must inherit from {ROOM}.")
            if "exit_obj" in kwargs:
                self.check_at_liberty()
        except Refusal as refusal:
            self.show([Line(str(refusal), Tone.REFUSAL)])
            return False
        return super().at_pre_move(destination, **kwargs)

    def at_post_move(self, source_location: Room | None, **kwargs: Any) -> None:
        if self.body.resting and not self.beaten:
            self.stop_resting()
        if not self.location.place.haven:
            inventory.return_loans(self, source_location or self.location)
        self.show(journeys.passing_view(self) or self.location.appearance(self, arriving=True))
        self.settle()

    def at_post_puppet(self, **kwargs: Any) -> None:
        expected = self._grace.pending
        self._grace.cancel()
        presence.welcome_back(self, expected)

    def at_post_unpuppet(
        self, account: Account, session: ServerSession | None = None, **kwargs: Any
    ) -> None:
        self.bookmark.store()
        if not self.combat:
            self.settle()
        elif any(one is not session for one in account.sessions.all()):
            # They are logging in from elsewhere, and the fight is not to notice.
            self._grace.set(clock.now(), self._hand_over)
        elif not self._grace.pending:
            self._hand_over()

    def at_object_delete(self) -> bool:
        self.ailment_timer.cancel()
        self.cell_timer.cancel()
        self.guard_timer.cancel()
        return super().at_object_delete()

    def at_server_shutdown(self) -> None:
        self.going_down = True

    def let_others_know(self, text: str) -> None:
        """Tell the room of a coming or going, unless the Server is stopping."""
        if not self.going_down:
            self.location.announce([Line(text, Tone.QUIET)], exclude=self)
