"""Typing and its slips, in the real `telnet` on a terminal."""

import os
import pty
import shutil
import signal
import time
from select import select

import pytest

from tests.support.live import PATIENCE, Client

TELNET = shutil.which("telnet")
pytestmark = pytest.mark.skipif(
    not (TELNET or os.environ.get("REQUIRE_TELNET")), reason="install telnet to test typing in it"
)


@pytest.fixture
def press(server):
    """Presses keys, and returns the screen up to what is then wanted."""
    ours, its = pty.openpty()
    # Opened in a session of its own, it is the terminal that turns Ctrl-Z into a signal.
    opening = [(os.POSIX_SPAWN_OPEN, number, os.ttyname(its), os.O_RDWR, 0) for number in range(3)]
    command = [TELNET, "127.0.0.1", str(server.port)]
    telnet = os.posix_spawn(TELNET, command, {"TERM": "xterm"}, file_actions=opening, setsid=True)

    def press(keys, wanted, again=False):
        os.write(ours, keys.encode())
        screen, deadline = b"", time.monotonic() + PATIENCE
        while wanted.encode() not in screen:
            assert b"closed" not in screen and time.monotonic() < deadline, screen
            if select([ours], [], [], 1)[0]:
                screen += os.read(ours, 1)
            elif again:
                os.write(ours, keys.encode())
        return screen.decode(errors="ignore")

    yield press
    os.kill(telnet, signal.SIGKILL)
    os.waitpid(telnet, 0)
    os.close(ours)
    os.close(its)


def test_slips_are_put_right_and_no_key_hangs_up(server, press):
    press("", "Back again?")
    press("create Slippy\r", "Choose a password")
    unseen = press("Tall-Cranx\be-2028\r", "The same again")
    unseen += press("Tall-Crane-2028\r", "Welcome, Slippy")
    assert "Tall" not in unseen
    press("\x1b[Aquickstart 1\r", "first lesson")
    # After Ctrl-Z it throws away what is typed or heard, until the game has answered.
    press("\x1a", "")
    press("say é龍\bh\r", 'You say, "éh"', again=True)
    Client(server.port).ask("connect Slippy Tall-Crane-2028", "Welcome back")
