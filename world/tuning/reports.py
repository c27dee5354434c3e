"""A preview and the real usage of techniques, as an admin reads them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from game.names import titled
from game.prose import counted, listed
from game.rulebook import RuleBook
from game.rulesets import DEFAULT
from game.views import BLANK, Bar, Block, Chart, Line, Table, Tone, View
from world.tuning.preview import Estimate, Figures, Result
from world.tuning.usage import ANGELS, NPCS, Usage, Use

USAGE = ("Used", "Lands", "Damage", "Users", "Won")


def preview(results: Sequence[Result]) -> View:
    view: list[Block] = [Chart("How often the Angels win", list(_bars(results)))]
    for result in results:
        view += [BLANK, Line(f"{result['title']} ({result['fights']:,} fights)", Tone.TITLE)]
        if result["differing"]:
            view.append(Table(("", "Live", "Draft", "Change"), list(_rows(result))))
        else:
            view.append(
                Line(f"No fight came out differently. The Angels win {_wins(result['live'])}.")
            )
    method = (
        "Each fight was fought under both books on the same dice, with everyone choosing by their "
        "tactics. Ranges are 95% intervals. The best move is the attack that the Angels choose "
        "most."
    )
    return [*view, BLANK, *map(Line, _verdict(results)), Line(method, Tone.QUIET)]


def _bars(results: Sequence[Result]) -> Iterator[Bar]:
    for result in results:
        for series, figures in (("Live", result["live"]), ("Draft", result["draft"])):
            share, low, high = figures["wins"]
            yield Bar(result["title"], share, _wins(figures), series, (low, high))


def _rows(result: Result) -> Iterator[tuple[str, ...]]:
    both = result["live"], result["draft"]
    yield "Wins", *map(_wins, both), _change(result["wins"], 100, 0)
    yield (
        "Rounds",
        *("{:.1f} +/-{:.1f}".format(*one["rounds"]) for one in both),
        _change(result["rounds"], 1, 1),
    )
    if result["chooses"]:
        yield "Best move", *map(_best, both), "new" * bool(_new_best(result))
    if result["technique"] and any(one["watched"] for one in both):
        yield "Foes' " * result["of_foes"] + titled(result["technique"]), *map(_watched, both), ""


def _wins(figures: Figures) -> str:
    share, low, high = figures["wins"]
    return f"{share:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def _best(figures: Figures) -> str:
    best = figures["best"]
    return f"{titled(best[0])} {best[1]:.0%}" if best else "none"


def _watched(figures: Figures) -> str:
    watched = figures["watched"]
    return "used {:.0%}, lands {:.0%}".format(*watched) if watched else "not used"


def _change(estimate: Estimate, scale: int, places: int) -> str:
    return f"{estimate[0] * scale:+z.{places}f} +/-{estimate[1] * scale:.{places}f}"


def _new_best(result: Result) -> str | None:
    live, draft = result["live"]["best"], result["draft"]["best"]
    return draft[0] if result["chooses"] and draft and (not live or live[0] != draft[0]) else None


def _verdict(results: Sequence[Result]) -> Iterator[str]:
    if not any(result["differing"] for result in results):
        yield "The draft made no difference to any of these fights."
        return
    clear = [mean for mean, reach in (one["wins"] for one in results) if abs(mean) > reach]
    ways = {"more": sum(mean > 0 for mean in clear), "less": sum(mean < 0 for mean in clear)}
    moved = listed(f"{way} often in {count}" for way, count in ways.items() if count)
    yield (
        f"Of {counted(len(results), 'match-up')}, the Angels win {moved}."
        if clear
        else "No win rate moved by more than chance could account for."
    )
    news = Counter(filter(None, map(_new_best, results)))
    if news:
        moves = listed(f"{titled(key)} in {counted(n, 'match-up')}" for key, n in news.items())
        yield f"The new best move is {moves}."
    kept = dict.fromkeys(
        one["draft"]["best"][0] for one in results if one["chooses"] and one["draft"]["best"]
    )
    if kept and not news:
        yield f"The best move is still {listed(map(titled, kept), 'or')}."


def usage(book: RuleBook, counts: Usage) -> View:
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
    """`versions` names each book. One that was live more than once has several numbers."""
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
    """A row for each label that is not empty, the most used first."""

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
