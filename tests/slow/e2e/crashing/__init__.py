"""A real game in which people fight, trade, build and change the rules, while things break."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from random import Random
from threading import Event

from tests.slow.e2e.crashing.fighting import Bout, Fights, Street
from tests.slow.e2e.crashing.players import BACK, BREATH, Player, names
from tests.slow.e2e.crashing.staff import Building, Tuning
from tests.slow.e2e.crashing.trading import Market
from tests.support.live import PASSWORD, PATIENCE, Client, eventually

STILL, NOT_DONE = "standing still", "That was not done"
# The most seconds of play between everyone's having done something and the next fault.
LONGEST_CALM = 1.5
# Nobody waits, each win pays, and nothing but a fight costs a fighter money, Luck or gear.
RULES = {
    "timing.pace": 1,
    "timing.wake": 1,
    "timing.respawn": 1,
    "healing.tended": 20,
    "growth.stale": 0,
    "luck.per-win": 10,
    "money.death-cash": 0,
    "money.death-luck": 0,
    "law.stops": 0,
    "travel.recall": 1,
    "city.lull": 3600,
}


class Play:
    """The seed decides what is tried and when things break, but not the dice or the timing.

    Each part has `players`, a `step` that says whether it got anything done, and a `check`.
    """

    def __init__(self, server, owner_password, seed):
        self.server, self._random, self._names = server, Random(seed), names("Leaver")
        owner = Player(server, "owner", owner_password)
        owner.must("quickstart 1 Tuner", "Exits:")
        for key, value in RULES.items():
            owner.must(f"rules set {key} {value}", "Your draft has")
        owner.must("rules apply For a quick game.", "is live")
        self.fights = Fights(server, owner)
        self.parts = [
            Street(server, self.fights),
            Bout(server, self.fights),
            Market(server),
            Building(server, owner),
            Tuning(server, owner),
        ]
        self.done = dict.fromkeys(self.parts, 0)

    @property
    def players(self):
        return [player for part in self.parts for player in part.players]

    def kill(self, role):
        pid = self.server.pid(role)
        with self.going_on() as stop:
            stop()
            os.kill(pid, signal.SIGKILL)
            # It may answer a line or two as it dies.
            eventually(lambda: not _is_alive(pid))
            assert "not ready" in self.server.command("status").stderr
            if role == "server":
                # What is typed meanwhile is held for the next.
                with closing(Client(self.server.port)) as comer:
                    comer.ask("who", "Ada")
        self.check()

    def wait_out(self, outage):
        """One player leaves in the middle of it, and comes back."""
        name = next(self._names)
        leaver, told = self.server.angel(name), [one.times_told(STILL) for one in self.players]
        with self.going_on() as stop, outage:
            leaver.until(STILL)
            stop()
            leaver.ask("south", NOT_DONE)
            leaver.close()
            comer = Client(self.server.port)
            comer.until(STILL)
            comer.ask(f"connect {name} {PASSWORD}", NOT_DONE)
        comer.until(BACK)
        comer.ask(f"connect {name} {PASSWORD}", "Welcome back.*The Dojo")
        comer.close()
        for player, before in zip(self.players, told, strict=True):
            player.catch_up()
            assert player.times_told(STILL) == before + 1
        self.check()

    @contextmanager
    def going_on(self):
        """The body begins at a random moment. Its `stop` has everyone finish the step in hand."""
        stopped, before = Event(), dict(self.done)
        with ThreadPoolExecutor(len(self.parts)) as pool:
            acts = [
                pool.submit(self._act, part, Random(self._random.random()), stopped)
                for part in self.parts
            ]
            try:
                deadline = time.monotonic() + PATIENCE
                while idle := [one for one in self.parts if self.done[one] == before[one]]:
                    assert time.monotonic() < deadline, f"Stuck: {idle[0].players[0].blocks[-12:]}"
                    for failed in wait(acts, BREATH).done:
                        failed.result()
                time.sleep(self._random.uniform(0, LONGEST_CALM))
                yield stopped.set
            finally:
                stopped.set()
        for act in acts:
            act.result()

    def check(self):
        for player in self.players:
            player.catch_up()
        self.fights.check()
        for part in self.parts:
            part.check()

    def finish(self):
        """Everyone logs in afresh, and gets something done."""
        for player in self.players:
            player.log_in()
        with self.going_on():
            pass
        self.check()

    def _act(self, part, random, stopped):
        while not stopped.is_set():
            self.done[part] += bool(part.step(random))


def _is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
