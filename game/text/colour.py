"""Colour in what builders write: `|rred|n`. It is the only markup in the game.

On its way into a live room each code becomes a control character, which nobody can type. So text
from anywhere else cannot carry colour, however it is joined to a builder's.
"""

import re
from collections.abc import Iterator

CODES = {
    "r": "red",
    "g": "green",
    "y": "yellow",
    "b": "blue",
    "m": "magenta",
    "c": "cyan",
    "w": "white",
    "n": "",
}

MARKS = {code: chr(0x10 + place) for place, code in enumerate(CODES)}
_COLOURS = {mark: CODES[code] for code, mark in MARKS.items()}
_CODE = re.compile(rf"\|([|{''.join(CODES)}])")
_MARK = re.compile(f"([{''.join(_COLOURS)}])")


def painted(text: str) -> str:
    """Return text with its colour codes made into marks. No colour outlasts the text.

    `||` is a bar, and any other code stays as it was typed.
    """
    text = _CODE.sub(lambda code: MARKS.get(code[1], "|"), text)
    return text + carried(text, off=True)


def plain(text: str) -> str:
    """Return text without its colour marks."""
    return text if text.isprintable() else _MARK.sub("", text)


def carried(text: str, off: bool = False) -> str:
    """Return the mark that continues, or turns `off`, the colour in which `text` ends, or ""."""
    last = "".join(_MARK.findall(text)[-1:])
    return (MARKS["n"] if off else last) if _COLOURS.get(last) else ""


def runs(text: str) -> Iterator[tuple[str, str]]:
    """Return the text in pieces, each with the name of its colour, or with ""."""
    parts = _MARK.split(text)
    colours = ["", *(_COLOURS[mark] for mark in parts[1::2])]
    return ((part, colour) for part, colour in zip(parts[::2], colours, strict=True) if part)
