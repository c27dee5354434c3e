"""`make balance`: prints the tables of docs/admins/balance.md, and fails if a target is missed.

With `--quick`, which is `make balance QUICK=1`, it is rougher, and takes a fifth of the time.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import product
from multiprocessing import Pool
from statistics import fmean, median

from server.cli.simulate import cores
from tests.bench.city_fights import HEADINGS, Result, measure
from tests.bench.reporting import Verdicts, conclude, table
from tests.bench.sites import BOOK, STYLES, sites

BOSS_LEAD, EVERY_LEAD, OVER_AUTO, LEAST_WINS, STREET_LEAD = 0.25, 0.10, 0.15, 0.55, 0.15
# Where repetition wins this often, good play shows in Hit Points.
EASY, HP_SHARE = 0.9, 2 / 3
MOST_OF_ONE, PROPS, MOST_DEFENDING = 0.4, (0.1, 0.35), 1 / 3
ROUNDS = {"street": (3, 7), "boss": (6, 10)}
# A subskill earns its place where it is this much of the look-ahead's play in some one fight.
EARNED = 0.05
# These work without being ordered. The docs show why the pin of the second is not worth a round.
PASSIVE = ("breakfall", "ground-fighting")

type Results = Sequence[Result]


def judge_bosses(results: Results) -> Verdicts:
    lead, least = fmean(one.lead for one in results), min(results, key=lambda one: one.lead)
    over_auto = fmean(one.best - one.auto for one in results)
    hardest = min(results, key=lambda one: one.best)
    return {
        f"bosses and trials: best leads by {_points(lead)} on average": lead >= BOSS_LEAD,
        f"its least lead is {_points(least.lead)} ({_where(least)})": least.lead >= EVERY_LEAD,
        f"it leads auto by {_points(over_auto)} on average": over_auto >= OVER_AUTO,
        f"it wins {_points(hardest.best)} at least ({_where(hardest)})": hardest.best >= LEAST_WINS,
    }


def judge_streets(results: Results) -> Verdicts:
    lead, easy = fmean(one.lead for one in results), [r for r in results if r.repeated >= EASY]
    lost = {way: fmean(one.hp_lost[way] for one in easy) for way in ("best", "repeated")}
    cheaper = (
        f"in the {len(easy)} that repetition wins nine times in ten, best loses "
        f"{lost['best']:.1f} Hit Points, and repetition {lost['repeated']:.1f}"
    )
    return {
        f"street fights: best leads by {_points(lead)} on average": lead >= STREET_LEAD,
        cheaper: lost["best"] <= HP_SHARE * lost["repeated"],
    }


def judge_variety(style: str, results: Results) -> Verdicts:
    shares = _shares([one for one in results if one.style == style])
    [(order, most)] = shares.most_common(1)
    props = sum(shares[key] for key in BOOK.prop_moves.values())
    return {
        f"{style}: its commonest order, {order}, is {most:.0%}": most <= MOST_OF_ONE,
        f"{style}: props are {props:.0%}": PROPS[0] <= props <= PROPS[1],
    }


def judge_subskills(results: Results) -> Verdicts:
    subskills = [key for key, one in BOOK.techniques.items() if one.styles and key not in PASSIVE]
    homes = {
        key: max(results, key=lambda one: one.share_of((key, f"defend {key}"))) for key in subskills
    }
    shares = {key: home.share_of((key, f"defend {key}")) for key, home in homes.items()}
    rows = ([key, _where(homes[key]), f"{share:.0%}"] for key, share in shares.items())
    table("Where each subskill is chosen most", ("Subskill", "Fight", "Share"), rows)
    idle = [key for key, share in shares.items() if share < EARNED]
    return {f"subskills that earn no place: {', '.join(idle) or 'none'}": not idle}


def judge_pace(kind: str, results: Results) -> Verdicts:
    fights = [one for one in results if one.kind == kind]
    rounds, (least, most) = median(one.rounds for one in fights), ROUNDS[kind]
    defending = sum(share for key, share in _shares(fights).items() if key.startswith("defend"))
    return {
        f"the median {kind} fight is {rounds:g} rounds": least <= rounds <= most,
        f"{defending:.0%} of {kind} fights' rounds are defences": defending <= MOST_DEFENDING,
    }


def _shares(results: Results) -> Counter[str]:
    """Return each order's share of the look-ahead's choices, with every fight weighed alike."""
    shares = Counter[str]()
    for one in results:
        shares.update({order: one.share_of([order]) / len(results) for order in one.orders})
    return shares


def _points(share: float) -> str:
    return f"{100 * share:.0f}"


def _where(result: Result) -> str:
    return f"{result.name}, {result.style}"


def _means(name: str, results: Results) -> list[object]:
    ways = ("repeated", "top_odds", "auto", "best")
    wins = (_points(fmean(getattr(one, way) for one in results)) for way in ways)
    lost = ", ".join(f"{fmean(one.hp_lost[way] for one in results):.0f}" for way in ways)
    return [name, *wins, lost, f"{median(one.rounds for one in results):g}"]


def main(quick: bool) -> int:
    with Pool(cores()) as pool:
        results = pool.starmap(partial(measure, quick=quick), product(sites(), STYLES), chunksize=3)
    return report(results)


def report(results: Results) -> int:
    """Print the tables and write `bench.json`, and return the exit status."""
    table("Wins in 100, fight by fight", HEADINGS, (one.row() for one in results))
    groups: dict[str, list[Result]] = {}
    for one in results:
        groups.setdefault(f"street, {one.style}" if one.kind == "street" else one.name, []).append(
            one
        )
    headings = ("Fight", "repeated", "top odds", "auto", "best", "Hit Points lost", "Rounds")
    table("Wins in 100, on average", headings, (_means(*group) for group in groups.items()))
    verdicts = judge_bosses([one for one in results if one.kind != "street"])
    verdicts |= judge_streets([one for one in results if one.kind == "street"])
    for style in STYLES:
        verdicts |= judge_variety(style, results)
    verdicts |= (
        judge_subskills(results) | judge_pace("street", results) | judge_pace("boss", results)
    )
    return conclude(verdicts, {"city_fights": results, "balance_targets": verdicts})


if __name__ == "__main__":
    sys.exit(main("--quick" in sys.argv))
