"""Plain SQL, for the few statements that every round or every command runs.

The ORM takes ten times as long to write one of these as the database takes to answer it. Each
must mean the same to SQLite and to PostgreSQL.
"""

import threading
from typing import Any

from django.db import connection


class _Kept(threading.local):
    """Making a cursor costs as much as using it. `made_by` is the driver's connection."""

    cursor: Any = None
    made_by: Any = None


_kept = _Kept()


def run(statement: str, *values: Any) -> list[Any]:
    """Its rows, if it has any."""
    if not (cursor := _kept.cursor) or cursor.db.connection is not _kept.made_by:
        cursor = _kept.cursor = connection.cursor()
        _kept.made_by = cursor.db.connection
    cursor.execute(statement, values)
    return list(cursor.fetchall()) if cursor.cursor.description else []
