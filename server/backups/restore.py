"""Putting a backup in the place of a game that is stopped, and keeping what was there."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from server.backups import archive
from server.backups.folder import BackupFolder, Reason, stamp
from server.databases.base import Damaged, Database
from server.hosting.deployment import SECRET


def keep_present(data: Path, database: Database) -> Path | None:
    """Save the game that a restore will replace, and return where, if there was any.

    It is saved as a backup if it can be one, or else its files are moved aside.
    """
    with suppress(Damaged):
        if database.contents().migrations:
            return BackupFolder(data).add(Reason.RESTORE, database)
    paths = [*database.files, *(data / name for name in (SECRET, *archive.FOLDERS))]
    present = list(filter(Path.exists, paths))
    if not present:
        return None
    aside = data / f"replaced-{stamp(datetime.now(UTC))}"
    aside.mkdir()
    for path in present:
        path.rename(aside / path.name)
    return aside


def put_in_place(unpacked: Path, data: Path, database: Database) -> list[str]:
    """Restore an unpacked backup, and return what our tables are left without.

    The database goes first, as only that is likely to fail.
    """
    left_out = database.restore(unpacked / database.snapshot_name)
    for name in (SECRET, *archive.FOLDERS):
        old, new = data / name, unpacked / name
        if old.is_symlink() or old.exists():
            old.rename(unpacked / f"old-{name}")
        if new.exists():
            new.rename(old)
    return left_out
