"""Sharing a preview among the cores. Its processes are niced, so the game comes first."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial

from twisted.internet.defer import Deferred, FirstError, gatherResults

from game.tuning.diff import Changes
from world.records.rulebooks import live_rules
from world.runtime import clock, jobs
from world.tuning import preview
from world.tuning.preview import Lineup, Result

SECONDS = 8
SHOWN = 4
WORKERS = min(2, os.cpu_count() or 1)


async def run(
    changes: Changes, lineups: Iterable[Lineup], keep: int, progress: Callable[[int], None]
) -> list[Result]:
    """Run a preview in subprocesses. `progress` is told how many fights have been fought."""
    until = time.time() + SECONDS
    every = await clock.in_slices(map(asdict, lineups))
    workers = min(WORKERS, len(every))
    fought = [0] * workers

    def hear(worker: int, count: int) -> None:
        fought[worker] = count
        if worker == workers - 1:
            progress(sum(fought))

    shares = (
        jobs.at_once(
            preview.preview,
            live_rules().book,
            partial(hear, n),
            changes=changes,
            lineups=every[n::workers],
            keep=len(range(n, keep, workers)),
            until=until,
        )
        for n in range(workers)
    )
    try:
        done = await gatherResults(list(map(Deferred.fromCoroutine, shares)), consumeErrors=True)
    except FirstError as error:
        error.subFailure.raiseException()
    titles = [one["title"] for one in every]
    return sorted(
        (one for share in done for one in share), key=lambda one: titles.index(one["title"])
    )
