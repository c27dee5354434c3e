"""Run all that the Server does for a line, a timer or a slice of slow work as one transaction.

So a crash leaves it whole or undone. The Server's manager is in `server/runtime/transactions.py`.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from twisted.internet.defer import Deferred


class Manager:
    """A context manager for transactions. With this one, outside a Server, writes stand alone."""

    def __enter__(self) -> None:
        """Begin a transaction, or go on with the one that is open."""

    def __exit__(self, *raised: object) -> None:
        """Commit, if this is the outermost block."""

    def unsynced(self, applies: bool = True) -> AbstractContextManager[None]:
        """Return a block for writes that must outlast a crash, but cost nobody anything if a power
        cut undoes them. Output does not wait for them to reach the disk.
        """
        return nullcontext()

    def version_of(self, table: str) -> object:
        """Return a cache key for what is read from a table. It changes whenever the table may."""
        return object()

    def when_safe(self, action: Callable[[], object]) -> None:
        """Call `action` once no power cut can undo what is committed. Calls keep their order."""
        action()

    def make_safe(self) -> None:
        """Wait for the disk now, and so call all that `when_safe` has put off."""


manager = Manager()


def run[**P, T](action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Call `action` in a transaction. Inside another, it is part of that one."""
    with manager:
        return action(*args, **kwargs)


def after[T](awaited: Deferred[T]) -> Deferred[T]:
    """Wrap the result of a thread or a process, so that what awaits it runs in a transaction."""
    result = Deferred[T]()
    awaited.addCallbacks(
        lambda value: run(result.callback, value), lambda failure: run(result.errback, failure)
    )
    return result
