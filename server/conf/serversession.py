"""A connection as the Server sees it: lines in, one at a time, and views out."""

from __future__ import annotations

from collections import deque
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, cast
from weakref import proxy

from evennia.commands.cmdhandler import cmdhandler
from evennia.objects.models import ObjectDB
from evennia.server.serversession import ServerSession as EvenniaSession
from twisted.internet.defer import Deferred, succeed

from commands.social import chat_tab
from commands.social.chat_tab import CHAT
from game.text.controls import STORY, Press
from game.text.reading_styles import ReadingMode, Style
from game.text.views import Line, Tone, View
from server.gmcp.feed import Feed
from server.output import outbox
from server.output.terminal import Terminal
from typeclasses.commanding import Commanding
from world import help as guide
from world import markup
from world.accounts import display_settings
from world.building.import_export import Attachment
from world.internals import garbage
from world.runtime import cpu_share, transactions
from world.social import aliases

if TYPE_CHECKING:
    from typeclasses.accounts import Account
    from typeclasses.characters import Character

MOST_WAITING = 50
# Behind lines that have only been slowed, where a long paste must still fit.
MOST_SLOWED = 200
OVERFLOW = "There are {} lines waiting already, so that one was ignored."
FORGOTTEN = "The game started again as it asked for a password. Give the command once more."

_reading_mode = cache(ReadingMode)


def _is_typed(press: Press | None) -> bool:
    """Whether a line was typed. One typed in the chat comes as a press does, but with no number."""
    return press is None or press == Press(CHAT)


class ServerSession(Commanding, EvenniaSession):
    """A session that queues lines, runs each in turn, and sends views through its outbox."""

    account: Account | None
    puppet: Character | None
    sessid: int

    # To Evennia, two sessions from one address are equal, and it takes its time in saying so.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__

    def __init__(self) -> None:
        super().__init__()
        # The Portal keeps these three through a reload: see `remember`.
        self.wishes: dict[str, Any] = {}
        self.supports: list[str] | None = None
        self.was_asked = False
        self.outbox, self.feed = outbox.Outbox(self), Feed(self)
        self.attachment: Attachment | None = None
        self.is_busy = False
        # One that came by `msg`. It stands in for the game's until the next line.
        self._own_prompt = ""
        self._waiting = deque[tuple[str, Press | None]]()
        # The line that is being run, if it was not typed, and where it came from.
        self.pressed = ""
        self.press: Press | None = None
        self._allowance = cpu_share.Allowance()
        self._secret: tuple[str, Deferred[str]] | None = None

    @property
    def connected(self) -> bool:
        return self.sessionhandler.get(self.sessid) is self

    @property
    def is_page(self) -> bool:
        return self.protocol_key == "websocket" and self.feed.wants("Page")

    @property
    def client(self) -> str:
        return str(self.protocol_flags.get("CLIENTNAME") or "It has not said.")

    @cached_property
    def style(self) -> Style:
        return display_settings.style_of(self.protocol_flags, self.wishes)

    @property
    def reading_mode(self) -> ReadingMode:
        return _reading_mode(self.style, self.is_page)

    @cached_property
    def terminal(self) -> Terminal:
        return Terminal.of(self.protocol_flags, self.wishes)

    @property
    def can_hide(self) -> bool:
        """Whether the client can be asked not to show a password."""
        return self.is_page or self.protocol_key != "websocket"

    @property
    def is_hiding(self) -> bool:
        return self.was_asked

    def remember(self, **attributes: Any) -> None:
        """Set attributes, here and in the Portal. Each must be among the SESSION_SYNC_ATTRS."""
        self.load_sync_data(attributes)
        self.sessionhandler.session_portal_partial_sync({self.sessid: attributes})

    def load_sync_data(self, sessdata: dict[str, Any]) -> None:
        """Take new flags or settings, and forget what was worked out from the old."""
        super().load_sync_data(sessdata)
        for name in ("style", "terminal"):
            self.__dict__.pop(name, None)

    def greet(self) -> None:
        if not (self.logged_in or self.is_busy):
            self.show(guide.WELCOME)

    def prompt(self) -> str:
        if self.was_asked:
            return self._secret[0] if self._secret else "Press Enter"
        if self._own_prompt:
            return self._own_prompt
        who = self.puppet or self.account
        return str(who.prompt()) if who and not self.is_busy else ""

    def take(self, line: str, press: Press | None = None) -> None:
        """Run a line, after any that are still waiting. A press gives up a question."""
        if self.was_asked:
            self._hear_secret(line if _is_typed(press) else "")
            if _is_typed(press):
                return
        self.outbox.at_prompt = False
        if len(self._waiting) >= (MOST_WAITING if self.is_busy else MOST_SLOWED):
            self.show([Line(OVERFLOW.format(len(self._waiting)), Tone.REFUSAL)])
            return
        self._waiting.append((line, press))
        self._work()

    def secret(self, question: str) -> Deferred[str]:
        """Ask for the next line, which the client is asked not to show, and which is no command."""
        if self._waiting and _is_typed(self._waiting[0][1]):
            return succeed(self._waiting.popleft()[0])
        self._secret = question, Deferred()
        self.remember(was_asked=True)
        self.show([])
        return self._secret[1]

    def _hear_secret(self, line: str) -> None:
        """Take a password. It is no command even if the question went with the last Server."""
        asked, self._secret = self._secret, None
        self.remember(was_asked=False)
        if asked:
            asked[1].callback(line)
        else:
            self.show([Line(FORGOTTEN, Tone.REFUSAL)])

    def wait_for(self, result: Deferred[None]) -> None:
        """Run no more lines until a slow command, such as a login, has finished."""

        def go_on(_: None) -> None:
            self.is_busy = False
            self._finish()
            self._work()

        if not result.called or result.paused:
            self.is_busy = True
            result.addCallback(go_on)

    def _work(self, has_turn: bool = False) -> None:
        while self._waiting and not self.is_busy and self.connected:
            allowance = self._allowance if self.logged_in else cpu_share.strangers()
            if allowance.is_spent and not has_turn:
                cpu_share.lane().join(allowance, self._take_turn)
                return
            has_turn = False
            with allowance.charged():
                self._run_next()

    def _take_turn(self) -> None:
        self._work(has_turn=True)

    def _run_next(self) -> None:
        self.outbox.flush()
        self.update_session_counters()
        if self.puppet and self.puppet.combat:
            self.puppet.combat.hear_from(self.puppet)
        line, self.press = self._waiting.popleft()
        # An empty line is an answer to one of Evennia's menus, and otherwise does nothing.
        is_empty, self._own_prompt = not (line or self.press), ""
        line = self._meant(line)
        self.pressed = line if self.press else ""
        self._note_presence()
        if line or is_empty:
            cmdhandler(self, line, callertype="session", session=self)
        self._note_presence()
        if not self.is_busy:
            self._finish()

    def _note_presence(self) -> None:
        """Mark all as read: whoever types has read what came before. The page says for itself."""
        if self.puppet and not self.is_page:
            self.puppet.bookmark.move_to_the_end()

    @property
    def _is_chatting(self) -> bool:
        return bool(self.press and self.press.reply_target == CHAT)

    def _meant(self, line: str) -> str:
        """Return the command for a line. Aliases do not apply to buttons or to the editor."""
        if self.account and self._is_chatting:
            if isinstance(said := chat_tab.meant(self.account, line), str):
                return aliases.expand(self.account, said) if line[:1] == chat_tab.COMMAND else said
            self.reply(said)
            return ""
        if not self.account or self.press:
            return line
        meant = aliases.expand(self.account, line)
        return line if meant != line and self.puppet and self.puppet.db.editor else meant

    def _finish(self) -> None:
        if self.press:
            self.feed.post("Page.Done", self.press.address)
        self.pressed, self.press = "", None
        self.show([])
        self.outbox.answer()

    def show(self, view: View, scene_only: bool = False) -> None:
        """Queue a view. What a line of chat brings, but for talk, goes to the chat."""
        if self._is_chatting:
            if rest := [one for one in view if not (isinstance(one, Line) and one.voice)]:
                self.feed.post("Page.Answer", {"desk": CHAT, "blocks": self.outbox.as_json(rest)})
            view = [one for one in view if isinstance(one, Line) and one.voice]
        self.outbox.add(view, scene_only)

    def reply(self, view: View) -> None:
        """Send a command's answer to the place where the command was given."""
        self.answer(self.press, view)

    def answer(self, press: Press | None, view: View) -> None:
        """Send a view to the reply target of a press, or else show it."""
        if press and press.reply_target not in (STORY, CHAT):
            self.feed.post("Page.Answer", {**press.address, "blocks": self.outbox.as_json(view)})
        else:
            self.show(view)

    def refresh(self, scene_only: bool = False) -> None:
        """Have the client's panels brought up to date: all, or those that show the scene.

        A fighter may have a changed intent to hear of, though they have no panels.
        """
        if self.feed.is_on or (not scene_only and self.puppet and self.puppet.combat):
            self.outbox.wake(scene_only)

    def data_in(self, **kwargs: Any) -> None:
        transactions.run(super().data_in, **kwargs)
        outbox.queue().send()

    def data_out(self, **kwargs: Any) -> None:
        """Send what comes by Evennia's `msg`: marked-up text, a prompt, or data out of band."""
        for name, (args, named) in self.sessionhandler.clean_senddata(self, kwargs).items():
            raw = named.pop("options").get("raw", False)
            text = str(args[0]) if args else ""
            if name == "text":
                self.show(markup.to_view(text, raw))
            elif name == "prompt":
                self._own_prompt = " ".join(line.text for line in markup.to_view(text, raw))
                self.show([])
            else:
                self.outbox.add_out_of_band(name, args, named)

    def at_sync(self) -> None:
        """Take up the Portal's session. After a crash, it may name an Angel who is deleted."""
        self.puid: int | None
        if self.puid and not ObjectDB.objects.filter(pk=self.puid).exists():
            self.puid = None
        super().at_sync()

    def at_disconnect(self, reason: str | None = None) -> None:
        """Send the last output and let the session go. There is a reason if the game closed it."""
        self.outbox.flush(last=True)
        if self.puppet and self.is_page and not reason:
            self.puppet.expect_back()
        transactions.run(super().at_disconnect, reason)
        # Each refers back to it, and a slow command may yet answer through them.
        self.outbox.session = self.feed.session = cast("ServerSession", proxy(self))
        garbage.free_session(self)
