"""Pydantic's errors in plain words."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.documents.schema import Problem, unknown

_WANTED = {
    "model_type": "keys with values, as in 'key: value'",
    "dict_type": "keys with values, as in 'key: value'",
    "int_type": "a whole number, with no quotes round it",
    "int_parsing": "a whole number, as in 12 or -2",
    "int_from_float": "a whole number, as in 12 or -2",
    "float_type": "a number, as in 2 or 0.5",
    "float_parsing": "a number, as in 2 or 0.5",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "tuple_type": "a list, as in [one, two]",
}


class NotText(Problem):
    """Something that YAML read as another kind of value, where text was wanted."""


def as_problem(error: Problem | ValidationError) -> Problem:
    """Return an error as a Problem. Of several in a ValidationError, it is the first."""
    if isinstance(error, Problem):
        return error
    return as_problems(error)[0]


def as_problems(error: ValidationError) -> list[Problem]:
    """Return a Problem for each fault in a ValidationError."""
    return list(map(_in_our_words, error.errors()))


def _in_our_words(error: ErrorDetails) -> Problem:
    where, cause = error["loc"], error.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        return Problem(str(cause), *where, *cause.where)
    kind, given = error["type"], error["input"]
    name = next((step for step in reversed(where) if isinstance(step, str)), "the file")
    if name == "[key]":
        name = f"the key {given}"
    if kind == "missing":
        return Problem(f"'{name}' is missing", *where)
    # Pydantic gives the choices of a literal or an enum only as a sentence.
    words = re.findall("'([^']+)'", str(error.get("ctx", {}).get("expected")))
    if words and isinstance(given, str):
        return Problem(f"{name}: {unknown(given, words, 'word')}", *where)
    if kind == "literal_error" and given == error.get("ctx", {}).get("expected"):
        return Problem(f"{name}: should be {given}, with no quotes round it", *where)
    if kind == "string_type":
        return NotText(f"{name}: should be text{_why_not_text(given)}", *where)
    if kind in _WANTED:
        return Problem(f"{name}: should be {_WANTED[kind]}", *where)
    return Problem(f"{name}: {cause or error['msg'].removeprefix('Input ')}", *where)


def _why_not_text(given: object) -> str:
    match given:
        case None:
            return "; it has no value"
        case list():
            return ", and not a list"
        case dict():
            return "; if it has a colon or braces, put quotes round it"
        case _:
            return "; put quotes round it"
