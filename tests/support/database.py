"""Saving the tests' database and putting it back, so that a test can commit for real."""

from itertools import count

from django.db import connection, transaction

_numbers = count(1)


class Snapshot:
    """A copy of every row as it is now, kept in a schema beside the game's."""

    def __init__(self):
        schema, quoted = f"snapshot_{next(_numbers)}", connection.ops.quote_name
        tables = [quoted(name) for name in connection.introspection.table_names()]
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute(f"ATTACH ':memory:' AS {schema}")
                # The last id that each table gave, so that every test's rows get the same ones.
                tables.append("sqlite_sequence")
            else:
                cursor.execute(f"CREATE SCHEMA {schema}")
            self._copies = {table: f"{schema}.copy_{n}" for n, table in enumerate(tables)}
            for table, copy in self._copies.items():
                cursor.execute(f"CREATE TABLE {copy} AS SELECT * FROM {table}")

    def restore(self):
        """Make every table as it was. Foreign keys are checked only at the commit."""
        with transaction.atomic(), connection.cursor() as cursor:
            for table, copy in self._copies.items():
                cursor.execute(f"DELETE FROM {table}")
                cursor.execute(f"INSERT INTO {table} SELECT * FROM {copy}")
