"""A JSON column that gives an object's keys back in the order in which they were stored."""

import json
from typing import Any

from django.db import models
from django.db.models.fields.json import HasKey


class OrderedJSONField(models.JSONField):
    """Text on PostgreSQL, as on SQLite. Its `jsonb` sorts keys, and the rules go by their order.

    Only `has_key` and `isnull` can be looked up on both.
    """

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value, cls=self.encoder)


@OrderedJSONField.register_lookup
class TextHasKey(HasKey):
    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        column, parameters = self.process_lhs(compiler, connection)
        return f"({column})::jsonb ? %s", (*parameters, self.rhs)
