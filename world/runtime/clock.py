"""The game's one clock. Tests put a `twisted.internet.task.Clock` in its place."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from twisted.internet import reactor
from twisted.internet.base import DelayedCall
from twisted.internet.defer import Deferred
from twisted.internet.task import Cooperator

from world.runtime import transactions
from world.runtime.live_state import Store

# An IReactorTime, which mypy cannot read as it is a zope interface.
source: Any = reactor
# The seconds for which slow work may keep a player's line waiting.
SLICE = 0.003


def slicer() -> Cooperator:
    """Return a scheduler that runs slow work in slices, each in its own transaction."""
    return Cooperator(_a_slice, lambda step: source.callLater(0, transactions.run, step))


def _a_slice() -> Callable[[], bool]:
    end = perf_counter() + SLICE
    return lambda: perf_counter() > end


# One for all slow work, so that ten jobs share a slice and do not take ten.
_slicer = Store(slicer)


def now() -> float:
    """Return seconds since the epoch, so that a stored time still holds after a restart."""
    return float(source.seconds())


class Timer:
    """A timer with at most one pending call: setting it again replaces the last."""

    def __init__(self) -> None:
        self._call: DelayedCall | None = None
        self._when = 0.0

    def set(self, when: float, action: Callable[[], object]) -> None:
        """Run `action` in a transaction at the time `when`, as `now` counts it."""
        if when == self._when and self._call and self.pending and self._call.args == (action,):
            return
        self.cancel()
        self._when = when
        self._call = source.callLater(max(0, when - now()), self._fire, action)

    def _fire(self, action: Callable[[], object]) -> None:
        # A spent call would keep its action, and so make a cycle with whatever owns the timer.
        self._call = None
        transactions.run(action)

    @property
    def pending(self) -> bool:
        return bool(self._call and self._call.active())

    def cancel(self) -> None:
        if self._call and self.pending:
            self._call.cancel()


def in_slices[T](work: Iterable[T]) -> Deferred[list[T]]:
    """Gather all that `work` yields, a few milliseconds at a time so that the game goes on."""
    results: list[T] = []
    return _slicer().coiterate(map(results.append, work)).addCallback(lambda _: results)
