"""Converting between views and Evennia's `|r` markup, for code that uses `msg` and its hooks."""

import re
from collections.abc import Iterator

from evennia.utils import ansi

from game.text import colour
from game.text.matching import is_plain
from game.text.views import Block, Line, Picture, Table, Tone, View

# The colour code of each ANSI foreground, from 30 to 37. Black would be unreadable on the page.
_FOREGROUNDS = dict(zip(map(str, range(30, 38)), "nrgybmcw", strict=True))
_CODES = {name: code for code, name in colour.CODES.items()}
_TONES = {Tone.TITLE: "magenta", Tone.GOOD: "green", Tone.BAD: "red", Tone.HINT: "cyan"}
_ESCAPED = re.compile(r"(\|\||\{\{)")
_SEQUENCE = re.compile(r"\x1b\[([\d;]*)m")


def to_view(text: str, raw: bool = False) -> list[Line]:
    """Return marked-up text as lines, each colour as the nearest of the game's seven.

    Backgrounds, underlining and links are dropped. `raw` text is not read as markup.
    """
    lines, carried = [], ""
    for line in (_plain(text) if raw else _painted(text)).strip("\n").split("\n"):
        line = carried + line
        carried = colour.carried(line)
        lines.append(Line(line + colour.carried(line, off=True)))
    return lines


def from_view(view: View) -> str:
    """Return a view as marked-up text. Its words are escaped, so a player's `|r` stays as typed."""
    return "\n".join(line for block in view for line in _marked_up(block))


def _painted(text: str) -> str:
    """Escapes are set aside first, since Evennia would unescape a link and then strip it."""
    parts = _ESCAPED.split(text)
    drawn = "".join(
        part[0] if number % 2 else ansi.parse_ansi(part) for number, part in enumerate(parts)
    )
    return "".join(
        _mark(part) if number % 2 else _plain(part)
        for number, part in enumerate(_SEQUENCE.split(drawn))
    )


def _mark(sequence: str) -> str:
    code = "n" if sequence == "0" else _FOREGROUNDS.get(sequence)
    return colour.MARKS[code] if code else ""


def _plain(text: str) -> str:
    return "".join(one for one in text.expandtabs(4) if one == "\n" or is_plain(one))


def _marked_up(block: Block) -> Iterator[str]:
    match block:
        case Line():
            yield _coded(block.text, _TONES.get(block.tone, ""))
        case Table():
            yield from (_coded("  ".join(row)) for row in (block.head, *block.rows) if row)
        case Picture():
            yield from map(_coded, block.lines)


def _coded(text: str, usual: str = "") -> str:
    return "".join(
        f"|{_CODES[paint or usual]}{ansi.raw(run)}|n" if paint or usual else ansi.raw(run)
        for run, paint in colour.runs(text)
    )
