"""The one owner of what a process keeps in memory between commands, apart from Evennia's objects.

A module declares a `Store` where it would have had a global, and the value lives in `current`. A
restart loses it all, and so does a test that puts a new `LiveState` there.
"""

from collections.abc import Callable
from typing import Any


class LiveState:
    """The value of each Store that has been used."""

    def __init__(self) -> None:
        # Each Store knows the type of its own.
        self.values: dict[Store[Any], Any] = {}


class Store[T]:
    """One piece of live state. Calling it returns its value, which `make` makes on first use."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make

    def __call__(self) -> T:
        value: T | None = current.values.get(self)
        if value is None:
            value = current.values[self] = self._make()
        return value

    def discard(self) -> None:
        """Drop the value, so that the next use makes it again."""
        current.values.pop(self, None)


current = LiveState()
