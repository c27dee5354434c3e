"""What is asked of a database that Django does not do."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from click import ClickException

from server.databases.ownership import Contents

# The bytes that must be free before a game goes on, lest it stop again at once.
ROOM = 4 * 2**20
# Of what was on our tables until a restore.
NOT_IN_BACKUP = "{}: it is not in the backup"


class Damaged(ClickException):
    """A file is not a sound database."""


class Housekeeping(Protocol):
    """Work that a database needs done every second while a game runs."""

    def run(self) -> None:
        """Do the work. Nobody can write meanwhile, so call it from the thread that writes."""

    def close(self) -> None:
        """Finish, once the process has closed its other connections."""


class Database(Protocol):
    """What SQLite and PostgreSQL each implement. Its `str` says where it is, with no password."""

    engine: str
    # What a snapshot is called in a backup.
    snapshot_name: str

    @property
    def files(self) -> list[Path]:
        """The files that it has in the data folder."""

    def settings(self) -> dict[str, Any]:
        """Return its entry in Django's DATABASES."""

    def exists(self) -> bool:
        """Return whether it has been created."""

    def check_not_mislaid(self) -> None:
        """Raise if opening or beginning it now would ruin a game."""

    def doubt(self) -> None:
        """Note that its identity has changed, so that whatever takes its place is checked first."""

    def contents(self) -> Contents:
        """Return its tables, and whose they are."""

    def check_ours(self) -> None:
        """Raise if it holds another program's tables, and no game."""

    def encoding_fault(self) -> str:
        """Return why it cannot hold all that players may write, and what to do, or ""."""

    def identity(self) -> object:
        """Return a value that changes if open connections no longer write to the game."""

    def begin(self, connection: Any) -> None:
        """See that the driver's connection is in a transaction, as a savepoint is about to be."""

    def leave_syncing(self, connection: Any) -> Callable[[], object] | None:
        """Let its commits return before they are on the disk, if a crash cannot then lose them.

        Return what any thread may call to take them there, or None if they still wait themselves.
        """

    def housekeeping(self) -> Housekeeping | None:
        """Return what it needs done every second while a game runs, if anything."""

    def is_outage(self, error: BaseException) -> bool:
        """Return whether a driver's error is the database's failing, and not the statement's."""

    def probe(self) -> str:
        """Try a real write, and return why a game could not be saved now, or ""."""

    def snapshot(self, file: Path) -> None:
        """Write our tables as at one instant, stopping nobody. Raise unless they would restore."""

    def check(self, snapshot: Path) -> None:
        """Raise Damaged unless this could be restored."""

    def check_free(self) -> None:
        """Raise unless it is safe to restore over this database."""

    def restore(self, snapshot: Path) -> list[str]:
        """Make our tables as the snapshot has them, whole or not at all, and touch no other.

        Their triggers and grants stay. It names whatever else they had, or the snapshot has,
        that they are left without.
        """
