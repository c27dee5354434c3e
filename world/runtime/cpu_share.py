"""Fair shares of a process's time. The Portal and the Server each have one thread for everyone.

Work that is within its allowance is done at once. The rest waits in one slow lane, so that any
number of floods together take only the lane's share.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from twisted.internet.defer import Deferred

from world.runtime import clock
from world.runtime.live_state import Store

SHARE = 1 / 10
BURST_SECONDS = 0.04
LANE_SHARE = 1 / 3
# A long stop may be the machine's doing, so nobody pays for more of one than this.
LONGEST_CHARGE = 0.1
# A call that is this late finds the process busy. Strangers then wait again, so many times at most.
BUSY_SECONDS, EXCUSE_SECONDS, MOST_EXCUSES = 0.002, 0.05, 10

type Job = Callable[[], object]


class Allowance:
    """The CPU time that one player may use before their work goes to the slow lane."""

    def __init__(self) -> None:
        self._owed = self._since = 0.0

    @property
    def is_spent(self) -> bool:
        """Whether work must wait. It must while any is waiting, which keeps it in order."""
        return self in lane() or self._owed_now() > BURST_SECONDS

    async def turn(self) -> None:
        """Return at once, or if the allowance is spent, at its turn in the slow lane."""
        if self.is_spent:
            called = Deferred[None]()
            lane().join(self, lambda: called.callback(None))
            await called

    @contextmanager
    def charged(self) -> Iterator[None]:
        """Charge the time that the `with` block takes to this allowance."""
        began = clock.now()
        try:
            yield
        finally:
            self._owed = min(self._owed_now() + clock.now() - began, LONGEST_CHARGE)
            self._since = clock.now()

    def _owed_now(self) -> float:
        return max(0, self._owed - max(0, clock.now() - self._since) * SHARE)


class Lane:
    """The queue of work that is over its allowance.

    Allowances take turns, so a slowed player does not wait behind a whole rush of logins.
    """

    def __init__(self) -> None:
        self._waiting: dict[Allowance, dict[Job, None]] = {}
        self._timer = clock.Timer()

    def __contains__(self, allowance: Allowance) -> bool:
        return allowance in self._waiting

    def join(self, allowance: Allowance, job: Job) -> None:
        """Queue a job. One that is already waiting keeps its place."""
        self._waiting.setdefault(allowance, {})[job] = None
        if not self._timer.pending:
            self._rest(0)

    def _rest(self, seconds: float, excuses: int = 0) -> None:
        due = clock.now() + seconds
        self._timer.set(due, lambda: self._serve(clock.now() - due, excuses))

    def _serve(self, late: float, excuses: int) -> None:
        if not self._waiting:
            return
        if late > BUSY_SECONDS and excuses < MOST_EXCUSES and [*self._waiting] == [strangers()]:
            self._rest(EXCUSE_SECONDS, excuses + 1)
            return
        allowance = next(iter(self._waiting))
        jobs = self._waiting.pop(allowance)
        began, job = clock.now(), next(iter(jobs))
        del jobs[job]
        if jobs:
            self._waiting[allowance] = jobs
        try:
            job()
        finally:
            rest = min(clock.now() - began, LONGEST_CHARGE) * (1 / LANE_SHARE - 1)
            self._rest(rest)


lane = Store(Lane)
# One for all who have not logged in, since anyone can open as many connections as they like.
strangers = Store(Allowance)
