"""The database as a file in the data folder."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from click import ClickException

from server.databases.base import NOT_IN_BACKUP, ROOM, Damaged
from server.databases.checkpoints import NO_CHECKPOINTS, Checkpoints, connect
from server.databases.ownership import Contents, some, survey

OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_READONLY,
)
# With any less than FULL, a power cut could undo a commit that players have been told of.
PRAGMAS = (NO_CHECKPOINTS, "journal_mode=WAL", "synchronous=FULL")
TABLES = """
    SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
"""
TRIGGERS = "SELECT tbl_name, sql FROM sqlite_master WHERE type = 'trigger'"


class SQLite:
    """The Database in a SQLite file. `base.Database` documents its methods."""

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
        """Return whether the file has anything in it.

        A failed copy leaves an empty file, and opening that would throw away the log.
        """
        return self.file.is_file() and self.file.stat().st_size > 0

    def check_not_mislaid(self) -> None:
        """Raise if the file is missing, or may be another than the one that was here.

        The log holds the last of a game's play, and SQLite writes it into whatever is there.
        """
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
        """Raise Damaged unless the file and its log agree.

        It opens them read-only, since closing a connection that could write would empty the log
        into the file.
        """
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

    def contents(self) -> Contents:
        if not self.exists():
            return Contents()
        with self._opened() as database:
            return _survey(database)

    def check_ours(self) -> None:
        if (contents := self.contents()).is_anothers:
            raise ClickException(
                f"There are tables in {self.file} that are not a game's ({some(contents.others)}), "
                "so it has been left alone. Move it away, or choose another folder with --data."
            )

    def encoding_fault(self) -> str:
        return ""

    def identity(self) -> object:
        """Return the file's inode, since SQLite would go on writing to one that was deleted."""
        try:
            return self.file.stat().st_ino
        except OSError:
            return None

    def begin(self, connection: sqlite3.Connection) -> None:
        """Begin a transaction if none is open.

        The driver does so only before a write, and releasing a first savepoint would commit.
        """
        if not connection.in_transaction:
            connection.execute("BEGIN IMMEDIATE")

    def leave_syncing(self, connection: sqlite3.Connection) -> Callable[[], None] | None:
        """One in memory, as in tests, has no log."""
        if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
            return None
        connection.execute("PRAGMA synchronous=NORMAL")
        return self._sync_log

    def _sync_log(self) -> None:
        """Do what FULL adds to a commit. The log holds no locks, so closing it drops none."""
        with self._log.open("r+b", buffering=0) as log:
            # macOS has only the one that also waits for the file's times.
            getattr(os, "fdatasync", os.fsync)(log.fileno())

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
            if others := _survey(copy).others:
                kinds = dict(copy.execute("SELECT name, type FROM sqlite_master"))
                for name in others:
                    copy.execute(f"DROP {kinds[name]} IF EXISTS {_quoted(name)}")
                # Or their rows would still be in its free pages.
                copy.execute("VACUUM")

    def check(self, snapshot: Path) -> None:
        copy = SQLite(snapshot)
        try:
            with copy._opened() as database:
                copy._check_pages(database)
        except Damaged as error:
            raise Damaged(f"its database is damaged ({error.__cause__})") from error
        if not copy.contents().migrations:
            raise Damaged("its database is not a game of Street Angels")

    def check_free(self) -> None:
        """Raise if it is another program's. The folder's locks say whether a game uses it."""
        # A damaged file is moved aside, whole.
        with suppress(Damaged):
            self.check_ours()

    def restore(self, snapshot: Path) -> list[str]:
        try:
            with closing(connect(self.file)) as database:
                present, wanted = _survey(database), SQLite(snapshot).contents()
                database.execute("ATTACH ? AS snapshot", [str(snapshot)])
                database.execute("BEGIN IMMEDIATE")
                had, triggers = _parts(database, present), database.execute(TRIGGERS).fetchall()
                for table in present.ours:
                    database.execute(f"DROP TABLE main.{_quoted(table)}")
                for table in wanted.ours:
                    _copy(table, database)
                for table, making in triggers:
                    if table.lower() in set(present.ours) & set(wanted.ours):
                        database.execute(making)
                has = _parts(database, wanted)
                unused = _parts(database, wanted, "snapshot") - has
                database.execute("COMMIT")
        except sqlite3.Error as error:
            raise ClickException(f"Cannot restore {self}, which is as it was: {error}") from error
        return [
            *map(NOT_IN_BACKUP.format, sorted(had - has - unused)),
            *(f"{part}: it is in the backup, but may need other tables" for part in sorted(unused)),
        ]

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
                f"Cannot read or copy {self.file}: {error}. Check that the disk has room, and that "
                "you are the user who runs the game."
            ) from error
        except sqlite3.DatabaseError as error:
            raise Damaged(
                f"{self.file} is damaged: {error}. `street-angels restore` puts a backup in its "
                "place."
            ) from error


def _survey(database: sqlite3.Connection) -> Contents:
    def ask(query: str) -> list[str]:
        return [value for (value,) in database.execute(query)]

    return survey(ask(TABLES), ask)


def _parts(database: sqlite3.Connection, contents: Contents, schema: str = "main") -> set[str]:
    """Return the columns, indexes and triggers of our tables, in words."""
    query = f"""
        SELECT type || ' ' || name || ' on table ' || :table FROM {schema}.sqlite_master
        WHERE lower(tbl_name) = :table AND type <> 'table' AND sql NOT NULL
        UNION SELECT 'column ' || name || ' of table ' || :table
        FROM pragma_table_xinfo(:table, '{schema}')
    """
    return {part for one in contents.ours for (part,) in database.execute(query, {"table": one})}


def _copy(table: str, database: sqlite3.Connection) -> None:
    """Copy a table from the attached `snapshot`, with its indexes and its sequence."""
    making = """
        SELECT sql FROM snapshot.sqlite_master
        WHERE tbl_name = ? AND type IN ('table', 'index') AND sql NOT NULL ORDER BY type DESC
    """
    statements = [sql for (sql,) in database.execute(making, [table])]
    for statement in statements:
        database.execute(statement)
    database.execute(f"INSERT INTO main.{_quoted(table)} SELECT * FROM snapshot.{_quoted(table)}")
    if "AUTOINCREMENT" in statements[0]:
        database.execute("DELETE FROM main.sqlite_sequence WHERE name = ?", [table])
        counted = "SELECT * FROM snapshot.sqlite_sequence WHERE name = ?"
        database.execute(f"INSERT INTO main.sqlite_sequence {counted}", [table])


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
