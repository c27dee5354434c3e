"""One session's GMCP output: which messages its client wants, and which it has not had."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from evennia.utils import logger
from pydantic_core import to_json

from game.text import colour
from game.text.views import Line, View
from server.gmcp import cases, fights, page, standard, turf
from server.gmcp.panels import Panel

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

PANELS = (*standard.PANELS, *fights.PANELS, *cases.PANELS, *turf.PANELS, *page.PANELS)
CHEAP_PANELS = tuple(one for one in PANELS if not one.can_wait)
SCENE_PANELS = tuple(one for one in PANELS if one.shows_scene)
# What a telnet client gets for turning GMCP on, until it says for itself.
USUAL = ("char", "room", "comm.channel")
PAGE, CHANNEL_TEXT = "Page", "Comm.Channel.Text"
MOST_MODULES, LONGEST_MODULE = 100, 60

# A name, and data as JSON.
type Message = tuple[str, str]


class Feed:
    """Remembers what a session was last sent, so that only changes go out."""

    def __init__(self, session: ServerSession) -> None:
        self.session = session
        # Whom the moves are rated against, if the client has said.
        self.target = ""
        self._posted: list[Message] = []
        self._sent: dict[str, str] = {}
        # What was last read for each panel.
        self._inputs: dict[str, object] = {}

    @property
    def is_on(self) -> bool:
        """Whether the client has asked for GMCP at all."""
        if self.session.protocol_key == "websocket":
            return self.session.supports is not None
        return bool(self.session.protocol_flags.get("GMCP"))

    @property
    def modules(self) -> list[str]:
        """The packages that the client supports, in lower case."""
        if self.session.supports is None:
            return [*USUAL] * self.is_on
        return list(self.session.supports)

    def wants(self, name: str) -> bool:
        return name in _wanted(tuple(self.modules))

    def support(self, modules: Iterable[str]) -> None:
        """Replace the supported packages. Whatever is new among them is sent at once."""
        kept = [one for one in dict.fromkeys(modules) if len(one) <= LONGEST_MODULE]
        self.session.remember(supports=kept[:MOST_MODULES])
        for name in (one.name for one in PANELS if not self.wants(one.name)):
            self._sent.pop(name, None)
            self._inputs.pop(name, None)
        self.session.refresh()

    def post(self, name: str, data: object = None) -> None:
        """Queue a message that is no panel, such as an answer, for the next output."""
        self._posted.append((name, "" if data is None else json.dumps(data)))
        self.session.outbox.wake(scene_only=True)

    def news(self, view: View, panels: Iterable[Panel]) -> list[Message]:
        """Return what to send with a view: posted messages, its talk and changed panels."""
        posted, self._posted = self._posted, []
        if not self.is_on:
            return posted
        wanted = _wanted(tuple(self.modules))
        changes = [news for one in panels if one.name in wanted for news in self._change(one)]
        return [*posted, *(_talk(view) if CHANNEL_TEXT in wanted else ()), *changes]

    def _change(self, panel: Panel) -> list[Message]:
        """Return the panel's message if it has changed. A fault is logged, and spoils no other."""
        name = panel.name
        try:
            data = panel.read(self.session)
            if self._inputs.get(name) == data:
                return []
            self._inputs[name] = data
            if panel.draw and data is not None:
                data = panel.draw(data)
        except Exception:
            logger.log_trace(f"{name} could not be drawn.")
            return []
        if data is None:
            return [(name, "{}")] if self._sent.pop(name, None) and panel.clears else []
        text, before = to_json(data, ensure_ascii=True).decode(), self._sent.get(name)
        self._sent[name] = text
        return [(name, text)] * (text != before)


@lru_cache(maxsize=64)
def _wanted(modules: tuple[str, ...]) -> set[str]:
    stems = tuple(f"{module}." for module in modules)
    names = (PAGE, CHANNEL_TEXT, *(one.name for one in PANELS))
    return {name for name in names if f"{name.lower()}.".startswith(stems)}


def _talk(view: View) -> Iterator[Message]:
    for line in view:
        if isinstance(line, Line) and (voice := line.voice):
            said = {
                "channel": voice.channel,
                "talker": voice.talker,
                "text": colour.plain(line.text),
            }
            yield CHANNEL_TEXT, json.dumps(said)
