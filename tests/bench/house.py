"""A full house on a real server with the shipped city and settings, and a rush of logins.

`python -m tests.bench.house PLAYERS SECONDS` measures one smaller or shorter house.
"""

import asyncio
import gc
import json
import os
import re
import resource
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game.rulebook import shipped
from tests.bench.crowd import Crowd, Player, Tally
from tests.support.live import Server

# The seconds for which each number of players is measured.
HOUSES = {100: 30, 1000: 300}
RUSH = 100
ACCOUNTS = max(HOUSES) + RUSH
# Seconds for the last to come in to find their places.
SETTLING = 20
# Seconds for finding what the game costs with nobody in it but the pulse.
IDLING = 3
ROLES = ("server", "portal")


@dataclass(frozen=True)
class Load:
    """`rss_mb` is the sum of the two processes' peaks, and `cpu_ms` is for both too."""

    players: int
    p50_ms: float
    p99_ms: float
    longest_pause_ms: float
    rss_mb: float
    errors: int
    latest_round_ms: float
    least_fighting: float
    commands_a_second: float
    cpu_ms: float


TITLES = {
    "commands_a_second": "Commands a second",
    "least_fighting": "Least share fighting",
    "p50_ms": "Median reply, ms",
    "p99_ms": "99th percentile, ms",
    "latest_round_ms": "Latest round, ms",
    "longest_pause_ms": "Longest pause, ms",
    "cpu_ms": "CPU for a command, ms",
    "rss_mb": "Peak memory, MB",
    "errors": "Errors",
}


def verdicts(name, load):
    return {
        f"{name}: at least {load.least_fighting:.0%} are fighting": load.least_fighting >= 0.5,
        f"{name}: 99 replies in 100 take {load.p99_ms} ms at most": load.p99_ms < 100,
        f"{name}: a round is {load.latest_round_ms} ms late at most": load.latest_round_ms <= 250,
        f"{name}: the longest pause is {load.longest_pause_ms} ms": load.longest_pause_ms <= 200,
        f"{name}: Server and Portal take {load.rss_mb} MB": load.rss_mb < 600,
        f"{name}: there are {load.errors} errors": not load.errors,
    }


class House:
    def __init__(self, server):
        self.server, self.crowd, self.pauses = server, Crowd(server), []
        self.pids = [server.pid(role) for role in ROLES]
        self.pace = shipped().timing.pace

    async def open(self):
        pulse = Player(self.crowd, 9999).take_the_pulse(self.pauses)
        self.crowd.tasks.append(asyncio.create_task(pulse))
        await asyncio.sleep(IDLING)
        cpu = self.cpu()
        await asyncio.sleep(IDLING)
        self.idling = (self.cpu() - cpu) / IDLING

    def memory(self, kind="VmHWM"):
        """In megabytes of a million bytes."""
        status = "".join(Path(f"/proc/{pid}/status").read_text() for pid in self.pids)
        return sum(map(int, re.findall(rf"{kind}:\s+(\d+) kB", status))) * 1024 / 1e6

    def cpu(self):
        stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in self.pids)
        return sum(sum(map(int, one.split()[11:13])) for one in stats) / os.sysconf("SC_CLK_TCK")

    async def watch(self, until):
        """All that the players see before `until` is done."""
        crowd, shares, waiting = self.crowd, [], asyncio.ensure_future(until)
        # The players' own process must not be the one that pauses.
        gc.freeze()
        crowd.tally, self.pauses[:] = Tally(), []
        began, cpu = time.perf_counter(), self.cpu()
        while not waiting.done():
            shares.append(sum(one.is_fighting for one in crowd.players) / len(crowd.players))
            await asyncio.wait([waiting], timeout=1)
        tally, seconds = crowd.tally, time.perf_counter() - began
        for task in (waiting, *(one for one in crowd.tasks if one.done())):
            task.result()
        replies = list(chain(*(times for kind, times in tally.replies.items() if kind != "login")))
        faults = [*self.server.errors(), *tally.unanswered]
        print(*faults[:10], sep="\n", end="\n" * bool(faults), file=sys.stderr)
        return Load(
            len(crowd.players),
            _ms(median(replies)),
            _ms(quantiles(replies, n=100, method="inclusive")[-1]),
            _ms(max(self.pauses)),
            round(self.memory()),
            len(faults),
            _ms(max(tally.paces) - self.pace),
            round(min(shares), 2),
            round(len(replies) / seconds),
            _ms((self.cpu() - cpu - self.idling * seconds) / len(replies)),
        )


def _ms(seconds):
    return round(1000 * seconds, 1)


@contextmanager
def new_house(accounts=ACCOUNTS):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        seeding = [sys.executable, "-m", "tests.bench.seeding", server.data, str(accounts)]
        subprocess.run(seeding, check=True, stdout=subprocess.DEVNULL)
        server.must("start", "--port", server.port)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
        try:
            yield House(server)
        finally:
            server.must("stop")


async def _fill_and_rush(house, houses):
    await house.open()
    loads, latecomers = [], [Player(house.crowd, max(houses) + number) for number in range(RUSH)]
    for size, seconds in houses.items():
        await house.crowd.grow_to(size)
        await asyncio.sleep(SETTLING)
        loads.append(await house.watch(asyncio.sleep(seconds)))
    return loads, await house.watch(asyncio.gather(*(one.log_in() for one in latecomers)))


def measure(houses=HOUSES):
    """The Load of each house, and that of the last while a hundred more log in at once."""
    with new_house(max(houses) + RUSH) as house:
        return asyncio.run(_fill_and_rush(house, houses))


if __name__ == "__main__":
    loads, rush = measure({int(sys.argv[1]): int(sys.argv[2])} if sys.argv[1:] else HOUSES)
    print(json.dumps(list(map(asdict, (*loads, rush))), indent=1))
