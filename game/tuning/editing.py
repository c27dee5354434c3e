"""The edits that an admin makes. Each returns the changes that would make it, unchecked."""

import re
from collections.abc import Iterable
from copy import deepcopy
from typing import Any, Literal

from game.rulebook import RuleBook, shipped
from game.text.english import choices, listed
from game.text.matching import fold, spoken, to_key
from game.text.refusal import Refusal
from game.tuning import keys, values
from game.tuning.diff import Changes
from game.tuning.keys import Rule

DEFAULT = "default"
# The sections that take new entries, by what one of them is called.
type WritableSection = Literal["techniques", "weapons", "armour", "traits", "conditions", "tactics"]

WRITABLE: dict[str, WritableSection] = {
    "technique": "techniques",
    "weapon": "weapons",
    "armour": "armour",
    "trait": "traits",
    "condition": "conditions",
    "tactics": "tactics",
}
ABOUT = "Nobody has described it yet."
# A copy does not answer to its model's words, and is not what its model comes with.
NOT_COPIED = ("aliases", "shares", "noun", "called", "comes-with", "retired")


def put(book: RuleBook, rule: Rule, typed: str) -> Changes:
    """Set a rule to what was typed, or for `default` to its shipped value."""
    if fold(typed) == DEFAULT:
        return _restored(book, rule)
    if rule.is_group:
        first = next(rule.settings()).key
        raise Refusal(
            f"{rule.key} is a group, with keys such as {first}. `rules {rule.key}` lists them."
        )
    return _replaced(book, rule, values.read(rule, typed))


def add(book: RuleBook, rule: Rule, typed: str) -> Changes:
    """Add what was typed to the end of a list."""
    if rule.kind != "array":
        raise Refusal(f"{rule.key} is not a list. `rules set` changes it.")
    return _replaced(book, rule, [*(rule.value or ()), *(values.read(rule, typed) or ())])


def remove(book: RuleBook, rule: Rule, typed: str) -> Changes:
    """Remove a row of a list or a table, by its number, its key or its words."""
    if rule.is_group or "properties" in rule.json_schema or not rule.parts:
        raise Refusal(
            f"{rule.key} has no rows to remove. `rules retire` is for a whole technique, weapon or "
            "trait, and `rules drop` for what is in your draft."
        )
    named = [name for name, row in rule.parts.items() if to_key(str(row.value)) == to_key(typed)]
    gone = to_key(typed) if to_key(typed) in rule.parts else next(iter(named), None)
    if gone is None:
        raise Refusal(f"{rule.key} has no row '{typed}'. `rules show {rule.key}` lists them.")
    rows = {name: row.value for name, row in rule.parts.items() if name != gone}
    return _replaced(book, rule, list(rows.values()) if rule.kind == "array" else rows)


def new(book: RuleBook, kind: str, name: str, like: str) -> Changes:
    """Add an entry, such as a technique: a copy of `like`, or else a blank."""
    section, key = WRITABLE[kind], to_key(name)
    if not re.fullmatch(r"[a-z]+(-[a-z]+)*", key):
        raise Refusal("A name is words of the letters A to Z, as in `elbow smash`.")
    if keys.lookup(book, f"{section}.{key}"):
        raise Refusal(f"There is a {spoken(key)} already. `rules {section}.{key}` shows it.")
    if not like:
        return {f"{section}.{key}": {"about": ABOUT} | _blank(book, section)}
    model = keys.find(book, f"{section}.{like}")
    if not model.is_group:
        raise Refusal(f"After `like` comes the name of one of the {section}.")
    return {f"{section}.{key}": {k: v for k, v in model.terse.items() if k not in NOT_COPIED}}


def stand_ins(book: RuleBook, lost: Iterable[str]) -> Changes:
    """Add a blank for each whole entry among the `lost`, since sheets and things may name it."""
    blanks = {}
    for key in lost:
        section, _, name = key.partition(".")
        if section in WRITABLE.values() and "." not in name and not keys.lookup(book, key):
            retired = {} if section in ("conditions", "tactics") else {"retired": True}
            blanks[key] = {"about": ABOUT} | _blank(book, section) | retired
    return blanks


def retire(rule: Rule) -> Changes:
    """Retire a technique, a trait or a piece of gear."""
    if "retired" not in rule.parts:
        raise Refusal(f"Only a technique, a trait or a piece of gear retires, and not {rule.key}.")
    if rule.value["retired"]:
        raise Refusal(f"It is retired already. `rules set {rule.key}.retired no` brings it back.")
    return {f"{rule.key}.retired": True}


def kind_of(typed: str) -> str:
    """Return the kind of entry that `typed` names, or raise a Refusal."""
    word = fold(typed).replace("armor", "armour")
    for kind, section in WRITABLE.items():
        if word in (kind, section):
            return kind
    kinds = choices(f"rules new {kind} <name>" for kind in list(WRITABLE)[:2])
    raise Refusal(f"You can write a new {listed(WRITABLE, 'or')}, as in {kinds}.")


def _blank(book: RuleBook, section: str) -> dict[str, Any]:
    blanks: dict[str, dict[str, Any]] = {
        "techniques": {
            "kind": "strike",
            "styles": list(book.styles),
            "on-hit": [{"damage": {}}],
            "phrases": {
                "start": ["{a} {a:try} a {move} on {t}"],
                "hit": ["it lands"],
                "miss": ["it misses"],
            },
        },
        "weapons": {"max": 10, "melee": "stick"},
        "armour": {"points": 1},
        "traits": {"cost": 1},
    }
    return blanks.get(section, {})


def _restored(book: RuleBook, rule: Rule) -> Changes:
    original = keys.lookup(shipped(), rule.key)
    if not original:
        raise Refusal(f"{rule.key} was written in this game, so it has no default.")
    if rule.is_group:
        return {one.key: one.value for one in original.settings()}
    return _replaced(book, rule, original.value)


def _replaced(book: RuleBook, rule: Rule, value: object) -> Changes:
    """Return the change to a whole setting, though the edit may be to one row of it."""
    setting = str(rule.setting)
    changed = {setting: deepcopy(keys.find(book, setting).value)}
    *path, last = setting, *rule.key.removeprefix(setting).split(".")[1:]
    place: Any = changed
    for step in path:
        place = place[int(step) - 1 if isinstance(place, list) else step]
    place[int(last) - 1 if isinstance(place, list) else last] = value
    return changed
