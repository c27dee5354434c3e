"""From a document to an Area, checking again only the rooms and people that have changed."""

import json
from collections.abc import Iterator
from functools import lru_cache

from game.documents.schema import Schema
from world.areas import text
from world.areas.npc_schema import Person
from world.areas.schema import Area, Document, Place

_SECTIONS: dict[str, type[Schema]] = {"rooms": Place, "people": Person}


def load_area(document: Document) -> Area:
    """Return a document as an Area, or raise a ValidationError."""
    sections = {
        name: {key: _part(schema, part) for key, part in document.get(name, {}).items()}
        for name, schema in _SECTIONS.items()
    }
    return Area.model_validate(document | sections)


def preload_steps(document: Document) -> Iterator[None]:
    """Do the slow part of `load_area` in steps, and leave its results in the cache."""
    for name, schema in _SECTIONS.items():
        for part in document.get(name, {}).values():
            _part(schema, part)
            yield


def _part(schema: type[Schema], part: object) -> object:
    """Return a room or a person as its schema.

    A bad one is returned as it is, for the whole area's error to say where it lies.
    """
    try:
        return _checked(schema, json.dumps(part))
    except ValueError:
        return part


@lru_cache(maxsize=4096)
def _checked(schema: type[Schema], written: str) -> Schema:
    return schema.model_validate(text.normalise(json.loads(written)))
