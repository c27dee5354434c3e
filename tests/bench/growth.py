"""What commands cost in the shipped game, and in one that has grown.

The two games are two processes that take turns on one core, deed by deed, since a busy machine
changes what a millisecond of CPU is worth. `python -m tests.bench.growth` measures only this.
"""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from bisect import insort
from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import partial
from math import inf
from operator import attrgetter
from statistics import median

from django.conf import settings
from django.contrib.auth.hashers import get_hashers
from django.db import connection

from tests.bench.holdups import LONGEST_MS
from tests.bench.inside import new_game

COPIES, CHARACTERS, FIGHTS, CONNECTED = 9, 10_000, 100_000, 1000
RUNS = 9
# Of pruning, after every fight has expired at once. Each batch is like the last.
SECONDS = 5
MOST_TIMES, MOST_MORE_MS = 1.5, 1

COMMAND, LIST, CROWD = "command", "list of every area", f"stretch with {CONNECTED:,} on"
JOB, SLOW, START = "job's longest stretch", "staff's longest stretch", "start"
KINDS = {
    **dict.fromkeys(("map city", "area list", "area streets"), LIST),
    **dict.fromkeys(("an incident being cleared", "a raid being cleared"), JOB),
}


@dataclass(frozen=True)
class Cost:
    """The median of its CPU time. In the shipped game, four players are on."""

    command: str
    shipped_ms: float
    grown_ms: float
    kind: str = COMMAND

    @property
    def met(self):
        """A command is to cost about the same, and the rest are not to hold the game up."""
        about_the_same = max(self.shipped_ms * MOST_TIMES, self.shipped_ms + MOST_MORE_MS)
        most = {COMMAND: about_the_same, SLOW: max(about_the_same, LONGEST_MS), START: inf}
        return self.grown_ms <= most.get(self.kind, LONGEST_MS)


def measure():
    command = [sys.executable, "-m", "tests.bench.growth", "--here"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [Cost(**one) for one in json.loads(printed.splitlines()[-1])]


def _cpu_ms(deed):
    began = time.process_time()
    deed()
    return (time.process_time() - began) * 1000


class Watch:
    """It times each call that the clock makes, since nothing else could be done meanwhile."""

    def __init__(self, clock):
        self.clock, self.stretches, later = clock, [], clock.callLater
        clock.callLater = lambda wait, *call: later(wait, self._time, partial(*call))
        # It would sort all of its timers for each new one, which the reactor does not.
        clock._sortCalls = self._file_the_last

    def ms(self, kind, deed, seconds=0):
        self.stretches = []

        def whole():
            self._time(deed)
            self.clock.pump([0, *[0.1] * (10 * seconds)])

        total = _cpu_ms(whole)
        return max(self.stretches) if kind in (JOB, CROWD) else total

    def _time(self, action):
        self.stretches.append(_cpu_ms(action))

    def _file_the_last(self):
        if calls := self.clock.calls:
            insort(calls, calls.pop(), key=attrgetter("time"))


def _timings(game, cast, crowd):
    """Each deed's kind, name and milliseconds. It waits to be asked for the next."""
    from server.conf import at_server_startstop
    from tests.bench import growing
    from world.internals import garbage
    from world.records import pruning

    watch, wake = Watch(game.clock), at_server_startstop.restore_world
    with game.monkeypatch.context() as patch:
        patch.setattr(at_server_startstop, "restore_world", list)
        game.reload(crash=True)
    yield START, "waking", _cpu_ms(wake)
    garbage.start()
    yield JOB, "after waking", watch.ms(JOB, list)

    def passes(usual, doings):
        for run in range(1 + RUNS):
            for name, deed in doings():
                kind = KINDS.get(name, usual)
                ms = watch.ms(kind, deed)
                # The first only fills the caches.
                yield from [(kind, name, ms)] * bool(run)

    yield from passes(COMMAND, cast.everything)
    yield from passes(JOB, cast.jobs)
    yield from ((SLOW, name, watch.ms(JOB, deed)) for name, deed in cast.long_jobs())
    game.monkeypatch.setattr(pruning, "DAY", -1)
    yield JOB, "pruning", watch.ms(JOB, pruning.start, SECONDS)
    growing.connect(game, crowd)
    game.wait(0)
    yield from passes(CROWD, cast.in_a_crowd)


def _grown(game, cast, file, pipe):
    from tests.bench import growing

    connection.settings_dict["NAME"] = file
    with growing.unlogged():
        growing.city(COPIES)
        pairs = growing.characters(cast.copied, CHARACTERS)
        growing.fights(cast.fight, FIGHTS, [angel for _, angel in pairs])
    for timing in _timings(game, cast, pairs[:CONNECTED]):
        pipe.send(timing)
        pipe.recv()


def _here():
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    with new_game(districts=True) as game:
        from tests.bench.doings import Cast

        # The hash has a thread of its own, and would hide all else that a login costs.
        settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
        get_hashers.cache_clear()
        # So that every pass has the same fights and incidents.
        game.monkeypatch.setattr("typeclasses.combat.handler.Dice", game._dice)
        game.monkeypatch.setattr("world.records.fights.new_seed", lambda: 1)
        cast, file = Cast(game), connection.settings_dict["NAME"]
        connection.close()
        mine, theirs = multiprocessing.Pipe()
        twin = multiprocessing.get_context("fork").Process(
            target=_grown,
            args=(game, cast, shutil.copy(file, f"{file}.grown"), theirs),
            daemon=True,
        )
        twin.start()
        theirs.close()
        times, shipped = defaultdict(list), _timings(game, cast, [])
        while (grown := _next(mine)) is not None:
            kind, name, ms = next(shipped)
            assert (kind, name) == grown[:2]
            times[kind, name].append((ms, grown[2]))
            mine.send(None)
        twin.join()
        assert not twin.exitcode
    return [
        Cost(name, *map(median, zip(*pairs, strict=True)), kind)
        for (kind, name), pairs in times.items()
    ]


def _next(pipe):
    try:
        return pipe.recv()
    except EOFError:
        return None


if __name__ == "__main__":
    if "--here" in sys.argv:
        print(json.dumps(list(map(asdict, _here()))))
    else:
        for one in measure():
            times = f"{one.shipped_ms:8.1f} {one.grown_ms:8.1f}"
            print(f"{one.kind:24} {one.command:32} {times} {'' if one.met else 'MISSED'}")
