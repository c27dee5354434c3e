"""What goes to the clients. All that one deed shows to a session is sent as one message."""

from collections import OrderedDict
from itertools import islice
from typing import Any

from evennia.utils import logger

from game.styles import Style
from game.views import Block, Line, View
from server import aloud, blocks
from server.conf import link
from world import clock

# So that a word to a thousand players keeps no reply waiting.
MOST_AT_ONCE = 20


class Post:
    """The outboxes that have something to send. They go after each line, or in the next turn."""

    def __init__(self) -> None:
        self.waiting = OrderedDict["Outbox", None]()
        self._is_due = False

    def expect(self, outbox: "Outbox", first: bool = False) -> None:
        self.waiting[outbox] = None
        if first:
            self.waiting.move_to_end(outbox, last=False)
        self._call()

    def _call(self) -> None:
        if self.waiting and not self._is_due:
            self._is_due = True
            clock.source.callLater(0, self._collect)

    def _collect(self) -> None:
        self._is_due = False
        self.send()
        self._call()

    def send(self) -> None:
        """Only between deeds, since what it sends leaves at once and so must have been saved."""
        parcels: link.Parcels = {}
        for outbox in list(islice(self.waiting, MOST_AT_ONCE)):
            del self.waiting[outbox]
            parcels |= outbox.packed()
        if parcels:
            link.deliver(parcels)
            link.hurry()


post = Post()


class Outbox:
    def __init__(self, session: Any) -> None:
        self.session = session
        # The terminal's cursor is after a prompt, and not at the start of a line.
        self.at_prompt = False
        self.is_open = True
        self._view: list[Block] | None = None
        self._last_prompt, self._is_stale = "", False

    def add(self, view: View) -> None:
        """Even an empty view brings a prompt."""
        self._view = [*(self._view or ()), *view]
        if view and all(isinstance(one, Line) and one.voice for one in view):
            # Talk changes nothing that a panel shows.
            post.expect(self)
        else:
            self.wake()

    def wake(self) -> None:
        self._is_stale = True
        post.expect(self)

    def answer(self) -> None:
        """They have asked for something, so they go ahead of those who have not."""
        post.expect(self, first=True)

    def flush(self, last: bool = False) -> None:
        """Whatever is waiting, at once. After the `last` there is no prompt, and no more."""
        if self in post.waiting:
            del post.waiting[self]
            link.deliver(self.packed(last))
        self.is_open = self.is_open and not last

    def as_json(self, view: View) -> list[blocks.Json]:
        view = aloud.aloud(view) if self.session.style is Style.SCREENREADER else view
        return blocks.for_page(view) if self.session.is_page else blocks.as_json(view)

    def packed(self, last: bool = False) -> link.Parcels:
        """A fault in one player's output must not keep the others from theirs."""
        view, self._view = self._view, None
        try:
            return self._parcel(view, last) if self.is_open and self.session.connected else {}
        except Exception:
            logger.log_trace(f"What {self.session} was to be shown could not be drawn.")
            return {}

    def _parcel(self, view: View | None, last: bool) -> link.Parcels:
        session = self.session
        news = session.feed.news(view or [], with_panels=self._is_stale and not last)
        self._is_stale = False
        message: dict[str, Any] = {"gmcp": (news, {})} if news else {}
        if view is not None:
            prompt = "" if last else session.prompt()
            draw = self._for_socket if session.protocol_key == "websocket" else self._for_terminal
            message |= draw(view, prompt) if view or prompt else {}
        return {session.sessid: message} if message else {}

    def _for_socket(self, view: View, prompt: str) -> dict[str, Any]:
        status = {"prompt": prompt} if prompt else {}
        secret = {"secret": True} if self.session.is_hiding else {}
        return {"view": ((), {"blocks": self.as_json(view), **status, **secret})}

    def _for_terminal(self, view: View, prompt: str) -> dict[str, Any]:
        terminal, hidden = self.session.terminal, self.session.is_hiding
        shown = prompt
        if terminal.screen_reader and prompt:
            # It is read out each time that it comes, so it comes only when it has news.
            is_news = hidden or not view or prompt != self._last_prompt
            shown, self._last_prompt = aloud.prompt(prompt) * is_news, prompt
        # Whatever comes unasked must first get off the line that the prompt is on.
        text = "\n" * self.at_prompt + terminal.draw(view)
        text += terminal.prompt(shown, after=view) if shown else ""
        self.at_prompt = bool(shown)
        ready = bool(prompt) or not self.session.is_busy
        return {"drawn": ((text,), {"ready": ready, "hidden": hidden})}
