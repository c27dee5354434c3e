"""The database on a PostgreSQL server."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg
from click import ClickException
from psycopg.conninfo import make_conninfo

from server.databases import additions, dumps, urls
from server.databases.base import NOT_IN_BACKUP, ROOM, Damaged
from server.databases.ownership import HALLMARK, Contents, some, survey
from server.databases.programs import Failed, Programs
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


class PostgreSQL:
    """The Database on a PostgreSQL server. `base.Database` documents its methods."""

    engine = "PostgreSQL"
    snapshot_name = "game.pgdump"

    def __init__(self, url: str) -> None:
        self._parameters = DEFAULTS | urls.parameters(url)
        self._programs = Programs(self._parameters)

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
        """Do nothing: no part of it is kept apart from the rest."""

    def doubt(self) -> None:
        """Do nothing: its identity never changes."""

    def contents(self) -> Contents:
        return survey(self._ask(TABLES), self._ask)

    def check_ours(self) -> None:
        if (contents := self.contents()).is_anothers:
            raise ClickException(
                f"There are tables in {self} that are not a game's ({some(contents.others)}), so "
                f"it has been left alone. If {DATABASE_URL} is meant for another program, unset "
                "it to use SQLite. Or else name in it an empty database, for the game alone."
            )

    def encoding_fault(self) -> str:
        (encoding,) = self._ask("SHOW server_encoding")
        if encoding == "UTF8":
            return ""
        return (
            f"The encoding of {self} is {encoding}, and a game needs UTF8 to hold all that players "
            "write. Make a database with `createdb --encoding UTF8 --locale C.UTF-8 --template "
            f"template0`, and name it in {DATABASE_URL}."
        )

    def identity(self) -> object:
        """Return None always: a connection does not outlive its database."""

    def begin(self, connection: object) -> None:
        """Do nothing: the driver begins a transaction before any statement."""

    def leave_syncing(self, connection: object) -> None:
        """Return None: a mere crash of PostgreSQL would lose what it had not synced."""

    def housekeeping(self) -> None:
        """Return None: the server does its own."""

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
        tables = self.contents().ours
        if entangled := self._ask(additions.about(additions.ENTANGLED, tables)):
            raise ClickException(
                f"Cannot make a backup of {self} that would restore, as a backup holds only the "
                f"game's tables, and {'; '.join(entangled)}. Move that to a table of your own."
            )
        try:
            self._programs.pg_dump(file, tables)
            listing = self._read_through(file)
            if listing.dumper > listing.server:
                self._rehearse(file, listing)
        except Failed as error:
            (version,) = self._ask("SELECT current_setting('server_version_num')::int / 10000")
            raise ClickException(
                f"Cannot make a backup of {self} that would restore: {error}. The server is "
                f"PostgreSQL {version}, so its client programs are best of version {version} too."
            ) from error

    def check(self, snapshot: Path) -> None:
        try:
            listing = self._read_through(snapshot)
        except Failed as error:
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
        if fault := self.encoding_fault():
            raise ClickException(f"Nothing has been restored. {fault}")
        contents = self.contents()
        if contents.foreign_apps:
            raise ClickException(
                f"Another Django program ({some(contents.foreign_apps)}) shares tables with the "
                f"game in {self}, and a restore would change its rows. {ELSEWHERE}"
            )
        if contents.others and (cause := self._leaning_on(contents)):
            raise ClickException(
                f"Something in {self} that is not the game's would be lost with the game's "
                f"tables: {cause}. {ELSEWHERE}"
            )

    def restore(self, snapshot: Path) -> list[str]:
        """Drop our tables and load the snapshot, in one transaction.

        `pg_restore --clean` would not do, as it leaves the tables of later migrations.
        """
        contents = self.contents()
        parts = additions.about(additions.PARTS, contents.ours)
        had = set(self._ask(parts))
        try:
            with TemporaryDirectory(dir=snapshot.parent) as folder:
                steps = self._restoring(snapshot, contents, Path(folder))
                warnings = self._programs.psql("--single-transaction", *steps)
        except Failed as error:
            raise ClickException(f"Cannot restore {self}, which is as it was: {error}") from error
        left_out: list[str] = dumps.LEFT_OUT.findall(warnings)
        return [*left_out, *map(NOT_IN_BACKUP.format, sorted(had - set(self._ask(parts))))]

    def _restoring(self, snapshot: Path, contents: Contents, folder: Path) -> list[str]:
        """Return the arguments with which `psql` restores a snapshot.

        Tables that are there keep their own triggers and grants, not a backup's.
        """
        listing = self._listing(snapshot)
        scripts = [
            self._script(folder / "tables.sql", snapshot, listing.tables()),
            self._optional(folder / "keys.sql", snapshot, listing.keys()),
        ]
        steps, added = [f"--file={script}" for script in scripts], folder / "additions.sql"
        if not contents.ours:
            self._optional(added, snapshot, listing.additions(), "--no-privileges")
            return [*steps, f"--file={added}"]
        present = folder / "present.pgdump"
        self._programs.pg_dump(present, contents.ours, "--schema-only")
        self._optional(added, present, self._listing(present).additions())
        return [
            f"--command={_dropping(contents)}",
            *steps,
            "--command=RESET search_path",
            f"--command={additions.about(additions.REVOKING, contents.ours)}",
            f"--file={added}",
        ]

    def _leaning_on(self, contents: Contents) -> str:
        """Return a view or foreign key that is in the way of dropping our tables, or ""."""
        with self._connected() as connection:
            try:
                connection.execute(_dropping(contents))
            except psycopg.errors.DependentObjectsStillExist as error:
                return (error.diag.message_detail or str(error)).splitlines()[0]
            finally:
                connection.rollback()
        return ""

    def _listing(self, snapshot: Path) -> dumps.Listing:
        return dumps.Listing(self._programs.pg_restore("--list", "--verbose", snapshot))

    def _read_through(self, snapshot: Path) -> dumps.Listing:
        """Read all of a dump, to find any damage, and return its listing."""
        self._programs.pg_restore(f"--file={os.devnull}", snapshot)
        return self._listing(snapshot)

    def _rehearse(self, snapshot: Path, listing: dumps.Listing) -> None:
        """Make a dump's tables as temporary ones, to see that it would restore.

        PostgreSQL does not promise that a server can load what later programs write.
        """
        (schema,) = self._ask(SCHEMA)
        with TemporaryDirectory(dir=snapshot.parent) as folder:
            scripts = [
                self._script(
                    Path(folder, "tables.sql"), snapshot, listing.tables(), "--schema-only"
                ),
                self._optional(Path(folder, "keys.sql"), snapshot, listing.keys()),
            ]
            for one in scripts:
                one.write_bytes(one.read_bytes().replace(f" {schema}.".encode(), b" pg_temp."))
            steps = (f"--file={script}" for script in scripts)
            self._programs.psql("--command=BEGIN", *steps, "--command=ROLLBACK")

    def _script(self, script: Path, dump: Path, entries: str, *options: str) -> Path:
        """Write the script that makes those entries of a dump on this server."""
        chosen = script.with_suffix(".list")
        chosen.write_text(entries)
        plain = ["--no-owner", "--no-tablespaces", f"--use-list={chosen}"]
        self._programs.pg_restore(*plain, *options, f"--file={script}", dump)
        dumps.keep_settings(script, self._ask("SELECT name FROM pg_settings"))
        return script

    def _optional(self, script: Path, dump: Path, entries: str, *options: str) -> Path:
        dumps.make_optional(self._script(script, dump, entries, *options))
        return script

    def _ask(self, query: str) -> list[Any]:
        with self._connected() as connection:
            return [value for (value,) in connection.execute(query)]

    @contextmanager
    def _connected(self) -> Iterator[psycopg.Connection]:
        try:
            # From a database in SQL_ASCII, text would otherwise come as bytes.
            address = make_conninfo(**self._parameters | {"client_encoding": "UTF8"})
            with psycopg.connect(address) as connection:
                yield connection
        except psycopg.Error as error:
            cause = _first_line(error)
            raise ClickException(
                f"Cannot use {self}: {cause}. Check {DATABASE_URL}, and that PostgreSQL is running."
            ) from error


def _dropping(contents: Contents) -> str:
    """Return the SQL that drops our tables. With no CASCADE, it takes nobody else's view."""
    return f"DROP TABLE {', '.join(contents.ours)}"


def _first_line(error: psycopg.Error) -> str:
    return " ".join(str(error).splitlines()[0].split())
