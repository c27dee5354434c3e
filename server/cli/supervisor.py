"""Running the Portal and the Server, and starting either again when it ends unasked."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

from click import ClickException, echo

from server.backups.automatic import Schedule
from server.hosting import outage
from server.hosting.deployment import GAME_DIR, PORTAL, SERVER, SUPERVISED, Deployment

TICK = 0.05
STOP_SECONDS = 30
# Before starting again a process that ended without ever being ready.
RETRY_SECONDS = 3

SCRIPTS = {PORTAL: "server/portal/portal.py", SERVER: "server/server.py"}
# What PostgreSQL puts on lines of their own, after the cause.
AFTERWORD = re.compile(r"(LINE \d+|DETAIL|HINT|CONTEXT): | \^$|Is the server running")


def manage(deployment: Deployment, *arguments: str, failing: str = "") -> None:
    """Run one of Django's management commands, letting its output through."""
    command = [sys.executable, "-m", "django", *arguments]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, **_setting(deployment))
    if done.returncode:
        raise ClickException(failing + _cause(done.stderr).removeprefix("CommandError: "))


def last_words(deployment: Deployment, role: str) -> str:
    """Return the last line of a process's log, and where to find the rest."""
    log = deployment.logs / f"{role}.log"
    return f"{_cause(log.read_text(errors='replace') if log.exists() else '')} (See {log}.)"


def _cause(output: str) -> str:
    lines = [line for line in output.strip().splitlines() if not AFTERWORD.search(line)]
    return lines[-1].strip() if lines else "It said nothing."


class Supervisor:
    """The parent of the Portal and the Server, which also takes the scheduled backups."""

    def __init__(self, deployment: Deployment) -> None:
        self.deployment = deployment
        self.stopping = False
        self.backups = Schedule(deployment)
        self.children: dict[str, subprocess.Popen[bytes]] = {}

    def run(self, on_ready: Callable[[], None]) -> None:
        """Run the game until it is told to stop, by a signal or from inside."""
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: setattr(self, "stopping", True))
        try:
            self._spawn(PORTAL, SERVER)
            self._await_ready()
            if not self.stopping:
                on_ready()
            self._watch()
        finally:
            self._stop()

    def _await_ready(self) -> None:
        while not (self.stopping or self.deployment.holder(SERVER)):
            for role, child in self.children.items():
                if child.poll() is not None:
                    cause = last_words(self.deployment, role)
                    raise ClickException(f"The {role.title()} could not start: {cause}")
            time.sleep(TICK)

    def _watch(self) -> None:
        not_before, fallen = 0.0, False
        while self._is_wanted():
            ended = any(child.poll() is not None for child in self.children.values())
            if ended and time.monotonic() > not_before:
                # A Server cannot take up with a new Portal, so it goes with the old one.
                self._end(SERVER, patience=0)
                if any(child.returncode for child in self.children.values()):
                    fallen = True
                    outage.wait_for_database(self.deployment, self._is_wanted, self._report_outage)
                if self._is_wanted():
                    self._spawn(
                        *(role for role in SCRIPTS if self.children[role].poll() is not None)
                    )
                not_before = time.monotonic() + RETRY_SECONDS
            elif fallen and not ended and self.deployment.holder(SERVER):
                _say("The game went down, and has been started again. The logs may say why.")
                fallen = False
            self.backups.tick()
            time.sleep(TICK)

    def _is_wanted(self) -> bool:
        return not self.stopping and self.children[PORTAL].poll() != 0

    def _report_outage(self, news: str) -> None:
        """Tell the owner, and the players too: a Server that crashed has not told them."""
        outage.tell_portal(self.deployment)
        _say(news)

    def _stop(self) -> None:
        """Stop the Portal, which stops the Server. One still starting has nothing to save."""
        self.backups.stop()
        if PORTAL in self.children:
            self.children[PORTAL].terminate()
        self._end(PORTAL, STOP_SECONDS)
        self._end(SERVER, STOP_SECONDS if self.deployment.holder(SERVER) else 0)

    def _end(self, role: str, patience: float) -> None:
        if child := self.children.get(role):
            try:
                child.wait(patience)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()

    def _spawn(self, *roles: str) -> None:
        for role in roles:
            command = [
                *(sys.executable, "-c", "from twisted.scripts.twistd import run; run()", "-n"),
                f"--python={files('evennia') / SCRIPTS[role]}",
                f"--logger=evennia.utils.logger.Get{role.title()}LogObserver",
                "--pidfile=",
            ]
            with (self.deployment.logs / f"{role}.log").open("a") as log:
                # In a session of its own, so that Ctrl-C reaches only the supervisor.
                self.children[role] = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                    **_setting(self.deployment),
                )


def _say(news: str) -> None:
    """Print news for the owner, if it can be: the output may be on the disk that is full."""
    with suppress(OSError):
        echo(f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC: {news}")


def _setting(deployment: Deployment) -> dict[str, Any]:
    """Return a child's working directory, by which Evennia finds the game, and its variables."""
    ours = {"DJANGO_SETTINGS_MODULE": "server.conf.settings", SUPERVISED: "1"}
    return {"cwd": GAME_DIR, "env": os.environ | deployment.environment() | ours}
