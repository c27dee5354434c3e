"""Timing another player's replies, on a real server, while the owner does something slow."""

import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from tests.support.live import Client, Server, owner_password

LONGEST_MS = 100
HEADINGS = ["Doing", "Takes", "Another player's median reply", "Their longest"]
# Seconds between one reply and the next line, which keeps within the limit on lines a second.
BREATH = 0.015


@dataclass(frozen=True)
class Holdup:
    """The times are of another player's replies, one after another, for as long as it took."""

    doing: str
    seconds: float
    median_ms: float
    longest_ms: float


@contextmanager
def new_game():
    """Its server, and a function that times each of the owner's lines until its reply."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        password = owner_password(server.must("start", "--port", server.port))
        try:
            owner, other = Client(server.port), server.angel("Ada")
            owner.ask(f"connect owner {password}")
            yield server, lambda steps: [_timed(k, owner, other, *one) for k, one in steps.items()]
        finally:
            server.must("stop")


def _timed(doing, owner, other, line, reply):
    began, waits = time.perf_counter(), []
    working = Thread(target=owner.ask, args=(line, reply))
    working.start()
    while working.is_alive() or not waits:
        # The client searches all that it has ever been sent, which would come to take time.
        other.received, other.position = b"", 0
        sent = time.perf_counter()
        other.ask("go")
        waits.append((time.perf_counter() - sent) * 1000)
        time.sleep(BREATH)
    assert owner.text[: owner.position].endswith(reply), owner.text[-2000:]
    return Holdup(doing, time.perf_counter() - began, median(waits), max(waits))


def rows(holdups):
    return [
        [one.doing, f"{one.seconds:.1f} s", f"{one.median_ms:.0f} ms", f"{one.longest_ms:.0f} ms"]
        for one in holdups
    ]
