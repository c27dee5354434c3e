"""What the benchmarks print and write."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

RESULTS = Path("bench.json")

# Each target as it came out, and whether it was met.
type Verdicts = dict[str, bool]


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, so that it can go into the docs as it is."""
    cells = [list(headings), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
    print(f"\n{title}\n", *lines, sep="\n", flush=True)


def conclude(verdicts: Verdicts, results: Mapping[str, object]) -> int:
    """The exit status. What the other benchmarks wrote to the file stays there."""
    outcomes = ([said, "met" if met else "MISSED"] for said, met in verdicts.items())
    table("Targets", ["Measured", "Target"], outcomes)
    others = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    RESULTS.write_text(json.dumps(others | results, indent=1, default=asdict) + "\n")
    return 0 if all(verdicts.values()) else 1
