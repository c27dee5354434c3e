"""The difference between two documents, in a form that can be taken back later.

A change has a `path`, and the values `before` and `after`, either of which may be missing. One to
a list also has the place that it is `at`, and its values are then runs of items.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from world.areas.schema import Document

type Change = dict[str, Any]

# The mappings that mean nothing when empty. Any other, such as a room, is something by being there.
COLLECTIONS = {
    *("rooms", "people", "blocks", "incidents", "complications"),
    *("exits", "doors", "details", "writings", "obstacles", "talk"),
}


class Conflict(Exception):
    """The document no longer holds what a change expects."""


def between(
    before: Document, after: Document, *path: str, inside: bool = False
) -> Iterator[Change]:
    """Yield the changes that turn `before` into `after`.

    `inside` says that the keys are a builder's own, of which any could be `exits`.
    """
    for key in {**before, **after}:
        old, new, where = before.get(key), after.get(key), [*path, key]
        collection = key in COLLECTIONS and not inside and not isinstance(old or new, list)
        if old == new and (key in before) == (key in after):
            continue
        if collection or (isinstance(old, dict) and isinstance(new, dict)):
            yield from between(old or {}, new or {}, *where, inside=collection)
        elif all(_is_a_run(side[key]) for side in (before, after) if key in side):
            yield _splice(where, old or [], new or [])
        else:
            sides = {"before": before, "after": after}
            yield {"path": where, **{name: one[key] for name, one in sides.items() if key in one}}


def invert(changes: Sequence[Change]) -> list[Change]:
    """Return the changes that take these back."""
    swap = {"before": "after", "after": "before"}
    return [{swap.get(key, key): value for key, value in one.items()} for one in reversed(changes)]


def apply(document: Document, changes: Sequence[Change]) -> None:
    """Make the changes to a document. If it raises a Conflict, it may have made some."""
    for change in changes:
        *steps, key = change["path"]
        node: Any = document
        inside = False
        for step in steps:
            inside = step in COLLECTIONS and not inside
            node = node.setdefault(step, {}) if inside else node.get(step)
            if not isinstance(node, dict):
                raise Conflict
        if "at" in change:
            _resplice(node, key, change)
        elif (key in node, node.get(key)) != ("before" in change, change.get("before")):
            raise Conflict
        elif "after" in change:
            node[key] = change["after"]
        else:
            del node[key]


def overlap(these: Sequence[Change], those: Sequence[Change]) -> bool:
    """Return whether two sets of changes touch the same part of a document."""
    paths = ((one["path"], other["path"]) for one in these for other in those)
    return any(one[: len(other)] == other[: len(one)] for one, other in paths)


def _is_a_run(value: object) -> bool:
    """Return whether a value is a list whose changes are splices.

    An empty list is kept only where it means something, so it is a value like any other.
    """
    return isinstance(value, list) and bool(value)


def _splice(path: list[str], old: list[Any], new: list[Any]) -> Change:
    """Return the change that replaces only the run of items in which two lists differ."""
    start = _common_prefix(old, new)
    end = _common_prefix(old[start:][::-1], new[start:][::-1])
    return {
        "path": path,
        "at": start,
        "before": old[start : len(old) - end],
        "after": new[start : len(new) - end],
    }


def _common_prefix(one: list[Any], other: list[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def _resplice(node: Document, key: str, change: Change) -> None:
    """Apply a splice at the nearest place that has its run, since the list may have grown."""
    items, run = list(node.get(key) or ()), change["before"]
    places = sorted(range(len(items) + 1), key=lambda place: abs(place - change["at"]))
    at = next((place for place in places if items[place : place + len(run)] == run), None)
    if at is None:
        raise Conflict
    items[at : at + len(run)] = change["after"]
    node[key] = items
    if not items:
        del node[key]
