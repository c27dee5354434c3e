"""The database on a PostgreSQL server."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from click import ClickException
from psycopg.conninfo import make_conninfo

from server.databases import dumps, urls
from server.databases.base import ROOM, Damaged
from server.databases.ownership import HALLMARK, Contents, some, survey
from server.hosting.deployment import DATABASE_URL

# By which a restore knows a game that is running from some other data folder.
APPLICATION = "street-angels game"
# Without the last three, a host that drops off the network would hold the game for many minutes.
DEFAULTS = {
    "connect_timeout": "10",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
# In every schema, but for PostgreSQL's own and its extensions'. Those that the game would not find
# by their names alone come with their schemas.
TABLES = """
    SELECT oid::regclass::text FROM pg_class
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
    AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
    AND oid NOT IN (
        SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e'
    )
"""
SCHEMA = f"SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = '{HALLMARK}'::regclass"
GAMES = f"""
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = '{APPLICATION}'
"""
# A row of one number takes 36 bytes.
FILLING = f"CREATE TABLE street_angels_probe AS SELECT generate_series(1, {ROOM // 36})"
OUTAGES = (psycopg.OperationalError, psycopg.InterfaceError, psycopg.errors.ReadOnlySqlTransaction)
# How the codes begin of the operational errors that mean a statement is too large.
TOO_LARGE = "54"
ELSEWHERE = f"Make an empty database for the game alone, and name it in {DATABASE_URL}."


class _Failed(Exception):
    """One of PostgreSQL's programs did, for this cause."""


class PostgreSQL:
    engine = "PostgreSQL"
    snapshot_name = "game.pgdump"

    def __init__(self, url: str) -> None:
        self._parameters = DEFAULTS | urls.parameters(url)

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
        return bool(self.contents().ours)

    def check_not_mislaid(self) -> None:
        """Nothing of it is kept apart from the rest."""

    def doubt(self) -> None:
        """Its identity never changes."""

    def contents(self) -> Contents:
        return survey(self._ask(TABLES), self._ask)

    def check_ours(self) -> None:
        if (contents := self.contents()).is_anothers:
            raise ClickException(
                f"There are tables in {self} that are not a game's ({some(contents.others)}), so "
                f"it has been left alone. If {DATABASE_URL} is meant for another program, unset "
                "it to use SQLite. Or else name in it an empty database, for the game alone."
            )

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
        tables = [f"--table={table}" for table in self.contents().ours]
        dump = ["--format=custom", "--compress=0", "--strict-names", *tables, f"--file={file}"]
        try:
            self._run("pg_dump", *dump, *self._target)
            listing = self._read_through(file)
            if listing.dumper > listing.server:
                self._rehearse(file, listing)
        except _Failed as error:
            (version,) = self._ask("SELECT current_setting('server_version_num')::int / 10000")
            raise ClickException(
                f"Cannot make a backup of {self} that would restore: {error}. The server is "
                f"PostgreSQL {version}, so its client programs are best of version {version} too."
            ) from error

    def check(self, snapshot: Path) -> None:
        try:
            listing = self._read_through(snapshot)
        except _Failed as error:
            if "unsupported version" in str(error):
                raise ClickException(
                    "This backup was made by later client programs of PostgreSQL than the "
                    "`pg_restore` on the PATH. Put those first on the PATH, or any later still. "
                    "The server can stay as it is."
                ) from error
            raise Damaged(f"its database cannot be read ({error})") from error
        if not listing.is_a_game:
            raise Damaged("its database is not a game of Street Angels")

    def check_free(self) -> None:
        if self._ask(GAMES):
            raise ClickException(
                f"A game is using {self}. Stop it first, with --data naming its folder."
            )
        self.check_ours()
        contents = self.contents()
        if contents.lodgers:
            raise ClickException(
                f"Another Django program ({some(contents.lodgers)}) shares tables with the game in "
                f"{self}, and a restore would change its rows. {ELSEWHERE}"
            )
        if contents.others and (cause := self._leaning_on(contents)):
            raise ClickException(
                f"Something in {self} that is not the game's would be lost with the game's "
                f"tables: {cause}. {ELSEWHERE}"
            )

    def restore(self, snapshot: Path) -> None:
        """Not `pg_restore --clean`, which would leave the tables of later migrations."""
        contents = self.contents()
        drop = [f"--command={_dropping(contents)}"] if contents.ours else []
        try:
            with self._script(snapshot, self._listing(snapshot)) as script:
                self._psql("--single-transaction", *drop, f"--file={script}")
        except _Failed as error:
            raise ClickException(f"Cannot restore {self}, which is as it was: {error}") from error

    def _leaning_on(self, contents: Contents) -> str:
        """A view or a foreign key that is in the way of dropping our tables, if there is one."""
        with self._connected() as connection:
            try:
                connection.execute(_dropping(contents))
            except psycopg.errors.DependentObjectsStillExist as error:
                return (error.diag.message_detail or str(error)).splitlines()[0]
            finally:
                connection.rollback()
        return ""

    def _listing(self, snapshot: Path) -> dumps.Listing:
        return dumps.Listing(self._run("pg_restore", "--list", "--verbose", snapshot))

    def _read_through(self, snapshot: Path) -> dumps.Listing:
        self._run("pg_restore", f"--file={os.devnull}", snapshot)
        return self._listing(snapshot)

    def _rehearse(self, snapshot: Path, listing: dumps.Listing) -> None:
        """PostgreSQL does not promise that a server can load what later programs write.

        So the tables are made as a restore would make them, but as temporary ones.
        """
        (schema,) = self._ask(SCHEMA)
        with self._script(snapshot, listing, "--schema-only") as script:
            script.write_bytes(script.read_bytes().replace(f" {schema}.".encode(), b" pg_temp."))
            self._psql("--command=BEGIN", f"--file={script}", "--command=ROLLBACK")

    @contextmanager
    def _script(self, snapshot: Path, listing: dumps.Listing, *options: str) -> Iterator[Path]:
        """That makes our tables, on this server."""
        with TemporaryDirectory(dir=snapshot.parent) as folder:
            chosen, script = Path(folder, "chosen"), Path(folder, "game.sql")
            chosen.write_text(listing.ours())
            plain = ["--no-owner", "--no-privileges", "--no-tablespaces", f"--use-list={chosen}"]
            self._run("pg_restore", *plain, *options, f"--file={script}", snapshot)
            dumps.keep_settings(script, self._ask("SELECT name FROM pg_settings"))
            yield script

    def _psql(self, *arguments: str) -> None:
        self._run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", *arguments, *self._target)

    @property
    def _target(self) -> list[str]:
        """Anyone on the machine can read a process's arguments."""
        public = {key: x for key, x in self._parameters.items() if "password" not in key}
        return ["--no-password", f"--dbname={make_conninfo(**public)}"]

    def _ask(self, query: str) -> list[Any]:
        with self._connected() as connection:
            return [value for (value,) in connection.execute(query)]

    @contextmanager
    def _connected(self) -> Iterator[psycopg.Connection]:
        try:
            with psycopg.connect(make_conninfo(**self._parameters)) as connection:
                yield connection
        except psycopg.Error as error:
            cause = _first_line(error)
            raise ClickException(
                f"Cannot use {self}: {cause}. Check {DATABASE_URL}, and that PostgreSQL is running."
            ) from error

    def _run(self, program: str, *arguments: str | Path) -> str:
        """Its output, which is read, and so must not be translated."""
        password = self._parameters.get("password")
        try:
            done = subprocess.run(
                [program, *arguments],
                env=os.environ | {"LC_ALL": "C"} | ({"PGPASSWORD": password} if password else {}),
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
        if done.returncode:
            cause = " ".join(done.stderr.split())
            raise _Failed(cause or f"{program} ended with status {done.returncode}")
        return done.stdout


def _dropping(contents: Contents) -> str:
    """With no CASCADE, so that it fails rather than take anybody else's view or foreign key."""
    return f"DROP TABLE {', '.join(contents.ours)}"


def _first_line(error: psycopg.Error) -> str:
    return " ".join(str(error).splitlines()[0].split())
