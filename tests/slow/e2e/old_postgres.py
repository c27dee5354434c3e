"""A released SQLite database, as it would have been had the game been kept in PostgreSQL."""

import sqlite3
import sys
from contextlib import closing

import psycopg

from tests.support.live import CHECKOUT, run

# No release ran on PostgreSQL with fewer migrations than this.
FIRST_ON_POSTGRES = "0006_ordered_json"
# Without the `migrate` command's signals, whose handlers are written for the latest tables.
_MIGRATE = """
import sys, django
django.setup()
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
executor = MigrationExecutor(connection)
others = [leaf for leaf in executor.loader.graph.leaf_nodes() if leaf[0] != "records"]
executor.migrate([*others, ("records", sys.argv[1])])
"""
_COLUMNS = """SELECT table_name, column_name, pg_get_serial_sequence(
    quote_ident(table_name), column_name) FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name != 'django_migrations'"""


def move_to_postgres(server):
    """Copy the server's SQLite file, with the tables that it has, into its empty database."""
    file = server.data / "game.sqlite3"
    with closing(sqlite3.connect(file)) as old:
        [(last,)] = old.execute("SELECT max(name) FROM django_migrations WHERE app = 'records'")
        if last < FIRST_ON_POSTGRES:
            _migrate(server, last := FIRST_ON_POSTGRES)
        file.rename(copy := server.folder / "released.sqlite3")
    _migrate(server, last, **server.variables)
    with closing(sqlite3.connect(copy)) as old, psycopg.connect(server.database_url) as new:
        _copy_rows(old, new)


def _migrate(server, target, **variables):
    variables |= {"DJANGO_SETTINGS_MODULE": "server.conf.settings"}
    variables |= {"STREET_ANGELS_DATA": str(server.data)}
    done = run(sys.executable, "-c", _MIGRATE, target, cwd=CHECKOUT, **variables)
    assert done.returncode == 0, done.stderr


def _copy_rows(old, new):
    columns = new.execute(_COLUMNS).fetchall()
    tables = {table for table, *_ in columns}
    new.execute(f"TRUNCATE {', '.join(tables)}")
    for table in tables:
        names = ", ".join(f'"{name}"' for within, name, *_ in columns if within == table)
        with new.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
            for row in old.execute(f"SELECT {names} FROM {table}"):
                copy.write_row(row)
    for table, name, sequence in columns:
        if sequence:
            new.execute(f"SELECT setval(%s, max({name})) FROM {table}", [sequence])
