"""The one renderer: a view, drawn for a terminal, a screen reader or the web page."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from game import colour as colours
from game.views import Block, Line, Picture, Table, Tone, View

DEFAULT_WIDTH, NARROWEST, WIDEST = 78, 30, 100
GAP = "  "
# With less room than this for its last column, a table is drawn as a list.
NARROWEST_COLUMN = 20

COLOURS = {
    Tone.TITLE: "1;35",
    Tone.QUIET: "2",
    Tone.GOOD: "32",
    Tone.BAD: "31",
    Tone.HINT: "36",
    Tone.REFUSAL: "33",
    Tone.SPEECH: "1",
}
COMMAND = "1;36"
PAINTS = {
    "red": "31",
    "green": "32",
    "yellow": "33",
    "blue": "94",
    "magenta": "35",
    "cyan": "36",
    "white": "97",
}

_COMMAND = re.compile(r"`[^`]{1,40}`")
_UNBROKEN = re.compile(rf"{_COMMAND.pattern}|\([^()]{{1,12}}\)")
# Stands for a space that no line may break at. Players' text cannot hold it.
_GLUE = "\0"


@dataclass(frozen=True, slots=True)
class Terminal:
    width: int = DEFAULT_WIDTH
    colour: bool = False
    screen_reader: bool = False

    @classmethod
    def of(cls, flags: Mapping[str, Any]) -> "Terminal":
        """A client that does not say what it is gets colour, as it would from Evennia."""
        width = flags.get("SCREENWIDTH", {}).get(0) or DEFAULT_WIDTH
        reader = bool(flags.get("SCREENREADER"))
        colour = flags.get("ANSI", False) if flags.get("TTYPE") else True
        return cls(min(max(width - 1, NARROWEST), WIDEST), colour and not reader, reader)

    def draw(self, view: View) -> str:
        return "".join(f"{line}\n" for block in view for line in self._block(block))

    def prompt(self, text: str, after: View) -> str:
        return "\n" * bool(after) + self._paint(f"{text} >", COLOURS[Tone.QUIET]) + " "

    def _block(self, block: Block) -> Iterable[str]:
        if isinstance(block, Picture):
            return self._paragraph(Line(block.instead)) if self.screen_reader else block.lines
        return self._paragraph(block) if isinstance(block, Line) else self._table(block)

    def _paragraph(self, line: Line) -> Iterator[str]:
        if line.is_link:
            # Broken over two lines, it could be neither clicked nor pasted.
            yield line.text
            return
        text = line.text.lstrip(" ")
        indent = " " * (len(line.text) - len(text))
        # Speech hangs, so that padding cannot pass a player's words off as a line of the game's.
        hang = GAP if line.tone is Tone.SPEECH else indent
        for number, part in enumerate(self._wrap(text, self.width - len(hang), line.tone)):
            yield (hang if number else indent) + part

    def _table(self, table: Table) -> Iterator[str]:
        rows = [table.head, *table.rows] if table.head else table.rows
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)][:-1]
        margin = sum(widths) + len(GAP) * len(widths)
        if self.screen_reader or self.width - margin < NARROWEST_COLUMN:
            for row in table.rows:
                yield from self._paragraph(Line(_labelled(table.head, row)))
            return
        for row in rows:
            tone = Tone.QUIET if row is table.head else Tone.PLAIN
            start = "".join(c.ljust(w) + GAP for c, w in zip(row[:-1], widths, strict=True))
            first, *rest = self._wrap(row[-1], self.width - margin, tone)
            yield self._style(start if first else start.rstrip(), tone) + first
            yield from (" " * margin + part for part in rest)

    def _wrap(self, text: str, width: int, tone: Tone) -> list[str]:
        if tone is not Tone.SPEECH:
            text = _UNBROKEN.sub(lambda words: words[0].replace(" ", _GLUE), text)
        parts = [text] if self.screen_reader else textwrap.wrap(text, width, break_on_hyphens=False)
        parts = list(accumulate(parts or [""], lambda above, part: colours.carried(above) + part))
        return [self._style(part.replace(_GLUE, " "), tone) for part in parts]

    def _style(self, text: str, tone: Tone) -> str:
        return "".join(
            self._paint(part, COMMAND if is_command else PAINTS.get(paint) or COLOURS.get(tone, ""))
            for run, paint in colours.runs(text)
            for part, is_command in _spans(run, tone)
        )

    def _paint(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.colour and colour and text else text


def _labelled(head: Sequence[str], row: Sequence[str]) -> str:
    """A row as a sentence, in which each value follows its label."""
    if not head:
        return ": ".join(row)
    cells = (f"{label}: {cell.rstrip('.')}" for label, cell in zip(head, row, strict=True) if cell)
    return "; ".join(cells) + "."


def _spans(text: str, tone: Tone) -> list[tuple[str, bool]]:
    """The text in pieces, and whether each is a `command`."""
    parts = [text] if tone is Tone.SPEECH else re.split(f"({_COMMAND.pattern})", text)
    return [(part, bool(number % 2)) for number, part in enumerate(parts) if part]


def as_json(view: View) -> list[dict[str, Any]]:
    return list(map(_block_as_json, view))


def _block_as_json(block: Block) -> dict[str, Any]:
    if isinstance(block, Table):
        rows = [list(map(colours.plain, row)) for row in block.rows]
        return {"head": list(block.head), "rows": rows}
    if isinstance(block, Picture):
        return {"text": block.instead, "tone": Tone.PLAIN.value, "picture": list(block.lines)}
    text = colours.plain(block.text)
    drawn: dict[str, Any] = {"text": text, "tone": block.tone.value}
    if text != block.text:
        drawn["spans"] = [{"text": run, "colour": paint} for run, paint in colours.runs(block.text)]
    return drawn | ({"link": True} if block.is_link else {})
