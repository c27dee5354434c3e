"""What a page offers in place of typing. Each control only sends a command, and decides nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

# The reply target of every control that has no other. Its answers come as a typed line's do.
STORY = "story"


@dataclass(frozen=True)
class Button:
    """A button that sends `command`.

    With a `warning`, it asks first. One that `submits` waits for its form's fields.
    """

    label: str
    command: str
    leads: bool = False
    warning: str = ""
    submits: bool = False


@dataclass(frozen=True)
class Entry:
    """A text field.

    What is written in it goes on the end of `command`: on pressing `button`, or on leaving it. Left
    empty, it sends `if_empty`, should there be one.
    """

    label: str
    command: str
    value: str = ""
    kind: Literal["text", "number", "paragraph"] = "text"
    button: str = ""
    if_empty: str = ""
    note: str = ""


@dataclass(frozen=True)
class Choice:
    """A list to pick from.

    `options` pairs the words that go on the end of `command` with their labels.
    """

    label: str
    command: str
    options: Sequence[tuple[str, str]]
    value: str = ""
    note: str = ""


@dataclass(frozen=True)
class Tick:
    """A checkbox. `command` changes it to the other state."""

    label: str
    command: str
    ticked: bool
    note: str = ""


@dataclass(frozen=True)
class Upload:
    """A file picker. The file is attached, and then `command` is sent."""

    label: str
    command: str


type Control = Button | Entry | Choice | Tick | Upload


@dataclass(frozen=True)
class Controls:
    """A group of controls.

    Only the play page draws these. A `fold` is shut until it is opened. A `stamp` stands for what
    is shown with them. It comes back with each press, so that the command can refuse if that is no
    longer so.
    """

    items: Sequence[Control]
    title: str = ""
    note: str = ""
    look: Literal["row", "card", "fields", "fold"] = "row"
    stamp: str = ""


def stamp_of(*shown: object) -> str:
    """Return a short hash of some plain values, by which a stale form is known."""
    return sha256(ascii(shown).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Press:
    """Where a line came from that was not typed. It is a command, and never text or a password.

    The answer goes to its `reply_target`, under the `number` that the page gave it.
    """

    reply_target: str
    number: int | None = None
    stamp: str = ""

    @property
    def address(self) -> dict[str, str | int]:
        """The keys that tell the page which press an answer is to."""
        return {"desk": self.reply_target} | (
            {} if self.number is None else {"number": self.number}
        )
