"""`python -m tests.bench.crashes [kills] [seed]` kills a game that is in play, and checks it.

On SQLite, it then has its database fail in each way once.
"""

import resource
import secrets
import shutil
import sys
import time
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from tests.slow.e2e.crashing import Play, outages
from tests.support.live import Server, owner_password

KILLS = 100
OUTAGES = [outages.locked, outages.moved, outages.half_copied]
OUTAGES += [outages.full_disk] * hasattr(resource, "prlimit")


def soak(kills, seed):
    """The first thing that is amiss raises, and the game's folder is then left to be looked at."""
    server, began = Server(Path(mkdtemp(prefix="angels-crashes-"))), time.monotonic()
    print(f"{kills} kills with seed {seed}, in {server.folder}", flush=True)
    password = owner_password(server.must("start", "--port", server.port))
    roles = Random(seed).choices(("server", "portal"), k=kills)
    failures = [] if server.database_url else OUTAGES
    try:
        play = Play(server, password, seed)
        for role in roles:
            play.kill(role)
            print(role[0], end="", flush=True)
        for outage in failures:
            play.wait_out(outage(server))
        play.finish()
    finally:
        server.command("stop")
    errors = server.errors()
    assert len(errors) <= len(failures), errors
    assert all("The database has failed" in line for line in errors), errors
    shutil.rmtree(server.folder)
    rows = {
        "Kills of the Server": roles.count("server"),
        "Kills of the Portal": roles.count("portal"),
        "Outages": len(failures),
        **{f"Deeds answered: {type(part).__name__}": n for part, n in play.done.items()},
        "Fights stored": len(play.fights.fights),
        "Rounds stored": len(play.fights.rounds),
        "Seconds": round(time.monotonic() - began),
    }
    print("", *(f"{name:26}{n:6}" for name, n in rows.items()), "Nothing is amiss.", sep="\n")


if __name__ == "__main__":
    given = [int(one) for one in sys.argv[1:]]
    soak(*given, *(KILLS, secrets.randbelow(10**6))[len(given) :])
