"""The area format as a JSON Schema, for editors. It knows the spelling that export writes."""

from typing import Any

from game.text.matching import spoken
from world.areas.schema import Area

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_THING = {"$ref": "#/$defs/WrittenThing"}


def json_schema() -> dict[str, Any]:
    schema: dict[str, Any] = _as_files_have_it(Area.model_json_schema())
    thing = schema["$defs"]["WrittenThing"]
    schema["$defs"]["WrittenThing"] = {"anyOf": [{"type": "string"}, thing]}
    return {"$schema": DIALECT, **schema}


def _as_files_have_it(shape: Any) -> Any:
    """No key may be unknown, a word may have spaces, and one thing needs no list round it."""
    if isinstance(shape, list):
        return list(map(_as_files_have_it, shape))
    if not isinstance(shape, dict):
        return shape
    shape = {
        key: _as_files_have_it(value)
        for key, value in shape.items()
        if not (key == "title" and isinstance(value, str))
    }
    if "enum" in shape:
        return shape | {"enum": list(dict.fromkeys([*shape["enum"], *map(spoken, shape["enum"])]))}
    if shape.get("items") == _THING:
        return {"description": shape["description"], "anyOf": [shape, _THING]}
    return shape | {"additionalProperties": False} if "properties" in shape else shape
