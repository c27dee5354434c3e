"""The database on a PostgreSQL server. It is every table in the user's current schema."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from click import ClickException
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from server.databases.base import OUR_MIGRATIONS, ROOM, Damaged
from server.deployment import DATABASE_URL

# By which a restore knows a game that is running from some other data folder.
APPLICATION = "street-angels game"
# Without the last three, a host that drops off the network would hold the game for many minutes.
DEFAULTS = {
    "connect_timeout": "10",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
TABLES = """
    SELECT format('%I.%I', schemaname, tablename) FROM pg_tables WHERE schemaname = current_schema
"""
GAMES = f"""
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = '{APPLICATION}'
"""
# A row of one number takes 36 bytes.
FILLING = f"CREATE TABLE street_angels_probe AS SELECT generate_series(1, {ROOM // 36})"
OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.errors.ReadOnlySqlTransaction)
# How the codes begin of the operational errors that mean a statement is too large.
TOO_LARGE = "54"


class PostgreSQL:
    engine = "PostgreSQL"
    snapshot_name = "game.pgdump"

    def __init__(self, url: str) -> None:
        self._parameters = DEFAULTS | _parsed(url)

    def __str__(self) -> str:
        return f"the PostgreSQL database '{self._parameters['dbname']}'"

    @property
    def files(self) -> list[Path]:
        return []

    def settings(self) -> dict[str, Any]:
        options = self._parameters | {"application_name": APPLICATION}
        names = {"NAME": "dbname", "USER": "user", "PASSWORD": "password"}
        names |= {"HOST": "host", "PORT": "port"}
        named = {theirs: options.pop(ours, "") for theirs, ours in names.items()}
        return {"ENGINE": "django.db.backends.postgresql", **named, "OPTIONS": options}

    def exists(self) -> bool:
        return self._ask("SELECT to_regclass('django_migrations')") != [None]

    def check_not_mislaid(self) -> None:
        """Nothing of it is kept apart from the rest."""

    def doubt(self) -> None:
        """Its identity never changes."""

    def migrations(self) -> list[str]:
        return self._ask(OUR_MIGRATIONS) if self.exists() else []

    def identity(self) -> object:
        """A connection does not outlive its database."""

    def begin(self, connection: Any) -> None:
        """The driver does so before any statement."""

    def housekeeping(self) -> None:
        """It does its own."""

    def is_outage(self, error: BaseException) -> bool:
        return isinstance(error, OUTAGES) and not (error.sqlstate or "").startswith(TOO_LARGE)

    def probe(self) -> str:
        try:
            with psycopg.connect(make_conninfo(**self._parameters)) as connection:
                connection.execute(FILLING)
                connection.rollback()
        except psycopg.Error as error:
            return _first_line(error)
        return ""

    def snapshot(self, file: Path) -> None:
        (schema,) = self._ask("SELECT quote_ident(current_schema)")
        dump = ["--format=custom", "--compress=0", f"--table={schema}.*", f"--file={file}"]
        if cause := self._run("pg_dump", *dump, *self._target):
            raise ClickException(f"Cannot copy {self}: {cause}")

    def check(self, snapshot: Path) -> None:
        if cause := self._run("pg_restore", f"--file={os.devnull}", snapshot):
            raise Damaged(f"its database cannot be read ({cause})")
        ours = ["--list", "--strict-names", "--table=records_fightrecord"]
        if self._run("pg_restore", *ours, snapshot):
            raise Damaged("its database is not a game of Street Angels")

    def check_free(self) -> None:
        if self._ask(GAMES):
            raise ClickException(
                f"A game is using {self}. Stop it first, with --data naming its folder."
            )
        if self._ask(TABLES) and not self.migrations():
            raise ClickException(
                f"There are tables in {self} that are not a game's. Make an empty database, "
                f"and name it in {DATABASE_URL}."
            )

    def restore(self, snapshot: Path) -> None:
        """Not `pg_restore --clean`, which would leave the tables of later migrations."""
        drops = [f"--command=DROP TABLE {table} CASCADE" for table in self._ask(TABLES)]
        whole = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
        with TemporaryDirectory(dir=snapshot.parent) as folder:
            script = f"--file={folder}/game.sql"
            cause = self._run("pg_restore", "--no-owner", "--no-privileges", script, snapshot)
            cause = cause or self._run("psql", *whole, *drops, script, *self._target)
        if cause:
            raise ClickException(f"Cannot restore {self}, which is as it was: {cause}")

    @property
    def _target(self) -> list[str]:
        """Anyone on the machine can read a process's arguments."""
        public = {key: x for key, x in self._parameters.items() if "password" not in key}
        return ["--no-password", f"--dbname={make_conninfo(**public)}"]

    def _ask(self, query: str) -> list[Any]:
        try:
            with psycopg.connect(make_conninfo(**self._parameters)) as connection:
                return [value for (value,) in connection.execute(query)]
        except psycopg.Error as error:
            cause = _first_line(error)
            raise ClickException(
                f"Cannot use {self}: {cause}. Check {DATABASE_URL}, and that PostgreSQL is running."
            ) from error

    def _run(self, program: str, *arguments: str | Path) -> str:
        """Why it failed, or nothing."""
        password = self._parameters.get("password")
        try:
            done = subprocess.run(
                [program, *arguments],
                env=os.environ | ({"PGPASSWORD": password} if password else {}),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
            )
        except FileNotFoundError as error:
            raise ClickException(
                f"Backups of PostgreSQL need `{program}` on the PATH. Install its client "
                "programs (postgresql-client), of the server's own version."
            ) from error
        if not done.returncode:
            return ""
        return " ".join(done.stderr.split()) or f"{program} ended with status {done.returncode}"


def _first_line(error: psycopg.Error) -> str:
    return " ".join(str(error).splitlines()[0].split())


def _parsed(url: str) -> dict[str, str]:
    refusal = ClickException(
        f"{DATABASE_URL} must be like postgresql://user:password@host/name. In a password, "
        "write @ as %40, / as %2F and % as %25."
    )
    try:
        parameters = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        # The library's own words quote the URL, password and all.
        raise refusal from None
    # An @ out of place means that part of a password was taken for something that messages show.
    shown = [parameters.get(key, "") for key in ("host", "port", "dbname")]
    if not parameters.get("dbname") or "@" in "".join(shown):
        raise refusal
    return parameters
