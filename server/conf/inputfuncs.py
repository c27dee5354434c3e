"""All that a client can ask of the Server. Evennia finds these functions by name."""

from typing import Any

from django.conf import settings
from evennia.commands.cmdhandler import CMD_LOGINSTART

from game.text.matching import one_line
from server.gmcp import requests


def text(session: Any, line: str = "", *args: Any, **kwargs: Any) -> None:
    """Take a line of a player's text. From here on, a line is plain text on one line."""
    line = one_line(line)
    if line == CMD_LOGINSTART:
        session.greet()
    elif line != settings.IDLE_COMMAND:
        session.take(line)


def gmcp(session: Any, name: str, data: str, **kwargs: Any) -> None:
    requests.hear(session, name, data)


def default(session: Any, name: str, *args: Any, **kwargs: Any) -> None:
    """Any other request is ignored."""
