"""What is asked of a database from outside Django."""

from pathlib import Path
from typing import Any, Protocol

from click import ClickException

OUR_MIGRATIONS = "SELECT name FROM django_migrations WHERE app = 'records' ORDER BY name"


class Damaged(ClickException):
    """A file is not a sound database."""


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

    def migrations(self) -> list[str]:
        """Those of ours that it has had. With none, it is not a game."""

    def snapshot(self, file: Path) -> None:
        """Write it as it is at one instant, without stopping whoever else is using it."""

    def check(self, snapshot: Path) -> None:
        """Raise Damaged unless this could be restored."""

    def check_free(self) -> None:
        """Raise unless it is safe to restore over this database."""

    def restore(self, snapshot: Path) -> None:
        """Become the snapshot, whole or not at all. The snapshot is in the data folder."""
