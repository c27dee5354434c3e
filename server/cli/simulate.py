"""Sharing the fights of a simulation among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from game.scenarios.simulate import Matchup, Tally

# A batch is about this many fighters' fights, so that progress shows even in a brawl.
BATCH = 50

_matchup: Matchup


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def simulate(
    matchup: Matchup,
    fights: int,
    workers: int | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Tally:
    """Play so many fights, and return their tally.

    The result is the same for any number of `workers`; the default is one to a core.
    """
    size = max(1, BATCH // len(matchup.entrants))
    batches = [range(start, min(start + size, fights)) for start in range(0, fights, size)]
    workers = min(workers or cores(), len(batches))
    total = Tally()
    with ExitStack() as stack:
        tallies: Iterable[Tally] = map(matchup.play, batches)
        if workers > 1:
            # Ctrl-C reaches the workers too. They are born deaf to it, and ended with the pool.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                pool = stack.enter_context(multiprocessing.Pool(workers, _take_up, (matchup,)))
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            tallies = pool.imap_unordered(_play, batches)
        for tally in tallies:
            total.add(tally)
            progress(total.fights)
    return total


def _take_up(matchup: Matchup) -> None:
    global _matchup
    _matchup = matchup
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(numbers: range) -> Tally:
    return _matchup.play(numbers)
