"""A client that keeps all that it is sent, and plays on through whatever breaks."""

import json
import re
import time
from contextlib import suppress
from itertools import count, product
from string import ascii_lowercase

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect

from tests.support.live import PASSWORD, PATIENCE, eventually, say

BACK = "The game is back"
# Seconds between lines, which keeps within the limit on lines a second.
BREATH = 0.05


def names(stem):
    """A name has no digits."""
    return (stem + "".join(letters) for letters in product(ascii_lowercase, repeat=2))


class Player:
    """On a websocket, whose messages come whole. With no password, the account is a new one."""

    def __init__(self, server, name, password=None):
        self.server, self.name, self._password = server, name, password or PASSWORD
        self.blocks, self.prompt = [], ""
        self._socket, self._marks = None, count()
        if password:
            self.log_in()
        else:
            self._open(f"create {name} {PASSWORD}", "quickstart 1")

    def log_in(self):
        self._open(f"connect {self.name} {self._password}")

    def ask(self, line):
        """The blocks that came until the line was dealt with, or was lost with its Server."""
        time.sleep(BREATH)
        start = len(self.blocks)
        try:
            say(self._socket, line)
            self._await_mark()
        except ConnectionClosed:
            self.log_in()
        return self.blocks[start:]

    def says(self, line):
        return " ".join(block.get("text", str(block)) for block in self.ask(line))

    def must(self, line, pattern):
        reply = self.says(line)
        found = re.search(pattern, reply)
        assert found, f"{self.name}: `{line}` brought: {reply}"
        return found

    def catch_up(self):
        self.ask("")

    def times_told(self, words):
        return sum(words in block.get("text", "") for block in self.blocks)

    def close(self):
        if self._socket:
            self._socket.close()

    def _open(self, *lines):
        self.close()
        self._socket = eventually(self._connected)
        for line in lines:
            say(self._socket, line)
        self._await_mark(lobby=self.name == "owner" and not self.blocks)

    def _connected(self):
        with suppress(OSError, InvalidHandshake, ConnectionClosed):
            return connect(
                self.server.socket,
                subprotocols=["v1.evennia.com"],
                proxy=None,
                legacy=True,
                max_queue=None,
                ping_interval=None,
            )

    def _await_mark(self, lobby=False):
        """A word that is no command is quoted back, after all the lines before it have run."""
        deadline, mark = time.monotonic() + PATIENCE, None
        while True:
            if not mark:
                say(self._socket, mark := f"zz{next(self._marks)}z")
            kind, _, view = json.loads(self._socket.recv(deadline - time.monotonic()))
            blocks = view["blocks"] if kind == "view" else []
            self.blocks += blocks
            self.prompt = view.get("prompt", self.prompt)
            if ("First choose an Angel" if lobby else mark) in str(blocks):
                return
            if BACK in str(blocks):
                mark = None
