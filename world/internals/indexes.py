"""Indexes for finding a name in any case, which no model can declare.

Two are on Evennia's tables, which Evennia itself searches so, and each database needs its own
kind. They are made after every `migrate`, since SQLite loses them whenever a table is altered.
"""

from typing import Any

from django.db import connections

# What Django's `iexact` can use.
IN_ANY_CASE = {"sqlite": "{} COLLATE NOCASE", "postgresql": "UPPER({}::text)"}
# The last column of each holds the name.
NAMES = {
    "accounts_accountdb": ["username"],
    "objects_objectdb": ["db_typeclass_path", "db_key"],
    "records_crew": ["name"],
}


def index_names(using: str, **kwargs: Any) -> None:
    connection = connections[using]
    with connection.cursor() as cursor:
        for table in NAMES.keys() & connection.introspection.table_names(cursor):
            *others, name = NAMES[table]
            columns = ", ".join((*others, IN_ANY_CASE[connection.vendor].format(name)))
            cursor.execute(f"CREATE INDEX IF NOT EXISTS {table}_by_name ON {table} ({columns})")
