"""What a preview has found, as a page."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.text.english import counted, listed
from game.text.matching import titled
from game.text.views import BLANK, Bar, Block, Chart, Line, Table, Tone, View
from world.tuning.preview import BookStats, Estimate, Result


def preview(results: Sequence[Result]) -> View:
    """Return the page of a preview: a chart, a table for each line-up, and a verdict."""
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
        for series, stats in (("Live", result["live"]), ("Draft", result["draft"])):
            share, low, high = stats["wins"]
            yield Bar(result["title"], share, _wins(stats), series, (low, high))


def _rows(result: Result) -> Iterator[tuple[str, ...]]:
    both = result["live"], result["draft"]
    yield "Wins", *map(_wins, both), _change(result["wins"], 100, 0)
    if any(one["met"] is not None for one in both):
        met = ("none" if one["met"] is None else f"{one['met']:.0%}" for one in both)
        yield "Objective met", *met, ""
    yield (
        "Rounds",
        *("{:.1f} +/-{:.1f}".format(*one["rounds"]) for one in both),
        _change(result["rounds"], 1, 1),
    )
    if result["chooses"]:
        yield "Best move", *map(_best, both), "new" * bool(_new_best(result))
    if result["technique"] and any(one["watched"] for one in both):
        yield "Foes' " * result["of_foes"] + titled(result["technique"]), *map(_watched, both), ""


def _wins(stats: BookStats) -> str:
    share, low, high = stats["wins"]
    return f"{share:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def _best(stats: BookStats) -> str:
    best = stats["best"]
    return f"{titled(best[0])} {best[1]:.0%}" if best else "none"


def _watched(stats: BookStats) -> str:
    watched = stats["watched"]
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
