"""The backups that nobody asks for: on a schedule, and before a migration."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from click import ClickException, echo

from server import databases
from server.backups.folder import BackupFolder, Reason
from server.hosting.deployment import GAME_DIR, Deployment

HOURS, KEEP = "STREET_ANGELS_BACKUP_HOURS", "STREET_ANGELS_BACKUP_KEEP"
MOST_HOURS = 24 * 366
RETRY = timedelta(minutes=10)

_now = partial(datetime.now, UTC)


@dataclass(frozen=True, slots=True)
class Policy:
    """How often a backup is taken, and how many are kept."""

    # Of no length, if there is no schedule.
    period: timedelta
    keep: int

    @classmethod
    def from_environment(cls) -> "Policy":
        """Return the Policy that the environment sets. A bad value raises."""
        hours, keep = os.environ.get(HOURS) or "24", os.environ.get(KEEP) or "7"
        if not (hours.replace(".", "", 1).isdecimal() and float(hours) <= MOST_HOURS):
            raise ClickException(
                f"{HOURS} must be a number of hours up to {MOST_HOURS}, or 0 for no schedule. "
                f"It is '{hours}'."
            )
        if not (keep.isdecimal() and int(keep)):
            raise ClickException(f"{KEEP} must be a whole number, 1 or more. It is '{keep}'.")
        return cls(timedelta(hours=float(hours)), int(keep))


class Schedule:
    """The supervisor's timer for backups, which it takes in a child process.

    It counts from the last scheduled backup, so restarts put none off.
    """

    def __init__(self, deployment: Deployment, now: Callable[[], datetime] = _now) -> None:
        self._deployment, self._now = deployment, now
        self._period = Policy.from_environment().period
        past = [
            x for x in BackupFolder(deployment.data).made_for([Reason.SCHEDULE]) if x.made <= now()
        ]
        self._due = past[-1].made + self._period if past else now()
        self.child: subprocess.Popen[bytes] | None = None

    def tick(self) -> None:
        """Reap a backup that has ended, or start one that is due."""
        if self.child:
            status = self.child.poll()
            if status:
                self._due = min(self._due, self._now() + RETRY)
            if status is not None:
                self.child = None
        elif self._period and self._now() >= self._due:
            self._due = self._now() + self._period
            self.child = subprocess.Popen(
                [sys.executable, "-c", f"from {__name__} import scheduled; scheduled()"],
                stdin=subprocess.DEVNULL,
                start_new_session=True,
                cwd=GAME_DIR,
                env=os.environ | self._deployment.environment(),
            )

    def stop(self) -> None:
        """End any backup that is being taken, and wait for it."""
        if self.child:
            self.child.terminate()
            self.child.wait()


def take(deployment: Deployment, reason: Reason) -> Path:
    """Take a backup and return its path. Old ones are pruned only once there is a new one."""
    backup_folder, keep = BackupFolder(deployment.data), Policy.from_environment().keep
    file = backup_folder.add(reason, databases.chosen(deployment))
    try:
        backup_folder.prune(keep, _now())
    except OSError as error:
        raise ClickException(
            f"Cannot delete the old backup {error.filename}: {error.strerror}. Delete it yourself."
        ) from error
    return file


def scheduled() -> None:
    """Take a scheduled backup, as the Schedule's child. A failure is printed and recorded."""
    # Leave by way of the `with` blocks, which clear away a backup that is half made.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    os.nice(10)
    deployment = Deployment.from_environment()
    failure = BackupFolder(deployment.data).failure
    try:
        take(deployment, Reason.SCHEDULE)
    except ClickException as error:
        echo(f"{_now():%Y-%m-%d %H:%M} UTC: a scheduled backup failed. {error.message}", err=True)
        failure.write_text(error.message)
        sys.exit(1)
    failure.unlink(missing_ok=True)
