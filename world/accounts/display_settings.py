"""A player's display settings: reading style, colour, width and Unicode.

They can be set before logging in, so they live on the session. An account stores them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.text.reading_styles import Style

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account

STYLE, COLOUR, WIDTH, UNICODE = "style", "colour", "width", "unicode"


def style_of(flags: Mapping[str, Any], wishes: Mapping[str, Any]) -> Style:
    """Return the chosen reading style, or else the one that suits the client's protocol flags."""
    fitting = Style.SCREENREADER if flags.get("SCREENREADER") else Style.CINEMATIC
    return Style(wishes.get(STYLE, fitting))


def change(session: ServerSession, name: str, value: str | int | bool | None) -> None:
    """Set one display setting. None clears it, which leaves the choice to the client."""
    wishes = session.wishes | {name: value}
    _save(session, {key: one for key, one in wishes.items() if one is not None})


def load_at_login(session: ServerSession, account: Account) -> None:
    """Load the account's settings into the session. Any that were set before login win."""
    if wishes := dict(account.db.wishes or {}) | session.wishes:
        _save(session, wishes)


def _save(session: ServerSession, wishes: dict[str, Any]) -> None:
    session.remember(wishes=wishes)
    if session.account:
        session.account.db.wishes = wishes
