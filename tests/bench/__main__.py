"""`make bench`: prints the tables of docs/developers/performance.md, and fails if a target is
missed.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from tests.bench import actions, growth, holdups, house, publishing, tuning
from tests.bench.reporting import Verdicts, conclude, table


def judge_actions(costs: Sequence[actions.Cost]) -> Verdicts:
    rows = (
        [one.fighters, one.ours_ms, one.turnbattle_ms, one.evadventure_ms, f"{one.advantage:.1f}"]
        for one in costs
    )
    headings = ["Fighters", "Ours", "`tb_basic`", "EvAdventure", "Times cheaper"]
    table("CPU ms for one action", headings, rows)
    return {
        f"among {one.fighters}, an action is {one.advantage:.1f} times cheaper": one.is_met
        for one in costs
    }


def judge_loads(loads: Sequence[house.Load], rush: house.Load) -> Verdicts:
    few, full = loads
    columns = {f"{one.players:,} players": one for one in loads} | {"And a rush": rush}
    rows = (
        [title, *(getattr(one, key) for one in columns.values())]
        for key, title in house.TITLES.items()
    )
    table("A full house", ["", *columns], rows)
    verdicts = house.verdicts("a full house", full) | house.verdicts("a rush", rush)
    said = f"a command costs {few.cpu_ms} ms among {few.players}, and {full.cpu_ms} in a full house"
    return verdicts | {said: full.cpu_ms <= few.cpu_ms}


def judge_growth(costs: Sequence[growth.Cost]) -> Verdicts:
    rows = (
        [one.kind, one.command, f"{one.shipped_ms:.1f}", f"{one.grown_ms:.1f}"] for one in costs
    )
    table("CPU ms, as shipped and grown", ["Kind", "Doing", "Shipped", "Grown"], rows)
    missed = {
        f"grown, {one.command} takes {one.grown_ms:.1f} ms and not {one.shipped_ms:.1f}": False
        for one in costs
        if not one.met
    }
    return missed or {f"grown, all {len(costs)} are within their bounds": True}


def judge_publishing(steps: Sequence[holdups.Holdup]) -> Verdicts:
    table(f"An area of {publishing.ROOMS} rooms", holdups.HEADINGS, holdups.rows(steps))
    longest = max(one.longest_ms for one in steps if one.doing.startswith("Publishing"))
    said = f"publishing holds another player up for {longest:.0f} ms at most"
    return {said: longest <= holdups.LONGEST_MS}


def judge_tuning(steps: Sequence[holdups.Holdup]) -> Verdicts:
    table("Tuning the rules", holdups.HEADINGS, holdups.rows(steps))
    [preview] = (one for one in steps if one.doing == tuning.PREVIEWING)
    takes = f"a preview takes {preview.seconds:.1f} s"
    holds = f"it holds another player up for {preview.longest_ms:.0f} ms at most"
    return {
        takes: preview.seconds < tuning.LONGEST_PREVIEW,
        holds: preview.longest_ms <= holdups.LONGEST_MS,
    }


def main() -> int:
    print("This takes about a quarter of an hour. Leave the machine to it.", flush=True)
    with ProcessPoolExecutor(1) as apart:
        costing, grown = apart.submit(actions.measure), growth.measure()
        costs = costing.result()
    verdicts = judge_actions(costs) | judge_growth(grown)
    published, tuned = publishing.measure(), tuning.measure()
    verdicts |= judge_publishing(published) | judge_tuning(tuned)
    loads, rush = house.measure()
    verdicts |= judge_loads(loads, rush)
    results = {"action_cost": costs, "load": loads, "rush": rush, "growth": grown}
    results |= {"publishing": published, "tuning": tuned, "targets": verdicts}
    return conclude(verdicts, results)


if __name__ == "__main__":
    sys.exit(main())
