"""The pieces of a line of YAML, and how to show a writer the line as it should be."""

import re
from dataclasses import dataclass

from game.text.matching import one_line

# A longer line is past anything that a schema takes, and is not worth showing.
LONGEST_LINE = 5_000
BULLET = re.compile("[\N{EN DASH}\N{EM DASH}\N{BULLET}](?= )")
CURLY_QUOTES = re.compile(
    "[\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}\N{DOUBLE LOW-9 QUOTATION MARK}]"
    "([^\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}]*)"
    "[\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}]"
    "|\N{LEFT SINGLE QUOTATION MARK}([^\N{LEFT SINGLE QUOTATION MARK}]*)"
    "\N{RIGHT SINGLE QUOTATION MARK}"
)

_BREAK = re.compile(r"\r\n|\r|\n")
_ENTRY = re.compile(
    r"(?P<lead> *(?:- +)*)(?P<key>(?:\w[\w .'/-]*|\"[^\"]*\"|'[^']*'):(?: +|$))?"
    r"(?P<value>.*?)(?P<comment>  # .*)? *"
)


@dataclass(frozen=True, slots=True)
class Mistake:
    """What is wrong at a line, counted from 1."""

    line: int | None
    cause: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A line, as its indentation and dashes, its `key: `, its value and its comment."""

    lead: str
    key: str
    value: str
    comment: str

    @classmethod
    def of(cls, line: str) -> "Entry":
        found = _ENTRY.fullmatch(line[:LONGEST_LINE])
        assert found
        return cls(**found.groupdict(""))

    def holding(self, value: str) -> str:
        """Return the line with another value."""
        return f"{self.lead}{self.key}{value}{self.comment}"


def split_lines(text: str) -> list[str]:
    """Return the lines of the parser's buffer, as the parser counts them."""
    return _BREAK.split(text.removeprefix("\N{BYTE ORDER MARK}").removesuffix("\0"))


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def quoted(text: str) -> str:
    """Return YAML that gives exactly this text."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def advice(cause: str, fixed: str) -> str:
    """Return `cause`, and then the fixed line. Nothing follows it, so that it can be copied."""
    return f"{cause}. Write: {one_line(fixed)}" if len(fixed) <= LONGEST_LINE else cause
