"""`python -m tests.bench.memory [minutes]` keeps a house playing, and fails if memory grows.

Every second, one of the players drops their connection and logs in again.
"""

import asyncio
import sys
from itertools import cycle, pairwise
from statistics import median

from tests.bench import house
from tests.bench.reporting import conclude, table

PLAYERS, MINUTES = 400, 45
# The first half fills the caches, and makes the mats. In the second it may grow by this share.
MOST_GROWTH = 0.02


async def _come_and_go(crowd):
    for player in cycle(crowd.players):
        await asyncio.gather(player.come_back(), asyncio.sleep(1))


async def _soak(full, minutes):
    await full.open()
    await full.crowd.grow_to(PLAYERS)
    full.crowd.tasks.append(asyncio.create_task(_come_and_go(full.crowd)))
    readings = []
    for minute in range(1, minutes + 1):
        load = await full.watch(asyncio.sleep(60))
        readings.append((minute, round(full.memory("VmRSS"), 1), load.p99_ms, load.errors))
        print(".", end="", flush=True)
    return readings


def main(minutes=MINUTES):
    with house.new_house() as full:
        readings = asyncio.run(_soak(full, minutes))
    table(f"{PLAYERS} players", ["Minute", "MB", "99th percentile, ms", "Errors"], readings)
    times, sizes, _, errors = zip(*readings[minutes // 2 :], strict=True)
    # By the usual minute, so that one release of memory cannot hide a steady leak.
    growth = median(after - before for before, after in pairwise(sizes)) * len(times)
    verdicts = {
        f"in the last {len(times)} minutes, {sizes[0]} MB grew by {growth:.1f}": (
            growth <= MOST_GROWTH * sizes[0]
        ),
        f"there are {max(errors)} errors": not any(one[-1] for one in readings),
    }
    return conclude(verdicts, {"soak": readings})


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
