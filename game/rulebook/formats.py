"""What a rule book of an older format needs, for its fights to go as they were fought.

A stored book takes from the shipped one each section, and each key or entry of a section, that it
lacks. So a new key needs a line here only if its shipped value would change a fight. An entry that
it has stays whole, so a new field of an entry needs a default which changes nothing.
"""

from typing import Any

# Under each format, the values that hold for books of that format and of every earlier one.
_UP_TO: dict[int, dict[str, Any]] = {
    1: {"options.study": False, "options.waking": False},
    4: {
        "luck.on-tests": False,
    },
}


def as_fought(format: int) -> dict[str, Any]:
    """As the changes that `RuleBook.changed` takes."""
    return {key: value for last in _UP_TO if format <= last for key, value in _UP_TO[last].items()}
