"""What a reader is shown, as data. Its text is plain, but for the marks of `colour`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.text.controls import Controls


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
class Voice:
    """Who is talking, and by what means: `say`, `tell`, `emote` and so on."""

    channel: str
    talker: str


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph. Outside speech, a client may pick out the `commands` in it.

    One that `is_link` is a web address of the game's own, and nothing else. A client may show
    the `detail` on request.
    """

    text: str
    tone: Tone = Tone.PLAIN
    is_link: bool = False
    voice: Voice | None = None
    detail: Sequence["Line"] = ()


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of cells. The last column is the one that wraps; `head` may be empty.

    `links` has a command for each row, which a click on its first cell may send.
    """

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    links: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Picture:
    """Lines that are drawn just as they are. Whoever cannot see it reads `instead`."""

    lines: Sequence[str]
    instead: str


@dataclass(frozen=True, slots=True)
class Bar:
    """One bar of a Chart: `share` of the full width, give or take to the ends of `interval`."""

    label: str
    share: float
    text: str
    series: str = ""
    interval: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    """A bar chart.

    Only the play page draws it, so the view must give its figures in some other way too.
    """

    title: str
    bars: Sequence[Bar]


@dataclass(frozen=True, slots=True)
class File:
    """A file for the play page to offer as a download."""

    name: str
    text: str


type Block = Line | Table | Picture | Chart | File | Controls
type View = Sequence[Block]

BLANK = Line("")


def prose(*paragraphs: str) -> list[Line]:
    """Return paragraphs as Lines, with a blank one between each two."""
    return [line for text in paragraphs for line in (BLANK, Line(text))][1:]
