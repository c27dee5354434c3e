"""Having one of the `jobs` done by another process, so that the game goes on meanwhile."""

import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from twisted.internet.defer import Deferred, DeferredSemaphore
from twisted.internet.utils import getProcessOutputAndValue
from twisted.python.failure import Failure

from game.refusal import Refusal
from world.building import jobs
from world.records.rulebooks import live_book

# One at a time, which leaves a small machine a core for the game.
_turns = DeferredSemaphore(1)


async def run(job: Callable[..., Any], **arguments: Any) -> Any:
    request = {"job": job.__name__, "book": live_book(), "arguments": arguments}
    reply = json.loads(await _turns.run(ask, json.dumps(request).encode()))
    if "refusal" in reply:
        raise Refusal(reply["refusal"])
    return reply["result"]


def ask(request: bytes) -> Deferred[bytes]:
    folder = str(Path(__file__).parents[2])
    command = ["-m", jobs.__name__]
    done = getProcessOutputAndValue(sys.executable, command, os.environ, folder, stdinBytes=request)
    answered: Deferred[bytes] = done.addCallbacks(_exited, _killed)
    return answered


def _exited(ending: tuple[bytes, bytes, int]) -> bytes:
    output, errors, status = ending
    if status:
        raise ChildProcessError(errors.decode(errors="replace"))
    return output


def _killed(failure: Failure) -> Failure:
    """Twisted gives the same three values, with the signal last, as the failure."""
    ending: Any = failure.value
    if isinstance(ending, tuple) and ending[-1] == signal.SIGALRM:
        raise Refusal(f"That was stopped after {jobs.SECONDS} seconds. Try it on a smaller area.")
    return failure
