"""How the moves have been used in real fights, as pages."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from game.combat.registry import DEFAULT
from game.rulebook import RuleBook
from game.text.english import counted
from game.text.matching import titled
from game.text.views import BLANK, Bar, Block, Chart, Line, Table, Tone, View
from world.tuning.usage import ANGELS, NPCS, Usage, Use

USAGE = ("Used", "Lands", "Damage", "Users", "Won")


def usage(book: RuleBook, counts: Usage) -> View:
    """Return the page of every technique's use, by Angels and by NPCs."""
    view: list[Block] = [Line(f"In the last {counted(counts.total, 'real fight')}", Tone.TITLE)]
    for who in (ANGELS, NPCS):
        rows = _tallied(counts, lambda use, who=who: titled(use.technique) * (use.who == who))
        links = [f"rules usage {row[0]}" for row in rows if counts.ruleset == DEFAULT]
        chart = _uses(f"Uses by {who}", rows)
        view += [chart, Table((f"By {who}", *USAGE), rows, links), BLANK] * bool(rows)
    if counts.ruleset != DEFAULT:
        return [*view, _legend("")]
    used = {use.technique for use in counts.uses}
    idle = [
        k for k, one in book.techniques.items() if (one.attacks or one.defends) and k not in used
    ]
    view += [Line(f"Never used: {', '.join(map(titled, idle))}.")] * bool(idle)
    return [*view, _legend(" `rules usage <technique>` follows one from version to version.")]


def usage_of(key: str, counts: Usage, versions: Mapping[int, str]) -> View:
    """Return the page of one technique's use, version by version.

    `versions` names each book. One that was live more than once has several numbers.
    """
    rows = _tallied(
        counts,
        lambda use: f"{use.who}, {versions.get(use.book_id, 'earlier')}" * (use.technique == key),
    )
    if not rows:
        return [
            Line(f"Nobody used {titled(key)} in the last {counted(counts.total, 'real fight')}.")
        ]
    rows.sort()
    return [_uses(f"Uses of {titled(key)}", rows), Table((titled(key), *USAGE), rows), _legend("")]


def _tallied(counts: Usage, label: Callable[..., str]) -> list[tuple[str, ...]]:
    """Return a row for each label that is not empty, the most used first."""

    def summed(counter: Counter[Use]) -> Counter[str]:
        total = Counter[str]()
        for use, count in counter.items():
            total[label(use)] += count
        return total

    hits, damage, fights, wins = map(
        summed, (counts.hits, counts.damage, counts.fights, counts.wins)
    )
    return [
        (
            name,
            f"{uses:,}",
            f"{hits[name] / uses:.0%}",
            f"{damage[name] / hits[name]:.1f}" if damage[name] and hits[name] else "-",
            f"{fights[name]:,}",
            f"{wins[name] / fights[name]:.0%}",
        )
        for name, uses in summed(counts.uses).most_common()
        if name
    ]


def _uses(title: str, rows: Sequence[Sequence[str]]) -> Chart:
    counts = [int(row[1].replace(",", "")) for row in rows]
    bars = (
        Bar(name, count / max(counts), f"{used}, lands {lands}")
        for count, (name, used, lands, *_) in zip(counts, rows, strict=True)
    )
    return Chart(title, list(bars))


def _legend(more: str) -> Line:
    text = (
        "Damage is the mean of a hit. Users counts each fighter once a fight, and Won is how often "
        "their side won. A defence is counted when it stops a blow. Lessons and playtests are left "
        "out."
    )
    return Line(text + more, Tone.QUIET)
