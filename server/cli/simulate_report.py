"""What `street-angels simulate` prints: its progress, and then tables or JSON."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from game.scenarios.simulate import CONFIDENCE, Tally, interval
from game.text.matching import spoken

MOST_BARS = 20
LONGEST_BAR = 40


def _console(stderr: bool = False) -> Console:
    """Return a console that reads no markup, since names come from the file."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress_bar(fights: int) -> Iterator[Callable[[int], None]]:
    """Yields the function to tell how many are done. Only a terminal is shown anything."""
    console = _console(stderr=True)
    # It draws with no thread of its own, since workers are forked while it is up.
    with Progress(
        "Fighting",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not console.file.isatty(),
    ) as bar:
        task = bar.add_task("", total=fights)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def as_data(tally: Tally, sides: Mapping[str, str]) -> dict[str, Any]:
    """Return the result as JSON. `sides` gives the name to print for each."""
    return {
        "fights": tally.fights,
        "wins": {name: tally.wins[side] for side, name in sides.items()},
        "draws": tally.draws,
        "intervals": {
            name: [round(end, 4) for end in interval(tally.wins[side], tally.fights)]
            for side, name in sides.items()
        },
        "mean_rounds": tally.mean_rounds,
        "rounds": dict(sorted(tally.lengths.items())),
        "techniques": {
            name: {
                key: {
                    "attacks": tally.attacks[side, key],
                    "hits": tally.hits[side, key],
                    "damage": tally.damage[side, key],
                }
                for key in _techniques(tally, side)
            }
            for side, name in sides.items()
        },
    }


def show(tally: Tally, sides: Mapping[str, str], most_rounds: int) -> None:
    """Print the result as tables."""
    console, fights = _console(), tally.fights
    console.print(
        f"{fights:,} fight{'s' * (fights != 1)}, of {tally.mean_rounds:.1f} rounds on average."
    )
    console.print(_wins(tally, sides))
    if tally.draws:
        console.print(f"In a draw no side is left, or more than one after {most_rounds} rounds.")
    console.print(_histogram(tally, "#" if console.options.ascii_only else "█"))
    console.print(_damage(tally, sides))


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for heading in headings:
        words = heading in ("Side", "Technique", "")
        table.add_column(heading, justify="left" if words else "right", overflow="fold")
    return table


def _wins(tally: Tally, sides: Mapping[str, str]) -> Table:
    table = _table("Side", "Wins", "Share", f"{CONFIDENCE:.0%} confidence interval")
    rows = [(name, tally.wins[side]) for side, name in sides.items()]
    for name, count in rows + [("(draws)", tally.draws)] * bool(tally.draws):
        low, high = interval(count, tally.fights)
        table.add_row(name, f"{count:,}", f"{count / tally.fights:.1%}", f"{low:.1%} to {high:.1%}")
    return table


def _histogram(tally: Tally, block: str) -> Table:
    shortest, longest = min(tally.lengths), max(tally.lengths)
    step = math.ceil((longest - shortest + 1) / MOST_BARS)
    spans = [range(n, min(n + step, longest + 1)) for n in range(shortest, longest + 1, step)]
    counts = [sum(tally.lengths[length] for length in span) for span in spans]
    table = _table("Rounds", "Fights", "")
    for span, count in zip(spans, counts, strict=True):
        label = f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0])
        table.add_row(label, f"{count:,}", block * math.ceil(LONGEST_BAR * count / max(counts)))
    return table


def _damage(tally: Tally, sides: Mapping[str, str]) -> Table:
    table = _table("Side", "Technique", "Attacks", "Hits", "Damage", "Per hit")
    for side, name in sides.items():
        for key in _techniques(tally, side):
            attacks, hits, damage = (
                n[side, key] for n in (tally.attacks, tally.hits, tally.damage)
            )
            each = f"{damage / hits:.1f}" if hits else "-"
            table.add_row(name, spoken(key), f"{attacks:,}", f"{hits:,}", f"{damage:,}", each)
    return table


def _techniques(tally: Tally, side: str) -> list[str]:
    """Return the techniques that a side used, the most damaging first."""
    keys = [key for whose, key in tally.attacks if whose == side]
    return sorted(keys, key=lambda key: (-tally.damage[side, key], key))
