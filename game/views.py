"""What a reader is shown, as data. All text here is plain: nothing in it is markup."""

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


type Block = Line | Table
type View = Sequence[Block]

BLANK = Line("")


def prose(*paragraphs: str) -> list[Line]:
    return [line for text in paragraphs for line in (BLANK, Line(text))][1:]
