"""Saving the tests' database and putting it back, so that a test can commit for real."""

from functools import cache
from itertools import count

from django.db import connection, transaction

_numbers = count(1)


@cache
def _schema():
    """Make the schema that holds the copies, where the game does not see them, and name it."""
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("ATTACH ':memory:' AS snapshots" if sqlite else "CREATE SCHEMA snapshots")
    return "snapshots"


class Snapshot:
    """A copy of every row as it is now."""

    def __init__(self):
        tables = [*map(connection.ops.quote_name, connection.introspection.table_names())]
        if connection.vendor == "sqlite":
            # The last id that each table gave, so that every test's rows get the same ones.
            tables.append("sqlite_sequence")
        self._copies = {table: f"{_schema()}.copy_{next(_numbers)}" for table in tables}
        with connection.cursor() as cursor:
            for table, copy in self._copies.items():
                cursor.execute(f"CREATE TABLE {copy} AS SELECT * FROM {table}")

    def restore(self):
        """Make every table as it was. Foreign keys are checked only at the commit."""
        with transaction.atomic(), connection.cursor() as cursor:
            for table, copy in self._copies.items():
                cursor.execute(f"DELETE FROM {table}")
                cursor.execute(f"INSERT INTO {table} SELECT * FROM {copy}")
