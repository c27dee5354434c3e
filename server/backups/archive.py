"""A backup is one zip file: a manifest, the database, the secret, and the folders of files."""

import json
import os
import zipfile
import zlib
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

from click import ClickException

from server.databases.base import Damaged, Database
from server.hosting.deployment import DATABASE_URL, GAME_DIR, SECRET

FORMAT = 1
MANIFEST = "manifest.json"
FOLDERS = ("areas", "blueprints", "rules")
# How the folder begins in which a backup or a restore is put together.
UNFINISHED = ".unfinished-"

LATER = "it is from a later release of Street Angels. Upgrade first"
# All the ways in which zipfile says that a file is not as it was written.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True, slots=True)
class Manifest:
    """What a backup says of itself, by which a restore knows whether it fits."""

    engine: str
    made: datetime
    migrations: list[str]
    # Its tables have migrations too.
    evennia: tuple[int, int]


def write(file: Path, data: Path, database: Database) -> None:
    """Write a backup. It appears whole or not at all, and only its owner can read it."""
    try:
        if file.exists() and not _may_be_replaced(file):
            raise ClickException(f"{file} exists, and is not a backup. Give a new file's name.")
        paths = _beside_the_database(data)
        with TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as folder:
            snapshot, packed = Path(folder, database.snapshot_name), Path(folder, "backup")
            manifest = _manifest(database)
            database.snapshot(snapshot)
            packed.touch(0o600)
            with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zip:
                zip.writestr(MANIFEST, manifest)
                zip.write(snapshot, snapshot.name)
                for path in paths:
                    zip.write(path, path.relative_to(data))
            _sync(packed)
            packed.replace(file)
            _sync(file.parent)
    except OSError as error:
        about = (
            f" ({error.filename})" if UNFINISHED not in str(error.filename or UNFINISHED) else ""
        )
        raise ClickException(
            f"Cannot write the backup {file}: {error.strerror}{about}. It needs a folder that "
            "exists, has room, and can be written to."
        ) from error


def unpack(file: Path, folder: Path, database: Database) -> Manifest:
    """Unpack a backup into an empty folder. Raise unless it can be restored to `database`."""
    try:
        with zipfile.ZipFile(file) as zip:
            manifest = _read_manifest(zip)
            _check_fit(manifest, database)
            _check_names(zip.namelist(), database)
            # Each member's checksum is checked as it is read.
            zip.extractall(folder)
        database.check(folder / database.snapshot_name)
        for path in filter(Path.is_file, folder.rglob("*")):
            _sync(path)
    except _UNREADABLE as error:
        cause = f"it is not a backup, or is damaged ({error}). Try another"
        raise ClickException(f"Cannot restore {file}: {cause}.") from error
    except Damaged as error:
        raise ClickException(f"Cannot restore {file}: {error.message}. Try another.") from error
    except _Unfit as error:
        raise ClickException(f"Cannot restore {file}: {error}.") from error
    except OSError as error:
        raise ClickException(
            f"Cannot restore {file}: {error.strerror}. It must be a backup that you can read, "
            "and the data folder's disk must have room for it."
        ) from error
    return manifest


class _Unfit(Exception):
    """A backup may be sound, but not for this game."""


def _manifest(database: Database) -> str:
    migrations = list(database.contents().migrations)
    manifest = Manifest(database.engine, datetime.now(UTC), migrations, _evennia())
    written = {"game": "street-angels", "format": FORMAT, **asdict(manifest)}
    return json.dumps(written, indent=2, default=datetime.isoformat)


def _beside_the_database(data: Path) -> list[Path]:
    paths = [data / SECRET, *(path for name in FOLDERS for path in (data / name).rglob("*"))]
    return sorted(filter(Path.is_file, paths))


def _may_be_replaced(file: Path) -> bool:
    """Return whether a file is a backup, or is empty."""
    if not file.is_file():
        return False
    try:
        with zipfile.ZipFile(file) as zip:
            _read_manifest(zip)
    except (*_UNREADABLE, Damaged, _Unfit):
        # As `mktemp` leaves one.
        return not file.stat().st_size
    return True


def _read_manifest(zip: zipfile.ZipFile) -> Manifest:
    match json.loads(zip.read(MANIFEST)) if MANIFEST in zip.namelist() else None:
        case {"game": "street-angels", "format": int(number)} if number > FORMAT:
            raise _Unfit(LATER)
        case {
            "game": "street-angels",
            "format": 1,
            "engine": str(engine),
            "made": str(made),
            "migrations": list(migrations),
            "evennia": [int(major), int(minor)],
        }:
            names = list(map(str, migrations))
            return Manifest(engine, datetime.fromisoformat(made), names, (major, minor))
    raise Damaged("it is not a backup of Street Angels")


def _check_fit(manifest: Manifest, database: Database) -> None:
    """Raise unless a backup is of this kind of database, and of no later release."""
    known = {one.name for one in iter_modules([str(GAME_DIR / "world/records/migrations")])}
    if set(manifest.migrations) - known or manifest.evennia > _evennia():
        raise _Unfit(LATER)
    if manifest.engine != database.engine:
        raise _Unfit(
            f"it is of a {manifest.engine} database, and this game uses {database.engine}. "
            f"Set {DATABASE_URL} for PostgreSQL, or unset it for SQLite"
        )


def _check_names(names: list[str], database: Database) -> None:
    """Raise unless the zip holds a database, and nothing that a backup would not."""
    if database.snapshot_name not in names:
        raise Damaged("it holds no database")
    for name in set(names) - {MANIFEST, SECRET, database.snapshot_name}:
        top, *rest = name.split("/")
        if top not in FOLDERS or not rest or ".." in rest:
            raise Damaged(f"it holds {name!r}, which is no part of a backup")


def _evennia() -> tuple[int, int]:
    major, minor, *_ = version("evennia").split(".")
    return int(major), int(minor)


def _sync(path: Path) -> None:
    """Flush a file or a folder to the disk, lest a power cut leave it empty or missing."""
    opened = os.open(path, os.O_RDONLY)
    try:
        os.fsync(opened)
    finally:
        os.close(opened)
