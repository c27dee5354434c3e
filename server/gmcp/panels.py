"""The form of a message that says how something stands, and is sent again when that changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Panel:
    """Both functions are given the session. `draw` returns JSON values, or None for nothing.

    It is drawn before every message that is more than talk, unless it has a `stamp` that is the
    same as last time. One that `clears` is sent as `{}` when it comes to have nothing.
    """

    name: str
    draw: Callable[[Any], Any]
    stamp: Callable[[Any], object] | None = None
    clears: bool = True
