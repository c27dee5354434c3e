"""The text in a builder's editor. Only saving it, or `/abort`, is the end of it.

A figure's `editor` is the one that is open. Its `set_aside` has any others, by area.
"""

from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils.dbserialize import deserialize

from game.text.controls import Button, Controls
from game.text.views import Line, Table, Tone, View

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
    rows = [(str(number), line) for number, line in enumerate(lines, 1)]
    return [Table((), rows)] if rows else [Line("There is no text yet.", Tone.QUIET)]


def reminder(avatar: DefaultObject) -> View:
    if not avatar.db.editor:
        return []
    title = Line("Your editor is still open", Tone.TITLE)
    return [title, *numbered(avatar.db.editor["lines"]), HELP]


def set_aside(avatar: DefaultObject) -> View:
    """As they leave their area. The text is shown, since they may not be let back in."""
    if not (state := deserialize(avatar.db.editor)):
        return []
    avatar.db.set_aside, avatar.db.editor = _others(avatar) | {avatar.db.area: state}, None
    kept = "You had not saved this. It is kept, and opens again if you go back into that area."
    return [Line(kept, Tone.HINT), Line(" ".join(state["lines"]), Tone.SPEECH)]


def resume(avatar: DefaultObject) -> None:
    others = _others(avatar)
    avatar.db.editor = others.pop(avatar.db.area, None)
    avatar.db.set_aside = others


def _others(avatar: DefaultObject) -> dict[int, dict[str, Any]]:
    return dict(deserialize(avatar.db.set_aside) or {})
