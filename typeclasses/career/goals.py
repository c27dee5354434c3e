"""Which long goal is nearest."""

from typing import Any


def nearest(angel: Any) -> str:
    """One sentence, with what to type."""
    return "`career` shows how near you are to your next belt and title."
