"""A connection as the Server sees it: lines in, one at a time, and views out."""

from collections import deque
from typing import Any

from evennia.commands.cmdhandler import cmdhandler
from evennia.server.serversession import ServerSession as EvenniaSession
from evennia.utils.ansi import strip_ansi
from twisted.internet.defer import Deferred

from game.views import Block, Line, Tone, View
from server import render
from world import clock, guide

MOST_WAITING = 50
OVERFLOW = f"There are {MOST_WAITING} lines waiting already, so that one was ignored."


class ServerSession(EvenniaSession):
    def __init__(self) -> None:
        super().__init__()
        self._waiting = deque[str]()
        self._busy = False
        self._outbox: list[Block] | None = None
        self._flusher = clock.Timer()
        self._at_prompt = False

    @property
    def connected(self) -> bool:
        # Not `==`: to Evennia, two sessions from one address are equal.
        return self.sessionhandler.get(self.sessid) is self

    def greet(self) -> None:
        if not (self.logged_in or self._busy):
            self.show(guide.WELCOME)

    def take(self, line: str) -> None:
        """Run a line, after any that are still waiting."""
        self._at_prompt = False
        if len(self._waiting) >= MOST_WAITING:
            self.show([Line(OVERFLOW, Tone.REFUSAL)])
            return
        self._waiting.append(line)
        self._work()

    def wait_for(self, result: Deferred[None]) -> None:
        """Run no more lines until a slow command, such as a login, has finished."""

        def go_on(_: None) -> None:
            self._busy = False
            self._work()

        if not result.called or result.paused:
            self._busy = True
            result.addCallback(go_on)

    def _work(self) -> None:
        while self._waiting and not self._busy and self.connected:
            self._flush()
            self.update_session_counters()
            if self.puppet and self.puppet.combat:
                self.puppet.combat.hear_from(self.puppet)
            if line := self._waiting.popleft():
                cmdhandler(self, line, callertype="session", session=self)
            if not self._busy:
                self.show([])

    def show(self, view: View) -> None:
        """All that is shown in one turn of the reactor goes out as one message, with a prompt."""
        if self._outbox is None:
            self._outbox = []
            self._flusher.set(clock.now(), self._flush)
        self._outbox += view

    def data_out(self, text: Any = None, **kwargs: Any) -> None:
        """What Evennia itself sends with `msg` is shown like the rest, without its markup."""
        if text:
            marked_up = str(text[0] if isinstance(text, tuple) else text)
            self.show([Line(line) for line in strip_ansi(marked_up).strip("\n").split("\n")])

    def at_disconnect(self, reason: str | None = None) -> None:
        self._flush(prompting=False)
        super().at_disconnect(reason)

    def _flush(self, prompting: bool = True) -> None:
        view, self._outbox = self._outbox, None
        self._flusher.cancel()
        if view is None or not self.connected:
            return
        who = self.puppet or self.account
        prompt = who.prompt() if who and prompting and not self._busy else ""
        if not (view or prompt):
            return
        if self.protocol_key == "websocket":
            status = {"prompt": prompt} if prompt else {}
            super().data_out(view=((), {"blocks": render.as_json(view), **status}))
            return
        terminal = render.Terminal.of(self.protocol_flags)
        # Whatever comes unasked must first get off the line that the prompt is on.
        text = "\n" * self._at_prompt + terminal.draw(view)
        self._at_prompt = bool(prompt)
        super().data_out(drawn=text + (terminal.prompt(prompt, after=view) if prompt else ""))
