"""Columns and lookups that behave alike on both databases, where Django's own do not."""

import json
import sys
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.fields.json import HasKey
from django.db.models.lookups import StartsWith
from django.db.models.sql.compiler import SQLCompiler


class OrderedJSONField(models.JSONField):
    """Text on PostgreSQL, as on SQLite. Its `jsonb` sorts keys, and the rules go by their order.

    Only `has_key` and `isnull` can be looked up on both.
    """

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "text"

    def get_db_prep_value(
        self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False
    ) -> str:
        return json.dumps(value, cls=self.encoder)


@OrderedJSONField.register_lookup
class TextHasKey(HasKey):
    def as_postgresql(
        self, compiler: SQLCompiler, connection: BaseDatabaseWrapper
    ) -> tuple[str, tuple[Any, ...]]:
        column, parameters = self.process_lhs(compiler, connection)
        return f"({column})::jsonb ? %s", (*parameters, self.rhs)


@models.CharField.register_lookup
class Begins(models.Lookup):
    """`startswith`, by the column's index. SQLite's LIKE ignores case, and so reads every row."""

    lookup_name = "begins"

    def as_sql(
        self, compiler: SQLCompiler, connection: BaseDatabaseWrapper
    ) -> tuple[str, tuple[Any, ...]]:
        if connection.vendor != "sqlite":
            statement, parameters = compiler.compile(StartsWith(self.lhs, self.rhs))
            return statement, parameters
        column, _ = compiler.compile(self.lhs)
        return f"{column} BETWEEN %s AND %s", (self.rhs, self.rhs + chr(sys.maxunicode))
