"""Plain SQL, for the few statements that every round or every command runs.

The ORM takes ten times as long to write one of these as the database takes to answer it. Each
must mean the same to SQLite and to PostgreSQL.
"""

from typing import Any

from django.db import connection


def run(statement: str, *values: Any) -> list[Any]:
    """Its rows, if it has any."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall()) if cursor.description else []
