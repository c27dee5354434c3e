"""The database as a file in the data folder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from click import ClickException

from server.databases.base import OUR_MIGRATIONS, ROOM, Damaged
from server.databases.checkpoints import NO_CHECKPOINTS, Checkpoints, connect

OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_READONLY,
)
PRAGMAS = (NO_CHECKPOINTS, "journal_mode=WAL", "synchronous=NORMAL")


class SQLite:
    engine = "SQLite"
    snapshot_name = "game.sqlite3"

    def __init__(self, file: Path) -> None:
        self.file = file
        self._log, self._doubt = Path(f"{file}-wal"), Path(f"{file}-moved")

    def __str__(self) -> str:
        return f"the database in {self.file.parent}"

    @property
    def files(self) -> list[Path]:
        others = (Path(f"{self.file}{ending}") for ending in ("-shm", "-journal"))
        return [self.file, self._log, self._doubt, *others]

    def settings(self) -> dict[str, Any]:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(self.file),
            # Run on every connection. Evennia's own pragmas turn syncing off, and run only once.
            "OPTIONS": {"init_command": "; ".join(f"PRAGMA {one}" for one in PRAGMAS)},
        }

    def exists(self) -> bool:
        """A failed copy leaves an empty file, and opening that would throw away the log."""
        return self.file.is_file() and self.file.stat().st_size > 0

    def check_not_mislaid(self) -> None:
        """The log holds the last of a game's play, and SQLite writes it into whatever is there."""
        if not self.exists() and (self._log.exists() or self._doubt.exists()):
            left = " and ".join(one.name for one in (self._log, self._doubt) if one.exists())
            raise ClickException(
                f"{self.file} is missing or empty, but a game was here. Put the file back, or "
                f"`street-angels restore` a backup. For a new game, delete {left} first."
            )
        if self._doubt.exists():
            self._check_fit()
            self._doubt.unlink(missing_ok=True)

    def doubt(self) -> None:
        with suppress(OSError):
            self._doubt.touch()

    def _check_fit(self) -> None:
        """Closing a connection that could write would empty the log into the file."""
        try:
            address = f"{self.file.absolute().as_uri()}?mode=ro"
            with closing(connect(address, uri=True)) as database:
                self._check_pages(database)
        except sqlite3.Error as error:
            raise Damaged(
                f"{self.file} is half copied, or is not the file that was moved away, so it has "
                "been left alone. Put the right one back, or `street-angels restore` a backup. "
                f"To play on with this one, stop the game and delete {self._log.name}."
            ) from error

    def migrations(self) -> list[str]:
        if not self.exists():
            return []
        with self._opened() as database:
            if not database.execute("PRAGMA table_info(django_migrations)").fetchall():
                return []
            return [name for (name,) in database.execute(OUR_MIGRATIONS)]

    def identity(self) -> object:
        """SQLite would go on writing to a file that has been deleted."""
        try:
            return self.file.stat().st_ino
        except OSError:
            return None

    def begin(self, connection: Any) -> None:
        """The driver does so only before a write, and releasing a first savepoint would commit."""
        if not connection.in_transaction:
            connection.execute("BEGIN IMMEDIATE")

    def housekeeping(self) -> Checkpoints:
        return Checkpoints(self.file, self._log)

    def is_outage(self, error: BaseException) -> bool:
        # The lowest byte of a code is its kind.
        return getattr(error, "sqlite_errorcode", 0) % 256 in OUTAGES

    def probe(self) -> str:
        try:
            # Opening an empty file would throw away the log that belongs to the real one.
            if not self.file.stat().st_size:
                return f"{self.file} is empty"
            self.check_not_mislaid()
            with TemporaryFile(dir=self.file.parent) as spare:
                spare.write(os.urandom(ROOM))
            with closing(connect(self.file, timeout=1)) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                database.execute(f"PRAGMA user_version = {version}")
        except (OSError, sqlite3.Error, ClickException) as error:
            return str(error)
        return ""

    def snapshot(self, file: Path) -> None:
        with self._opened() as database, closing(connect(file)) as copy:
            database.backup(copy)
            # Pages are copied unread, and bad backups must not come to crowd out the good.
            self._check_pages(copy)

    def check(self, snapshot: Path) -> None:
        copy = SQLite(snapshot)
        try:
            with copy._opened() as database:
                copy._check_pages(database)
        except Damaged as error:
            raise Damaged(f"its database is damaged ({error.__cause__})") from error
        if not copy.migrations():
            raise Damaged("its database is not a game of Street Angels")

    def check_free(self) -> None:
        """The data folder's locks have said so already."""

    def restore(self, snapshot: Path) -> None:
        # A log left by a crash would be played into the new file.
        for log in self.files[1:]:
            log.unlink(missing_ok=True)
        snapshot.replace(self.file)

    @staticmethod
    def _check_pages(database: sqlite3.Connection) -> None:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        self.check_not_mislaid()
        try:
            with closing(connect(self.file)) as database:
                yield database
        except sqlite3.OperationalError as error:
            raise ClickException(
                f"Cannot copy {self.file}: {error}. Check that the disk has room, and that you "
                "are the user who runs the game."
            ) from error
        except sqlite3.DatabaseError as error:
            raise Damaged(
                f"{self.file} is damaged: {error}. `street-angels restore` puts a backup in its "
                "place."
            ) from error
