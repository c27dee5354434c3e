"""What a reader is shown, as data. Its text is plain, but for the marks of `colour`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Tone(StrEnum):
    """What a line means to its reader. Each client picks the colour."""

    PLAIN = "plain"
    TITLE = "title"
    QUIET = "quiet"
    GOOD = "good"
    BAD = "bad"
    HINT = "hint"
    REFUSAL = "refusal"
    SPEECH = "speech"


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph. Outside speech, a client may pick out the `commands` in it.

    One that `is_link` is a web address of the game's own, and nothing else.
    """

    text: str
    tone: Tone = Tone.PLAIN
    is_link: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of cells. The last column is the one that wraps; `head` may be empty."""

    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Picture:
    """Lines that are drawn just as they are. Whoever cannot see it reads `instead`."""

    lines: Sequence[str]
    instead: str


type Block = Line | Table | Picture
type View = Sequence[Block]

BLANK = Line("")


def prose(*paragraphs: str) -> list[Line]:
    return [line for text in paragraphs for line in (BLANK, Line(text))][1:]
