"""Plain SQL, for the few statements that every round or every command runs.

The ORM takes ten times as long to write one of these as the database takes to answer it. Each
must mean the same to SQLite and to PostgreSQL.
"""

import threading
from typing import Any

from django.db import connection


class _ThreadCursor(threading.local):
    """A thread's one cursor, since making one costs as much as using it.

    `made_by` is the driver's connection.
    """

    cursor: Any = None
    made_by: Any = None


_thread = _ThreadCursor()


def run(statement: str, *values: object) -> list[Any]:
    """Run a statement, and return its rows if it has any."""
    if not (cursor := _thread.cursor) or cursor.db.connection is not _thread.made_by:
        cursor = _thread.cursor = connection.cursor()
        _thread.made_by = cursor.db.connection
    cursor.execute(statement, values)
    return list(cursor.fetchall()) if cursor.cursor.description else []
