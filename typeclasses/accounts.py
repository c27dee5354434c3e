"""A player's account, and the Angels that it has."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from evennia.accounts.accounts import DefaultAccount
from evennia.objects.models import ObjectDB
from evennia.utils.utils import make_iter

from game.creation import views
from game.text.english import choices, counted
from game.text.matching import match_names, spoken
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Table, Tone, View
from typeclasses.commanding import Commanding
from world.accounts import display_settings, news
from world.areas.live import sync as live_areas
from world.characters.pregens import ready_made
from world.crews import membership
from world.internals.private_names import characters_of
from world.records import items, players, preferences
from world.records.players import Player
from world.records.preferences import Preferences
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.spans import HOUR
from world.social import mail, who
from world.staff import tickets
from world.staff.roles import ADMIN, BUILDER

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.builders import BuilderAvatar
    from typeclasses.characters import Character


class Account(Commanding, DefaultAccount):
    """A player's login. It owns Angels, and keeps what outlasts any one of them."""

    id: int
    key: str
    # The Angel by whose name they are logging in, if it is not the account's own.
    asked_for: Character | None = None
    # The account that last sent them a tell, and the name that it went under.
    told_by: tuple[Account, str] | None = None

    @cached_property
    def player(self) -> Player:
        """The stored state of the account: whom it plays, and any unfinished Angel."""
        return players.load(self.id)

    def update_player(self, **changes: Any) -> None:
        """Change fields of `player`, and save it."""
        player = replace(self.player, **changes)
        players.save(self.id, player)
        self.player = player

    @cached_property
    def preferences(self) -> Preferences:
        return preferences.load(self.id)

    def update_preferences(self, **changes: Any) -> None:
        """Change fields of `preferences`, and save them."""
        chosen = self.preferences.but(**changes)
        preferences.save(self.id, chosen)
        self.preferences = chosen

    @property
    def angels(self) -> list[Character]:
        return characters_of(self)

    @property
    def rebuilding(self) -> Character | None:
        """The Angel whom the draft will replace, if any."""
        return next((one for one in self.angels if one.id == self.player.rebuilding), None)

    @property
    def avatar(self) -> BuilderAvatar | None:
        """The body that they walk their drafts in, if they have ever built."""
        avatar: BuilderAvatar | None = ObjectDB.objects.filter(pk=self.db.figure).first()
        return avatar

    @property
    def builds(self) -> bool:
        return bool(self.check_permstring(BUILDER))

    @property
    def administers(self) -> bool:
        return bool(self.check_permstring(ADMIN))

    def show(self, view: View) -> None:
        """Show a view on every session that they have open."""
        for session in self.sessions.all():
            session.show(view)

    def tell(self, news: str) -> None:
        """Show one line of news."""
        self.show([Line(news, Tone.HINT)])

    def check_idle(self, angel: Character) -> None:
        """Refuse unless the Angel is free. A beaten one comes round only in play, and pays then."""
        if angel.beaten and not angel.sessions.count():
            raise Refusal(f"{angel.key} is lying beaten. First `play {angel.key}`, and come round.")
        angel.check_free()

    def angel_called(self, typed: str) -> Character:
        """Return the one Angel of theirs that `typed` names, or refuse."""
        angels = {angel.key: angel for angel in self.angels}
        names = match_names(typed, angels) if typed else list(angels)
        if len(names) == 1:
            return angels[names[0]]
        if not angels:
            raise Refusal("You have no Angel yet. `quickstart` lists some, and `new` makes one.")
        raise Refusal(f"Which of your Angels? You have {choices(angels)}.")

    def at_post_login(self, session: ServerSession, **kwargs: Any) -> None:
        """Resume the Angel who is in a fight, or else the last one played, or show the lobby."""
        angels, player, asked_for = self.angels, self.player, self.asked_for
        self.asked_for = None
        display_settings.load_at_login(session, self)
        at_work = [one for one in [self.avatar] if one and one.db.area and self.builds]
        last = [one for one in (*angels, *at_work) if one.id == player.playing]
        wanted = [one for one in angels if one.combat] or ([asked_for] if asked_for else last)
        if wanted or (len(angels) == 1 and not player.draft):
            angel = (wanted or angels)[0]
            session.show([Line(f"Welcome back, {angel.key}.", Tone.GOOD), BLANK])
            self.play(session, angel)
        else:
            session.show([Line(f"Welcome, {self.key}.", Tone.GOOD), BLANK, *self.lobby()])
        session.show([*news.unread(self), *tickets.waiting(self), *mail.waiting(self)])

    def at_disconnect(self, reason: str | None = None, **kwargs: Any) -> None:
        """Do nothing. Evennia would announce it on a channel of its own, and there is none."""

    def lobby(self) -> View:
        """Return what there is to do for someone who is playing nobody."""
        if draft := self.player.draft:
            back = [Line("`play` puts this aside, and goes back to an Angel.", Tone.HINT)]
            if old := self.rebuilding:
                text = (
                    f"This is {old.key}'s one rebuild. `quickstart <number>` spends it on another "
                    "ready-made Angel."
                )
                back.append(Line(text, Tone.HINT))
            return [*views.overview(live_rules().book, draft), *back * bool(self.angels)]
        return self.roster() if self.angels else angels_on_offer()

    def prompt(self) -> str:
        draft = self.player.draft
        return views.gauges(live_rules().book, draft) if draft else "No Angel"

    def roster(self) -> View:
        """Return a table of their Angels."""
        rows = [
            (
                one.key,
                one.body.sheet.style or "none",
                str(one.body.state.training.earned),
                spoken(one.body.profile.occupation or "")
                + " (playing)" * bool(one.sessions.count()),
            )
            for one in self.angels
        ]
        hint = "`play <name>` changes Angel. `new` or `quickstart` makes another."
        return [Table(("Angel", "Style", "XP earned", "Occupation"), rows), Line(hint, Tone.HINT)]

    def play(self, session: ServerSession, angel: Character) -> None:
        """Puppet an Angel, and remember which for the next login."""
        self.puppet_object(session, angel)
        self.update_player(playing=angel.id)
        self._note_visit(angel)
        # The Portal must know the puppet, to hand it back to a Server that has crashed.
        session.sessionhandler.session_portal_sync(session)

    def unpuppet_object(self, session: ServerSession | list[ServerSession]) -> None:
        for one in make_iter(session):
            self._note_visit(one.puppet)
        super().unpuppet_object(session)

    def _note_visit(self, puppet: Character | None) -> None:
        if puppet and puppet in self.angels:
            who.record_visit(puppet)

    def step_out(self, session: ServerSession) -> None:
        """Put down the Angel in play, if there is one. It is no way out of a fight or a beating."""
        if session.puppet:
            session.puppet.check_free()
            self._put_down([session])

    def retire(self, session: ServerSession, angel: Character) -> None:
        """Delete an Angel at the player's wish, leaving their things in the dojo, or refuse."""
        self.check_idle(angel)
        hours, last = live_rules().book.creation.retire_hours, self.player.retired_at
        if last and (left := last + hours * HOUR - clock.now()) > 0:
            raise Refusal(
                f"An account may retire one Angel in {hours} hours. Try again in "
                f"{counted(math.ceil(left / HOUR), 'hour')}."
            )
        self.update_player(retired_at=clock.now())
        if angel is session.puppet:
            self.step_out(session)
        items.give_back(items.borrowed(angel.id))
        items.hand_over(angel.id, live_areas.dojo().id)
        self._remove(angel)

    def bury(self, angel: Character) -> None:
        """Delete an Angel who has died under permanent death, and show the lobby."""
        sessions, name = angel.sessions.all(), angel.key
        self._put_down(sessions)
        self._remove(angel)
        for session in sessions:
            session.show([Line(f"{name} is dead, for good.", Tone.BAD), BLANK, *self.lobby()])

    def _put_down(self, sessions: list[ServerSession]) -> None:
        self.unpuppet_object(sessions)
        self.update_player(playing=None)
        for session in sessions:
            session.sessionhandler.session_portal_sync(session)

    def _remove(self, angel: Character) -> None:
        if self.player.playing == angel.id:
            self.update_player(playing=None)
        if self.player.rebuilding == angel.id:
            self.update_player(rebuilding=None)
        membership.remove_member(angel)
        self.characters.remove(angel)
        angel.delete()


def angels_on_offer() -> View:
    """Return the table of ready-made Angels that `quickstart` shows."""
    book = live_rules().book
    rows = [
        (
            str(number),
            angel.title,
            angel.style or "",
            str(angel.sheet(book).max_hp(book)),
            angel.about,
        )
        for number, angel in enumerate(ready_made(), 1)
    ]
    hint = (
        "Type `quickstart <number>` to be that Angel, or `quickstart <number> <name>` to take a "
        "street name. You may `rebuild` once, if you change your mind. Or type `new` to make an "
        "Angel of your own, step by step."
    )
    return [
        Table(("No.", "Angel", "Style", "HP", "In a fight"), rows),
        BLANK,
        Line(hint, Tone.HINT),
    ]
