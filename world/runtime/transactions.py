"""A deed is all that the Server does at one go, for a line, a timer or a slice of slow work.

Each is one transaction, so a crash leaves it whole or undone. `server/runtime/transactions.py` sees
to it.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from twisted.internet.defer import Deferred

# Outside a Server, each write stands by itself.
manager: AbstractContextManager[None] = nullcontext()


def run[**P, T](action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Inside another deed, it is part of that one."""
    with manager:
        return action(*args, **kwargs)


def after[T](awaited: Deferred[T]) -> Deferred[T]:
    """For what a thread or a process brings: whatever was waiting for it goes on as a deed."""
    result = Deferred[T]()
    awaited.addCallbacks(
        lambda value: run(result.callback, value), lambda failure: run(result.errback, failure)
    )
    return result
