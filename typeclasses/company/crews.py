"""Crews."""

from typing import Any


def crewmates(angel: Any) -> list[Any]:
    """The others of their crew who are in play."""
    return []
