"""The area format as a JSON Schema, for editors. It knows the spelling that export writes."""

from typing import Any

from game.text.matching import spoken
from world.areas.schema import Area

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_THING = {"$ref": "#/$defs/WrittenThing"}


def json_schema() -> dict[str, Any]:
    """Return the JSON Schema of an area file."""
    schema: dict[str, Any] = _as_files_have_it(Area.model_json_schema())
    thing = schema["$defs"]["WrittenThing"]
    schema["$defs"]["WrittenThing"] = {"anyOf": [{"type": "string"}, thing]}
    return {"$schema": DIALECT, **schema}


def _as_files_have_it(node: Any) -> Any:
    """Return a part of Pydantic's schema, adjusted to what a file may hold.

    No key may be unknown, a word may have spaces, and one thing needs no list round it.
    """
    if isinstance(node, list):
        return list(map(_as_files_have_it, node))
    if not isinstance(node, dict):
        return node
    node = {
        key: _as_files_have_it(value)
        for key, value in node.items()
        if not (key == "title" and isinstance(value, str))
    }
    if "enum" in node:
        return node | {"enum": list(dict.fromkeys([*node["enum"], *map(spoken, node["enum"])]))}
    if node.get("items") == _THING:
        return {"description": node["description"], "anyOf": [node, _THING]}
    return node | {"additionalProperties": False} if "properties" in node else node
