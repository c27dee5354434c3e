"""What is asked of a database that Django does not do."""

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
    def run(self) -> None:
        """Nobody can write meanwhile, so it is for the thread that does the writing."""

    def close(self) -> None:
        """Once the process has closed its other connections."""


class Database(Protocol):
    """Its `str` says where it is, and holds no password."""

    engine: str
    # What a snapshot is called in a backup.
    snapshot_name: str

    @property
    def files(self) -> list[Path]:
        """Those that it has in the data folder."""

    def settings(self) -> dict[str, Any]:
        """Its entry in Django's DATABASES."""

    def exists(self) -> bool:
        """Whether it has been begun."""

    def check_not_mislaid(self) -> None:
        """Raise if opening or beginning it now would ruin a game."""

    def doubt(self) -> None:
        """Its identity has changed, so whatever takes its place must be checked before use."""

    def contents(self) -> Contents:
        """Its tables, and whose they are."""

    def check_ours(self) -> None:
        """Raise if it holds another program's tables, and no game."""

    def encoding_fault(self) -> str:
        """Why it cannot hold all that players may write, and what to do, or nothing."""

    def identity(self) -> object:
        """It changes if what an open connection writes to is no longer the game's database."""

    def begin(self, connection: Any) -> None:
        """See that the driver's connection is in a transaction, as a savepoint is about to be."""

    def housekeeping(self) -> Housekeeping | None:
        """What it needs done every second while a game runs."""

    def is_outage(self, error: BaseException) -> bool:
        """Whether the driver's error is the database's failing, and no fault of the statement."""

    def probe(self) -> str:
        """Why a game could not be saved in it now, or nothing. It tries a real write."""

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
