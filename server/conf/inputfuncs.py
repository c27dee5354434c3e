"""All that a client can ask of the Server. Evennia finds these functions by name."""

from typing import Any

from django.conf import settings
from evennia.commands.cmdhandler import CMD_LOGINSTART

from game.names import is_plain


def text(session: Any, line: str = "", *args: Any, **kwargs: Any) -> None:
    """The one door for players' text. Past it, a line is plain text on one line."""
    line = "".join(map(_plain, line)).strip()
    if line == CMD_LOGINSTART:
        session.greet()
    elif line != settings.IDLE_COMMAND:
        session.take(line)


def default(session: Any, name: str, *args: Any, **kwargs: Any) -> None:
    """Any other request is ignored."""


def _plain(character: str) -> str:
    return character if is_plain(character) else " " * character.isspace()
