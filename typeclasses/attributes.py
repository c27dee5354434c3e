"""Evennia's Attributes, at less cost the first time that each is read, as at a login."""

from typing import Any

from evennia.typeclasses.attributes import AttributeHandler, ModelAttributeBackend
from evennia.utils.utils import lazy_property

from world.records import sql

_KEYS = """SELECT db_key FROM typeclasses_attribute WHERE id IN
    (SELECT attribute_id FROM {table}_db_attributes WHERE {model}_id = %s)"""


class _Backend(ModelAttributeBackend):
    def query_key(self, key: str, category: str | None) -> Any:
        """Most that are asked for have never been set."""
        query = _KEYS.format(table=self.obj.__dbclass__._meta.db_table, model=self._model)
        if all(stored.lower() != key.lower() for (stored,) in sql.run(query, self.obj.pk)):
            return []
        return super().query_key(key, category).select_related("attribute")


class QuickAttributes:
    @lazy_property
    def attributes(self) -> AttributeHandler:
        return AttributeHandler(self, _Backend)
