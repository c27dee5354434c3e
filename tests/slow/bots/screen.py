"""A player's screen and keyboard, on the game in this process and its simulated clock."""

import re
from dataclasses import dataclass

from world.runtime import clock

HOUR = 3600
# The seconds that a person takes to type a command and read what it brings.
PACE = 4.5
BEAT = 0.5


@dataclass(frozen=True, slots=True)
class Message:
    """What came at one moment, as the JSON blocks of any client, and the command it answers."""

    at: float
    command: str
    blocks: list


class Screen:
    """All that a bot may know of the game. Its clock starts at 0."""

    def __init__(self, game, name="Bot", number=1):
        self.player = game.angel(name, number, protocol="websocket")
        self._game, self._began = game, clock.now()
        self.messages, self.prompt = [], ""
        # The rows of any table that the last command brought, each by its columns' names.
        self.rows = []

    @property
    def now(self):
        return clock.now() - self._began

    @property
    def in_a_fight(self):
        return " | " in self.prompt

    def type(self, command, seconds=PACE):
        """Return all that comes in the time that a command takes, a paragraph to a line."""
        self.rows = []
        self.player.send(command)
        self._game.clock.advance(0)
        return self._read(command) + self.wait(seconds)

    def wait(self, seconds):
        told = ""
        for _ in range(round(seconds / BEAT)):
            self._game.clock.advance(BEAT)
            told += self._read("")
        return told

    def until(self, pattern, most):
        """Wait for a pattern, but no more than so many seconds."""
        told, end = "", self.now + most
        while self.now < end and not re.search(pattern, told):
            told += self.wait(BEAT)
        return told

    def transcript(self, last=None):
        return "".join(
            f"[{one.at:.0f}] > {one.command}\n" * bool(one.command) + _text(one.blocks)
            for one in self.messages[-last if last else 0 :]
        )

    def _read(self, command):
        told = ""
        for data in self._game.sent.pop(self.player.sessid, []):
            if view := data.get("view", (None, None))[1]:
                self.messages.append(Message(self.now, command, view["blocks"]))
                self.prompt = view.get("prompt", self.prompt)
                for table in (one for one in view["blocks"] if one.get("head")):
                    self.rows += [
                        dict(zip(table["head"], row, strict=True)) for row in table["rows"]
                    ]
                told += _text(view["blocks"])
        assert "went wrong on our side" not in told, self.transcript(20)
        return told


def _text(blocks):
    lines = ([one["text"]] if "text" in one else map("  ".join, one["rows"]) for one in blocks)
    return "".join(f"{line}\n" for some in lines for line in some)
