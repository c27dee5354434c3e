"""How the shipped rule book differs from those of older formats, in what bears on a fight.

An older export is played under the shipped book with these changes. A migration gives a stored book
each section, and each key or entry of a section, that it lacks from that same book. An entry that
it has stays whole, so a new field of an entry needs a default which changes nothing.
"""

from typing import Any

from game.rulebook.sections.house import SWITCHES
from game.text.matching import to_key

# Under each format, the values that hold for books of that format and of every earlier one.
_UP_TO: dict[int, dict[str, Any]] = {
    1: {"options.study": False, "options.waking": False},
    4: {
        "luck.on-tests": False,
        "errata.defence-skills": False,
        "errata.either-hand": False,
        "errata.distraction": False,
        "weapons.brick.swung": None,
        "techniques.break.shares": ["disarm"],
        "techniques.sai-disarm.comes-with": None,
        "techniques.sai-disarm.retired": True,
        "conditions.arms-tied.escape": None,
        "conditions.legs-tied.escape": None,
        "conditions.immobile.escape": None,
    },
}


def house_rules(on: bool) -> dict[str, Any]:
    """Return the changes that turn every house rule on, or off."""
    return {f"house.{to_key(switch)}": on for switch in SWITCHES}


def as_fought(format: int) -> dict[str, Any]:
    """Return the changes, for `RuleBook.changed`, that make fights go as under that format."""
    return {key: value for last in _UP_TO if format <= last for key, value in _UP_TO[last].items()}
