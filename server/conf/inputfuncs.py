"""All that a client can ask of the Server. Evennia finds these functions by name."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from django.conf import settings
from evennia.commands.cmdhandler import CMD_LOGINSTART

from game.text.matching import one_line
from server.gmcp import requests

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession


def text(session: ServerSession, line: str = "", *args: Any, **kwargs: Any) -> None:
    """Take a line from a player. From here on, it is plain text on one line."""
    line = one_line(line)
    if line == CMD_LOGINSTART:
        session.greet()
    elif line != settings.IDLE_COMMAND:
        session.take(line)


def gmcp(session: ServerSession, name: str, data: str, **kwargs: Any) -> None:
    """Take a GMCP message, whose data is JSON."""
    requests.hear(session, name, data)


def default(session: ServerSession, name: str, *args: Any, **kwargs: Any) -> None:
    """Any other request is ignored."""
