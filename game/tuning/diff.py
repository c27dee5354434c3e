"""The difference between two rule books, as the dotted keys that `RuleBook.changed` takes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.tuning import keys
from game.tuning.keys import Rule

type Changes = Mapping[str, Any]


def between(old: RuleBook, new: RuleBook) -> dict[str, Any]:
    """Return each setting that differs, and each new entry whole. None takes an entry away."""
    return dict(_differences(old.plain, keys.whole(new)))


def _differences(old: Mapping[str, Any], group: Rule) -> Iterator[tuple[str, Any]]:
    for name, value in group.value.items():
        if name not in old or old[name] != value:
            part = group.part(name, value)
            if name in old and part.is_group:
                yield from _differences(old[name], part)
            else:
                yield part.key, part.terse


def carried_over(
    book: RuleBook, changes: Changes, apply: Callable[[RuleBook, Changes], RuleBook]
) -> tuple[RuleBook, list[str]]:
    """Return `book` with as many of the changes as it can take, and the keys of the rest."""
    with suppress(Problem):
        return apply(book, changes), []
    left = dict(changes)
    # One change may rest on a later one, so go round until no more will go in.
    for _ in changes:
        before = len(left)
        for key, value in list(left.items()):
            with suppress(Problem):
                book = apply(book, {key: value})
                del left[key]
        if len(left) == before:
            break
    return book, list(left)


def keeping_entries(live: RuleBook, base: RuleBook, changes: Changes) -> dict[str, Any]:
    """Return `changes` to `base`, plus any other entry of `live`, retired if it can be.

    Sheets, things and areas name entries, so going back to an older book cannot drop one.
    """
    kept = dict(changes)
    for key, entry in between(base, live).items():
        if key not in kept and not keys.lookup(base, key):
            rule = keys.lookup(live, key)
            retired = {"retired": True, "offered": False}
            kept[key] = entry | {k: v for k, v in retired.items() if rule and k in rule.parts}
    return kept


def within(key: str, group: str) -> bool:
    """Return whether a dotted key is `group`, or lies under it."""
    return f"{key}.".startswith(f"{group}.")
