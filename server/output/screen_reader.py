"""A view as it should be heard: sentences and lists, with nothing laid out for the eye."""

import re
from collections.abc import Iterator, Sequence

from game.text.views import Block, Chart, Line, Picture, Table, View

_GAUGE = re.compile(r"(\d)/(\d)")


def aloud(view: View) -> View:
    """Return a view with tables as sentences, pictures as their words, and no charts."""

    def blocks() -> Iterator[Block]:
        for block in view:
            match block:
                case Table():
                    yield from listing(block)
                case Picture():
                    yield Line(block.instead)
                case Chart() | Line(text=""):
                    pass
                case _:
                    yield block

    return list(blocks())


def listing(table: Table) -> list[Line]:
    """Return each row as a sentence, in which each value follows its label."""
    return [Line(_sentence(table.head, row)) for row in table.rows]


def prompt(text: str) -> str:
    """Return a prompt as it should be read out."""
    return _GAUGE.sub(r"\1 of \2", text).replace(" | ", ". Facing ") + "."


def _sentence(head: Sequence[str], row: Sequence[str]) -> str:
    if head:
        cells = (": ".join(filter(None, pair)) for pair in zip(head, row, strict=True) if pair[1])
        text = "; ".join(cell.rstrip(".") for cell in cells)
    else:
        text = ": ".join(filter(None, row))
    return text if text.endswith((".", "?", "!")) else f"{text}."
