"""A view, drawn for a terminal."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

import wcwidth
from anyascii import anyascii

from game.text import colour as colours
from game.text.reading_styles import Style
from game.text.views import Block, Line, Picture, Table, Tone, View
from server.output.screen_reader import aloud, listing
from world.accounts import display_settings

DEFAULT_WIDTH, NARROWEST, WIDEST = 78, 19, 100
GAP = "  "
# With less room than this for its last column, a table is drawn as a list.
NARROWEST_COLUMN = 20

COMMAND = "command"
# For each tone and each of the builders' colours: its code in ANSI, and among 256 colours.
PAINTS = {
    Tone.TITLE: ("1;35", "1;38;5;205"),
    Tone.QUIET: ("2", "38;5;245"),
    Tone.GOOD: ("32", "38;5;71"),
    Tone.BAD: ("31", "38;5;203"),
    Tone.HINT: ("36", "38;5;38"),
    Tone.REFUSAL: ("33", "38;5;178"),
    Tone.SPEECH: ("1", "1"),
    COMMAND: ("1;36", "1;38;5;38"),
    "red": ("31", "38;5;203"),
    "green": ("32", "38;5;71"),
    "yellow": ("33", "38;5;178"),
    "blue": ("1;34", "38;5;69"),
    "magenta": ("35", "38;5;170"),
    "cyan": ("36", "38;5;38"),
    "white": ("1;37", "1;37"),
}

_COMMAND = re.compile(r"`[^`]{1,40}`")
_UNBROKEN = re.compile(rf"{_COMMAND.pattern}|\([^()]{{1,12}}\)")
# Stands for a space that no line may break at.
_GLUE = "\ue000"


class Terminal(NamedTuple):
    """What one client's terminal can show, and the drawing of views for it."""

    width: int = DEFAULT_WIDTH
    colour: bool = False
    screen_reader: bool = False
    unicode: bool = True
    many_colours: bool = False

    @classmethod
    def of(cls, flags: Mapping[str, Any], wishes: Mapping[str, Any] | None = None) -> "Terminal":
        """Return the terminal for a client's flags and its player's settings.

        A client that does not say what it is gets ANSI colour and UTF-8.
        """
        wishes, columns = wishes or {}, flags.get("SCREENWIDTH", {}).get(0) or DEFAULT_WIDTH
        reader = display_settings.style_of(flags, wishes) is Style.SCREENREADER
        colour = flags.get("ANSI", False) if flags.get("TTYPE") else True
        return cls(
            wishes.get(display_settings.WIDTH, min(max(columns - 1, NARROWEST), WIDEST)),
            wishes.get(display_settings.COLOUR, colour) and not reader,
            reader,
            wishes.get(display_settings.UNICODE, flags.get("UTF-8", True)),
            bool(flags.get("XTERM256")),
        )

    def draw(self, view: View) -> str:
        return "".join(map(self._block, aloud(view) if self.screen_reader else view))

    def prompt(self, text: str, after: View) -> str:
        if self.screen_reader:
            return f"{self._spelt(text)} "
        lines = _paragraph(self, f"{text}{_GLUE}>", Tone.QUIET)
        return "\n" * bool(after) + f"{lines[:-1]} "

    def _block(self, block: Block) -> str:
        match block:
            case Line():
                # Broken over two lines, a link could be neither clicked nor pasted.
                if block.is_link:
                    return f"{block.text}\n"
                return _paragraph(self, block.text, block.tone)
            case Table():
                return _ended(self._table(block))
            case Picture() if max(map(len, block.lines)) <= self.width:
                return _ended(block.lines)
            case Picture():
                return _paragraph(self, block.instead, Tone.PLAIN)
        return ""

    def paragraph(self, whole: str, tone: Tone) -> str:
        """Return a line of text, wrapped and coloured."""
        text = whole.lstrip(" ")
        indent = " " * (len(whole) - len(text))
        # Speech hangs, so that padding cannot pass a player's words off as a line of the game's.
        hang = GAP if tone is Tone.SPEECH else indent
        return indent + f"\n{hang}".join(self._wrap(text, self.width - len(hang), tone)) + "\n"

    def _table(self, table: Table) -> Iterator[str]:
        every = [table.head, *table.rows] if table.head else table.rows
        rows = [list(map(self._spelt, row)) for row in every]
        widths = [max(map(wcwidth.width, one)) for one in list(zip(*rows, strict=True))[:-1]]
        margin = sum(widths) + len(GAP) * len(widths)
        if self.width - margin < NARROWEST_COLUMN:
            for line in listing(table):
                first, *rest = self._wrap(line.text, self.width - len(GAP), line.tone)
                yield from (first, *(GAP + part for part in rest))
            return
        for number, (*cells, last) in enumerate(rows):
            tone = Tone.QUIET if table.head and not number else Tone.PLAIN
            start = "".join(wcwidth.ljust(c, w) + GAP for c, w in zip(cells, widths, strict=True))
            first, *rest = self._wrap(last, self.width - margin, tone)
            yield self._style(start if first else start.rstrip(), tone) + first
            yield from (" " * margin + part for part in rest)

    def _spelt(self, text: str) -> str:
        return text if self.unicode else _GLUE.join(map(anyascii, text.split(_GLUE)))

    def _wrap(self, text: str, width: int, tone: Tone) -> list[str]:
        text = self._spelt(text)
        if self.screen_reader:
            # It wraps for itself, and would read each backtick out by name.
            plain = colours.plain(text)
            return [plain if tone is Tone.SPEECH else re.sub("`[^`]+`", _quoted, plain)]
        spaced = text.replace(_GLUE, " ")
        bare = spaced if spaced.isprintable() else colours.plain(spaced)
        if len(bare) <= width and bare.isascii() and bare.isprintable():
            return [self._style(spaced.rstrip(), tone)]
        if tone is not Tone.SPEECH:
            text = _UNBROKEN.sub(lambda words: _glued(words[0], width), text)
        is_simple = spaced.isascii() and spaced.isprintable()
        if not (is_simple and (parts := broken_at_spaces(text, width))):
            # The one counts characters, and is quicker. The other counts columns.
            wrap = textwrap.wrap if spaced.isascii() else wcwidth.wrap
            # Looking for tabs and the like would be half the cost.
            odd = not spaced.isprintable()
            parts = wrap(
                text, width, break_on_hyphens=False, expand_tabs=odd, replace_whitespace=odd
            )
            parts = list(accumulate(parts or [""], lambda above, one: colours.carried(above) + one))
        return [self._style(part.replace(_GLUE, " "), tone) for part in parts]

    def _style(self, text: str, tone: Tone) -> str:
        if text.isprintable() and "`" not in text:
            return text and self._paint(text, tone)
        return "".join(
            self._paint(part, COMMAND if is_command else paint or tone)
            for run, paint in colours.runs(text)
            for part, is_command in _spans(run, tone)
        )

    def _paint(self, text: str, paint: str) -> str:
        if not (self.colour and paint in PAINTS):
            return text
        return f"\x1b[{PAINTS[paint][self.many_colours]}m{text}\x1b[0m"


# A room's description, or a line that a crowd hears, is wrapped once.
_paragraph = lru_cache(maxsize=2048)(Terminal.paragraph)


def broken_at_spaces(text: str, width: int) -> list[str]:
    """Return the lines of plain words as `textwrap` would, in a tenth of the time.

    Return none if the text is indented, or if a word is too long for a line.
    """
    if text.startswith(" "):
        return []
    lines = []
    while len(text) > width:
        if (end := text.rfind(" ", 0, width + 1)) < 0:
            return []
        lines.append(text[:end].rstrip(" "))
        text = text[end:].lstrip(" ")
    return [*lines, text.rstrip(" ")] if text else lines


def _ended(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _glued(words: str, width: int) -> str:
    return words.replace(" ", _GLUE) if len(words) < width else words


def _quoted(command: re.Match[str]) -> str:
    return '"{}"'.format(command[0].strip("`").replace("<", "").replace(">", ""))


def _spans(text: str, tone: Tone) -> list[tuple[str, bool]]:
    """Return the text in pieces, and whether each is a `command`."""
    parts = [text] if tone is Tone.SPEECH else re.split(f"({_COMMAND.pattern})", text)
    return [(part, bool(number % 2)) for number, part in enumerate(parts) if part]
