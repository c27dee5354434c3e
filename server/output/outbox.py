"""What goes to the clients. All that one transaction shows to a session is sent as one message."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from evennia.utils import logger

from game.text import colour
from game.text.reading_styles import Style
from game.text.views import Block, Line, View
from server.gmcp.feed import CHEAP_PANELS, PANELS, SCENE_PANELS
from server.gmcp.panels import Panel
from server.output import json_blocks, screen_reader
from world.internals import amp
from world.runtime import clock, transactions
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

# So that a word to a thousand players keeps no reply waiting.
MOST_AT_ONCE = 20
# Once a turn of the reactor has taken this long, words go first. A page's costly panels follow, one
# page's in each turn, and no later than the second figure.
HASTE_SECONDS, PANEL_SECONDS = 0.008, 1


class OutputQueue:
    """The outboxes that have something to send. They go after each line, or in the next turn."""

    def __init__(self) -> None:
        self.waiting = OrderedDict["Outbox", None]()
        # Those whose panels have been put off, and until when at the latest.
        self._behind: dict[Outbox, float] = {}
        self._is_due, self._began = False, 0.0

    def expect(self, outbox: Outbox, first: bool = False) -> None:
        """Queue an outbox that has something to send."""
        self.waiting[outbox] = None
        if first:
            self.waiting.move_to_end(outbox, last=False)
        if not self._is_due:
            self._call()

    def _call(self) -> None:
        if self.waiting or self._behind:
            self._is_due, self._began = True, clock.now()
            clock.source.callLater(0, self._collect)

    def _collect(self) -> None:
        self.send()
        if self._behind:
            self._catch_up()
        self._is_due = False
        self._call()

    def _catch_up(self) -> None:
        """Send the panels that were put off: one page's, and any that can wait no longer."""
        messages: amp.Messages = {}
        for number, (outbox, due) in enumerate(list(islice(self._behind.items(), MOST_AT_ONCE))):
            if not number or due <= clock.now():
                messages |= self.pack(outbox)
        _deliver(messages)

    def pack(self, outbox: Outbox, in_haste: bool = False, last: bool = False) -> amp.Messages:
        """Take an outbox off the queue, and return its output. Note any panels that are put off."""
        self.waiting.pop(outbox, None)
        messages = outbox.packed(in_haste, last)
        if outbox.stale:
            self._behind.setdefault(outbox, clock.now() + PANEL_SECONDS)
        else:
            self._behind.pop(outbox, None)
        return messages

    def send(self) -> None:
        """Send what is waiting. It may leave at once, so call this only between transactions."""
        messages: amp.Messages = {}
        for outbox in list(islice(self.waiting, MOST_AT_ONCE)):
            messages |= self.pack(outbox, clock.now() - self._began > HASTE_SECONDS)
        _deliver(messages)


queue = Store(OutputQueue)


def _deliver(messages: amp.Messages) -> None:
    """Send output to the Portal as soon as all that it may tell of is on the disk."""
    if messages:
        transactions.manager.when_safe(partial(_write, messages))


def _write(messages: amp.Messages) -> None:
    amp.deliver(messages)
    amp.flush()


def is_talk(block: Block) -> bool:
    return isinstance(block, Line) and block.voice is not None


class Outbox:
    """One session's unsent output."""

    def __init__(self, session: ServerSession) -> None:
        self.session = session
        # The terminal's cursor is after a prompt, and not at the start of a line.
        self.at_prompt = False
        self.is_open = True
        self._view: list[Block] | None = None
        self._out_of_band: list[tuple[str, list[Any], dict[str, Any]]] = []
        self._last_prompt = ""
        # The panels that may no longer be true.
        self.stale: Sequence[Panel] = ()

    def add(self, view: View, scene_only: bool = False) -> None:
        """Queue a view. Even an empty one brings a prompt. `scene_only` is as for `wake`."""
        if self._view is not None and self.stale is PANELS:
            # It is in the queue already, with every panel to be checked.
            self._view += view
            return
        self._view = [*(self._view or ()), *view]
        if view and all(map(is_talk, view)):
            # Talk changes nothing that a panel shows.
            queue().expect(self)
        else:
            self.wake(scene_only)

    def add_out_of_band(self, name: str, args: list[Any], kwargs: dict[str, Any]) -> None:
        """Queue one of Evennia's output commands, which each protocol encodes in its own way."""
        self._out_of_band.append((name, args, kwargs))
        queue().expect(self)

    def wake(self, scene_only: bool = False) -> None:
        """Have the panels checked when output is next sent: all, or those that show the scene."""
        self.stale = (self.stale or SCENE_PANELS) if scene_only else PANELS
        queue().expect(self)

    def answer(self) -> None:
        """Go to the front of the queue, since this player has asked for something."""
        queue().expect(self, first=True)

    def flush(self, last: bool = False) -> None:
        """Send whatever is waiting, at once. After the `last` there is no prompt, and no more."""
        if self in queue().waiting:
            messages = queue().pack(self, last=last)
            transactions.manager.when_safe(partial(amp.deliver, messages))
        if last:
            # The Portal is about to be told to hang up.
            transactions.manager.make_safe()
        self.is_open = self.is_open and not last

    def as_json(self, view: View) -> list[json_blocks.Json]:
        """Return a view as the JSON blocks that this session's client is sent."""
        view = screen_reader.aloud(view) if self.session.style is Style.SCREENREADER else view
        return json_blocks.for_page(view) if self.session.is_page else json_blocks.as_json(view)

    def packed(self, in_haste: bool, last: bool) -> amp.Messages:
        """Empty the outbox into a message. A fault is logged, so that others still get theirs."""
        panels = () if last else self.stale
        view, self._view, self.stale = self._view, None, ()
        try:
            if not (self.is_open and self.session.connected):
                return {}
            if panels and in_haste and self.session.is_page:
                panels, self.stale = CHEAP_PANELS, panels
            return self._message(view, panels, last)
        except Exception:
            logger.log_trace(f"What {self.session} was to be shown could not be drawn.")
            return {}

    def _message(self, view: View | None, panels: Sequence[Panel], last: bool) -> amp.Messages:
        session = self.session
        if not last and session.puppet and (briefing := session.puppet.briefing.news(view or ())):
            view = [*(view or ()), *briefing]
        news = session.feed.news(view or [], panels)
        message: dict[str, Any] = {"gmcp": (news, {})} if news else {}
        if self._out_of_band:
            message["out_of_band"], self._out_of_band = (self._out_of_band, {}), []
        if view is not None:
            prompt = "" if last else session.prompt()
            draw = self._for_socket if session.protocol_key == "websocket" else self._for_terminal
            message |= draw(view, prompt) if view or prompt else {}
        return {session.sessid: message} if message else {}

    def _for_socket(self, view: View, prompt: str) -> dict[str, Any]:
        status = {"prompt": colour.plain(prompt)} if prompt else {}
        secret = {"secret": True} if self.session.is_hiding else {}
        return {"view": ((), {"blocks": self.as_json(view), **status, **secret})}

    def _for_terminal(self, view: View, prompt: str) -> dict[str, Any]:
        terminal, hidden = self.session.terminal, self.session.is_hiding
        shown = prompt
        if terminal.screen_reader and prompt:
            # It is read out each time that it comes, so it comes only when it has news.
            is_news = hidden or not view or prompt != self._last_prompt
            shown, self._last_prompt = screen_reader.prompt(colour.plain(prompt)) * is_news, prompt
        # Whatever comes unasked must first get off the line that the prompt is on.
        text = "\n" * self.at_prompt + terminal.draw(view)
        text += terminal.prompt(shown, after=view) if shown else ""
        self.at_prompt = bool(shown)
        ready = bool(prompt) or not self.session.is_busy
        return {"drawn": ((text,), {"ready": ready, "hidden": hidden})}
