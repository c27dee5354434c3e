"""What a page offers in place of typing. Each control only sends a command, and decides nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Button:
    label: str
    command: str
    leads: bool = False


@dataclass(frozen=True)
class Entry:
    """What is written in it goes on the end of `command`: on pressing `button`, or on any change.

    Left empty, it sends `if_empty`, should there be one.
    """

    label: str
    command: str
    value: str = ""
    kind: Literal["text", "number", "paragraph"] = "text"
    button: str = ""
    if_empty: str = ""


@dataclass(frozen=True)
class Choice:
    """`options` pairs the words that go on the end of `command` with their labels."""

    label: str
    command: str
    options: Sequence[tuple[str, str]]
    value: str = ""
    note: str = ""


@dataclass(frozen=True)
class Tick:
    """`command` changes it to the other state."""

    label: str
    command: str
    ticked: bool
    note: str = ""


@dataclass(frozen=True)
class Upload:
    """The file is attached, and then `command` is sent."""

    label: str
    command: str


type Control = Button | Entry | Choice | Tick | Upload


@dataclass(frozen=True)
class Controls:
    """Only the play page draws these. A `fold` is shut until it is opened."""

    items: Sequence[Control]
    title: str = ""
    note: str = ""
    look: Literal["row", "card", "fields", "fold"] = "row"
