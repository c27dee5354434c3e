"""The data folder's `backups/`. A file's name says why it was made, and when."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from click import ClickException

from server.backups import archive
from server.databases.base import Database

STAMP = "%Y%m%d-%H%M%S-%f"
# However many there are. A migration that fails at every start makes one each time, and the
# first of them is the one that matters.
MIGRATIONS_STAY = timedelta(days=7)
ABANDONED_AFTER = timedelta(days=1)


class Reason(StrEnum):
    """Why a backup was made. Its file's name begins with this."""

    ASKED = "manual"
    SCHEDULE = "scheduled"
    MIGRATION = "before-migration"
    RESTORE = "before-restore"


@dataclass(frozen=True, slots=True, order=True)
class Backup:
    made: datetime
    file: Path


def stamp(time: datetime) -> str:
    """Return a time for a file's name, to the millisecond so that no two are alike."""
    return time.strftime(STAMP)[:-3]


class BackupFolder:
    """The backups in a data folder."""

    def __init__(self, data: Path) -> None:
        self.data, self.folder = data, data / "backups"
        # Holds the cause, for as long as the latest scheduled backup is one that failed.
        self.failure = data / "logs" / "backup-failure.txt"

    def add(self, reason: Reason, database: Database) -> Path:
        """Write a new backup, and return its path."""
        try:
            self.folder.mkdir(0o700, exist_ok=True)
        except OSError as error:
            raise ClickException(
                f"Cannot make the folder {self.folder}: {error.strerror}. Move whatever is in "
                "its way, or let the game's user write there."
            ) from error
        file = self.folder / f"{reason}-{stamp(datetime.now(UTC))}.zip"
        archive.write(file, self.data, database)
        return file

    def made_for(self, reasons: Iterable[Reason]) -> list[Backup]:
        """Return the backups made for these reasons, oldest first.

        A file of any other name is not ours to count or delete.
        """
        name = re.compile(rf"(?:{'|'.join(reasons)})-(\d{{8}}-\d{{6}}-\d{{3}})\.zip")
        return sorted(
            Backup(datetime.strptime(found[1], STAMP).replace(tzinfo=UTC), file)
            for file in self.folder.glob("*.zip")
            if (found := name.fullmatch(file.name))
        )

    def prune(self, keep: int, now: datetime) -> None:
        """Delete the automatic backups past `keep` of each kind, and what a killed backup left."""
        stays = {Reason.SCHEDULE: timedelta(), Reason.MIGRATION: MIGRATIONS_STAY}
        for reason, least in stays.items():
            # Any from a clock that was set ahead must not count as the newest.
            past = [one for one in self.made_for([reason]) if one.made <= now]
            for backup in past[:-keep]:
                if now - backup.made >= least:
                    backup.file.unlink(missing_ok=True)
        for folder in self.folder.glob(f"{archive.UNFINISHED}*"):
            if folder.stat().st_mtime < (now - ABANDONED_AFTER).timestamp():
                shutil.rmtree(folder)

    def summary(self) -> str:
        """Say when the last backup was made, and whether the latest scheduled one failed."""
        backups = self.made_for(Reason)
        text = f"the last was made {backups[-1].made:%Y-%m-%d %H:%M} UTC" if backups else "none yet"
        if self.failure.exists():
            return f"{text}. The latest scheduled one FAILED. {self.failure.read_text()}"
        return text
