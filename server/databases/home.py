"""Which kind of database a data folder's game lives in, so that no other takes the folder over."""

import json
from contextlib import suppress

from click import ClickException

from server.databases.base import Database
from server.databases.sqlite import SQLite
from server.hosting.deployment import DATABASE_URL, SERVER, Deployment

# A file in the data folder.
ENGINE = "engine"
SQLITE, POSTGRESQL = "SQLite", "PostgreSQL"
ANOTHER = "For another game, choose another folder with --data."


def record(deployment: Deployment, database: Database) -> None:
    """Write in the data folder which kind of database its game is in."""
    file = deployment.data / ENGINE
    if not file.exists() or _recorded(deployment) != database.engine:
        file.write_text(f"{database.engine}\n")


def check_engine(deployment: Deployment, database: Database) -> None:
    """Raise if the folder's game is in the other kind of database."""
    data, recorded = deployment.data, _recorded(deployment)
    has_file = any(
        one.is_file() and one.stat().st_size for one in SQLite(deployment.database).files
    )
    switch = f"write {database.engine} in the file {data / ENGINE}."
    if database.engine == SQLITE and recorded == POSTGRESQL:
        raise ClickException(
            f"The game in {data} is kept in PostgreSQL, but {DATABASE_URL} is not set. Set it to "
            f"that game's database. {ANOTHER}"
            + (
                f" To go back to the game in {deployment.database.name}, {switch}"
                if has_file
                else ""
            )
        )
    strayed = database.engine == POSTGRESQL and recorded != POSTGRESQL and has_file
    if strayed and (recorded or not database.contents().migrations):
        raise ClickException(
            f"The game in {data} is kept in SQLite, but {DATABASE_URL} names {database}. "
            f"Unset it to use this game. {ANOTHER} If {deployment.database.name} is only a "
            f"leftover, {switch}"
        )


def check_playable(deployment: Deployment, database: Database) -> None:
    """Raise unless it holds the folder's game, or a new game may be made in it."""
    check_engine(deployment, database)
    database.check_not_mislaid()
    database.check_ours()
    if database.engine == POSTGRESQL and not database.contents().migrations:
        if _recorded(deployment) == POSTGRESQL:
            raise ClickException(
                f"{deployment.data} belongs to a game that is not in {database}. Name that game's "
                f"database in {DATABASE_URL}, or `street-angels restore` a backup. {ANOTHER}"
            )
        if fault := database.encoding_fault():
            raise ClickException(f"No game has been made. {fault}")


def _recorded(deployment: Deployment) -> str | None:
    """Return the folder's kind of database, from its file or else the last Server's lock."""
    with suppress(OSError):
        written = (deployment.data / ENGINE).read_text(errors="replace").strip().lower()
        for engine in (SQLITE, POSTGRESQL):
            if written == engine.lower():
                return engine
    with suppress(OSError, ValueError, KeyError):
        claim = json.loads((deployment.data / f"{SERVER}.lock").read_text())
        return POSTGRESQL if claim["postgresql"] else SQLITE
    return None
