"""A rule's value as an admin types it and reads it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from game import documents
from game.documents.schema import Schema
from game.rulebook.effects import EFFECTS
from game.text.english import listed
from game.text.matching import NO, NOTHING, YES, fold, to_key
from game.text.refusal import Refusal
from game.tuning.keys import Rule, variants

# What a phone or a word processor makes of a minus.
_DASH = re.compile("[\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}](?=[.0-9])")
_WHOLE_NUMBER = re.compile("[-+]?[0-9]{1,9}")
_NUMBER = re.compile(r"[-+]?(?=\.?[0-9])[0-9]{0,9}\.?[0-9]{0,9}")


def read(rule: Rule, typed: str) -> Any:
    """Return what was typed as a value of the rule's type, or raise a Refusal.

    Its bounds are for the book's schema to check.
    """
    word = _DASH.sub("-", fold(typed))
    if word in (*NOTHING, "null") and (rule.may_be_none or rule.kind in ("array", "object")):
        return None if rule.may_be_none else [] if rule.kind == "array" else {}
    match rule.kind:
        case "boolean" if word in (*YES, *NO):
            return word in YES
        case "integer" if _WHOLE_NUMBER.fullmatch(word):
            return int(word)
        case "number" if _NUMBER.fullmatch(word):
            return float(word)
        case "string":
            text = typed[1:-1] if re.fullmatch('"[^"]*"', typed) else typed
            return to_key(text) if "enum" in rule.json_schema else text
        case "array":
            return _list(rule, typed)
        case "object":
            return _mapping(rule, typed)
        case _:
            raise Refusal(f"{rule.key} takes {bounds(rule)}, and not '{typed}'.")


def _list(rule: Rule, typed: str) -> object:
    row = rule.part("1")
    if typed.startswith("["):
        return _yaml(rule, typed)
    if is_prose(row):
        return [read(row, typed)]
    if row.kind == "object" and ":" in typed:
        return [read(row, typed)]
    return [read(row, one.strip()) for one in typed.split(",") if one.strip()]


def _mapping(rule: Rule, typed: str) -> object:
    """Parse YAML, or else plain words in pairs: `apply exposed to self`."""
    if ":" in typed or typed.startswith("{"):
        return _yaml(rule, typed if typed.startswith("{") else f"{{{typed}}}")
    words = _DASH.sub("-", typed).replace(",", " ").split()
    # An effect with options of its own, such as `damage bonus 2`, has one word over.
    if len(words) % 2 and rule.json_schema.get("title") in (None, *_effects_with_options()):
        return {words[0]: _pairs(rule, words[1:])}
    return _pairs(rule, words)


def _effects_with_options() -> Iterator[str]:
    """Yield the class name of each effect whose own word takes a mapping."""
    for kind in EFFECTS:
        form = next(iter(kind.model_fields.values())).annotation
        if isinstance(form, type) and issubclass(form, Schema):
            yield kind.__name__


def _pairs(rule: Rule, words: list[str]) -> dict[str, Any]:
    if len(words) % 2:
        raise Refusal(f"{rule.key} takes {bounds(rule)}, and '{words[-1]}' has no value after it.")
    truths = dict.fromkeys(YES, True) | dict.fromkeys(NO, False)
    return {
        name: truths.get(fold(word), int(word) if _WHOLE_NUMBER.fullmatch(word) else word)
        for name, word in zip(words[::2], words[1::2], strict=True)
    }


def _yaml(rule: Rule, typed: str) -> object:
    try:
        return documents.parse(typed.encode()).data
    except documents.DocumentError as error:
        raise Refusal(f"{rule.key} takes {bounds(rule)}. As YAML, {error.cause}") from error


def is_prose(rule: Rule) -> bool:
    """Return whether a rule is a phrase."""
    return rule.json_schema.get("format") == "phrase"


def written(rule: Rule) -> str:
    """Return a rule's value as it could be typed."""
    if rule.value == [] and rule.may_be_none:
        return "[]"
    if rule.kind == "array" and rule.value and not is_prose(rule.part("1")):
        plain = rule.part("1").kind != "object"
        return ", ".join(map(str, rule.value)) if plain else flow(rule.terse)
    return rule.value if rule.kind == "string" and rule.value else flow(rule.terse)


def quoted(rule: Rule) -> str:
    """Return a rule's value to stand in a sentence, with quotes round any words."""
    return flow(rule.value) if rule.kind == "string" else written(rule)


def flow(value: object) -> str:
    """Return any value on one line."""
    match value:
        case None | []:
            return NOTHING[0]
        case bool():
            return YES[0] if value else NO[0]
        case float():
            return f"{value:g}"
        case _:
            return _nested(value)


def _nested(value: object) -> str:
    match value:
        case dict():
            return f"{{{', '.join(f'{key}: {_nested(one)}' for key, one in value.items())}}}"
        case list():
            return f"[{', '.join(map(_nested, value))}]"
        case str():
            return (
                value if re.fullmatch(r"[\w-]+", value) else json.dumps(value, ensure_ascii=False)
            )
        case _:
            return "null" if value is None else str(value).lower()


def bounds(rule: Rule) -> str:
    """Return what a rule takes, in words."""
    return _bounds(rule) + f", or {NOTHING[0]}" * rule.may_be_none


def _bounds(rule: Rule) -> str:
    schema = rule.json_schema
    if words := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return listed(words, "or")
    if "oneOf" in schema:
        return f"an effect ({', '.join(one['required'][0] for one in variants(schema))})"
    match rule.kind:
        case "boolean":
            return f"{YES[0]} or {NO[0]}"
        case "integer" | "number":
            noun = "a whole number" if rule.kind == "integer" else "a number"
            return f"{noun} from {schema['minimum']:,} to {schema['maximum']:,}"
        case "array":
            least = schema.get("minItems", 0)
            size = f" of {least}" if "maxItems" in schema else ", not empty" * bool(least)
            return f"a list{size}, with each row {_bounds(rule.part('1'))}"
        case "object" if "properties" in schema:
            return f"keys with values ({', '.join(schema['properties'])})"
        case "object":
            return f"a table, with each row {_bounds(rule.part('1'))}"
        case _:
            return "a phrase" if is_prose(rule) else "words"
