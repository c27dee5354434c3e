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


def _as_files_have_it(state: Any) -> Any:
    """No key may be unknown, a word may have spaces, and one thing needs no list round it."""
    if isinstance(state, list):
        return list(map(_as_files_have_it, state))
    if not isinstance(state, dict):
        return state
    state = {
        key: _as_files_have_it(value)
        for key, value in state.items()
        if not (key == "title" and isinstance(value, str))
    }
    if "enum" in state:
        return state | {"enum": list(dict.fromkeys([*state["enum"], *map(spoken, state["enum"])]))}
    if state.get("items") == _THING:
        return {"description": state["description"], "anyOf": [state, _THING]}
    return state | {"additionalProperties": False} if "properties" in state else state
