"""Hooks that Evennia calls as it builds its two web servers."""

from typing import Any


def at_webserver_root_creation(root: Any) -> Any:
    return root


def at_webproxy_root_creation(root: Any) -> Any:
    """Remove the AJAX client: it is a second door, with none of the websocket's checks."""
    root.children.pop(b"webclientdata")
    return root
