"""Saving the tests' database and putting it back, so that a test can commit for real."""

import sqlite3
from itertools import count

from django.db import connection, transaction

_numbers = count(1)


def snapshot():
    """Return a copy of every row as it is now, which can `restore` them."""
    return _Pages() if connection.vendor == "sqlite" else _Tables()


class _Pages:
    def __init__(self):
        self._copy = sqlite3.connect(":memory:")
        connection.connection.backup(self._copy)

    def restore(self):
        self._copy.backup(connection.connection)


class _Tables:
    """The copies are in a schema of their own, where the game does not see them."""

    def __init__(self):
        tables = map(connection.ops.quote_name, connection.introspection.table_names())
        self._copies = {table: f"snapshots.copy_{next(_numbers)}" for table in tables}
        with connection.cursor() as cursor:
            cursor.execute("CREATE SCHEMA IF NOT EXISTS snapshots")
            for table, copy in self._copies.items():
                cursor.execute(f"CREATE TABLE {copy} AS SELECT * FROM {table}")

    def restore(self):
        """Foreign keys are checked only at the commit."""
        with transaction.atomic(), connection.cursor() as cursor:
            for table, copy in self._copies.items():
                cursor.execute(f"DELETE FROM {table}")
                cursor.execute(f"INSERT INTO {table} SELECT * FROM {copy}")
