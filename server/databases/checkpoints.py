"""Copying SQLite's log into its file, which must never overlap a commit.

Most versions before 3.51.3 may lose a write if it does: see "The WAL-Reset Bug" in
sqlite.org/wal.html. So only `Checkpoints` does it, with the write lock held. SQLite's own
checkpoint, as the last connection closes, is safe, since it locks the whole file.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

# For every connection, since the checkpoint that follows a commit holds no write lock.
NO_CHECKPOINTS = "wal_autocheckpoint=0"


def connect(file: Path | str, **options: Any) -> sqlite3.Connection:
    """Return a connection that autocommits, and makes no checkpoints of its own."""
    connection: sqlite3.Connection = sqlite3.connect(file, autocommit=True, **options)
    connection.execute(f"PRAGMA {NO_CHECKPOINTS}")
    return connection


class Checkpoints:
    """SQLite's Housekeeping.

    Its connections are kept, since a new one might open some other file of the same name.
    """

    def __init__(self, file: Path, log: Path) -> None:
        self._log = log
        # A connection that holds the write lock cannot make a checkpoint itself. Nor will the
        # modes FULL, RESTART and TRUNCATE do: if they cannot get the lock, they go on without.
        self._holder, self._copier = connect(file, timeout=0), connect(file, timeout=0)

    def run(self) -> None:
        """Copy the log into the file, with the write lock held."""
        # A writer puts it off until the next time. Whatever else stops it will stop a commit
        # too, and be dealt with there.
        with suppress(sqlite3.Error):
            self._holder.execute("BEGIN IMMEDIATE")
            try:
                self._copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            finally:
                self._holder.execute("ROLLBACK")

    def close(self) -> None:
        """Make a last checkpoint, and leave an empty log to show that a game was here."""
        self.run()
        self._holder.close()
        self._copier.close()
        with suppress(OSError):
            self._log.touch()
