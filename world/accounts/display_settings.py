"""How each player wants to read the game. It can be said at the door, and an account keeps it."""

from collections.abc import Mapping
from typing import Any

from game.text.reading_styles import Style

STYLE, COLOUR, WIDTH, UNICODE = "style", "colour", "width", "unicode"


def style_of(flags: Mapping[str, Any], wishes: Mapping[str, Any]) -> Style:
    """Some clients say that a screen reader is in use."""
    fitting = Style.SCREENREADER if flags.get("SCREENREADER") else Style.CINEMATIC
    return Style(wishes.get(STYLE, fitting))


def change(session: Any, name: str, value: str | int | bool | None) -> None:
    """None leaves it to the client again."""
    wishes = session.wishes | {name: value}
    _save(session, {key: one for key, one in wishes.items() if one is not None})


def load_at_login(session: Any) -> None:
    """On logging in. What they have said at the door is the later word."""
    if wishes := dict(session.account.db.wishes or {}) | session.wishes:
        _save(session, wishes)


def _save(session: Any, wishes: dict[str, Any]) -> None:
    session.remember(wishes=wishes)
    if session.account:
        session.account.db.wishes = wishes
