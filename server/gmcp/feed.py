"""Which messages one client wants, and which of them it has not had."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from evennia.utils import logger
from pydantic_core import to_json

from game.text import colour
from game.text.views import Line, View
from server.gmcp import fights, page, standard
from server.gmcp.panels import Panel

PANELS = (*standard.PANELS, *fights.PANELS, *page.PANELS)
CHEAP_PANELS = tuple(one for one in PANELS if not one.stamp)
# What a telnet client gets for turning GMCP on, until it says for itself.
USUAL = ("char", "room", "comm.channel")
PAGE, CHANNEL_TEXT = "Page", "Comm.Channel.Text"
MOST_MODULES, LONGEST_MODULE = 100, 60

# A name, and data as JSON.
type Message = tuple[str, str]


class Feed:
    def __init__(self, session: Any) -> None:
        self.session = session
        # Whom the moves are rated against, if the client has said.
        self.target = ""
        self._posted: list[Message] = []
        self._sent: dict[str, str] = {}
        self._stamps: dict[str, object] = {}

    @property
    def is_on(self) -> bool:
        if self.session.protocol_key == "websocket":
            return self.session.supports is not None
        return bool(self.session.protocol_flags.get("GMCP"))

    @property
    def modules(self) -> list[str]:
        if self.session.supports is None:
            return [*USUAL] * self.is_on
        return list(self.session.supports)

    def wants(self, name: str) -> bool:
        return name in _wanted(tuple(self.modules))

    def support(self, modules: Iterable[str]) -> None:
        """From now on these. Whatever is new among them is sent at once."""
        kept = [one for one in dict.fromkeys(modules) if len(one) <= LONGEST_MODULE]
        self.session.remember(supports=kept[:MOST_MODULES])
        for name in (one.name for one in PANELS if not self.wants(one.name)):
            self._sent.pop(name, None)
            self._stamps.pop(name, None)
        self.session.refresh()

    def post(self, name: str, data: Any = None) -> None:
        self._posted.append((name, "" if data is None else json.dumps(data)))
        self.session.outbox.wake()

    def news(self, view: View, panels: Iterable[Panel]) -> list[Message]:
        posted, self._posted = self._posted, []
        if not self.is_on:
            return posted
        wanted = _wanted(tuple(self.modules))
        changes = [news for one in panels if one.name in wanted for news in self._change(one)]
        return [*posted, *(_talk(view) if CHANNEL_TEXT in wanted else ()), *changes]

    def _change(self, panel: Panel) -> list[Message]:
        """A fault in one panel must not keep the player from the story."""
        name = panel.name
        try:
            if panel.stamp:
                stamp = panel.stamp(self.session)
                if name in self._stamps and self._stamps[name] == stamp:
                    return []
                self._stamps[name] = stamp
            data = panel.draw(self.session)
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
