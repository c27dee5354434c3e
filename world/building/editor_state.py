"""The unsaved text in a builder's editor, which is kept until it is saved or aborted.

An avatar's `db.editor` is the one that is open. Its `db.set_aside` has any others, by area.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from evennia.utils.dbserialize import deserialize

from game.text.controls import Button, Controls
from game.text.views import Line, Table, Tone, View

if TYPE_CHECKING:
    from typeclasses.builders import BuilderAvatar


HELP = Line(
    "Each line that you type is added. `.` saves, and `/abort` does not. `/list` numbers the "
    "lines, `/edit <number> <text>` replaces one, `/delete <number>` removes one and `/clear` all.",
    Tone.HINT,
)
OFFER = (
    Line("The editor is open: what you type is added.", Tone.QUIET),
    Controls(
        [
            Button("Save the text", "/save", leads=True),
            Button("Show it", "/list"),
            Button("Throw it away", "/abort", warning="All that you have not saved will go."),
        ]
    ),
)


def numbered(lines: list[str]) -> View:
    """Return the editor's lines, with their numbers."""
    rows = [(str(number), line) for number, line in enumerate(lines, 1)]
    return [Table((), rows)] if rows else [Line("There is no text yet.", Tone.QUIET)]


def reminder(avatar: BuilderAvatar) -> View:
    """Return the open editor's text and help, or nothing if none is open."""
    if not avatar.db.editor:
        return []
    title = Line("Your editor is still open", Tone.TITLE)
    return [title, *numbered(avatar.db.editor["lines"]), HELP]


def set_aside(avatar: BuilderAvatar) -> View:
    """Close the editor and keep its text, as the builder leaves an area.

    Returns the text to show them, since they may not be let back in.
    """
    if not (state := deserialize(avatar.db.editor)):
        return []
    avatar.db.set_aside, avatar.db.editor = _others(avatar) | {avatar.db.area: state}, None
    kept = "You had not saved this. It is kept, and opens again if you go back into that area."
    return [Line(kept, Tone.HINT), Line(" ".join(state["lines"]), Tone.SPEECH)]


def resume(avatar: BuilderAvatar) -> None:
    """Reopen the editor that was set aside in the avatar's area, if there is one."""
    others = _others(avatar)
    avatar.db.editor = others.pop(avatar.db.area, None)
    avatar.db.set_aside = others


def _others(avatar: BuilderAvatar) -> dict[int, dict[str, Any]]:
    return dict(deserialize(avatar.db.set_aside) or {})
