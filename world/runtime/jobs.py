"""Run slow work in a subprocess, so that the game goes on meanwhile. See `job_worker`."""

import json
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from twisted.internet import reactor
from twisted.internet.defer import Deferred, DeferredSemaphore
from twisted.internet.protocol import ProcessProtocol

from game.rulebook import RuleBook
from game.text.refusal import Refusal
from world.runtime import job_worker, transactions
from world.runtime.live_state import Store

_reactor: Any = reactor
# One at a time, which leaves a small machine a core for the game.
_turns = Store(lambda: DeferredSemaphore(1))


async def run(job: Callable[..., Any], book: RuleBook, **arguments: Any) -> Any:
    """Run `job` in a subprocess, after any that are queued, and return its result.

    Run `job` in its turn. It is given the book, and then the arguments, which are JSON.
    """
    return await _turns().run(lambda: Deferred.fromCoroutine(at_once(job, book, None, **arguments)))


async def at_once(
    job: Callable[..., Any],
    book: RuleBook,
    progress: Callable[[Any], None] | None,
    **arguments: Any,
) -> Any:
    """Run `job` as `run` does, but without queueing.

    With `progress`, the job is given a function that calls it.
    """
    request = {
        "job": f"{job.__module__}:{job.__name__}",
        "book": book.plain,
        "arguments": arguments,
        "reports": bool(progress),
    }
    reply: dict[str, Any] = {}

    def hear(line: bytes) -> None:
        reply.update(json.loads(line))
        if progress and "progress" in reply:
            progress(reply.pop("progress"))

    await transactions.after(ask(json.dumps(request).encode(), hear))
    if "refusal" in reply:
        raise Refusal(reply["refusal"])
    return reply["result"]


def ask(request: bytes, hear: Callable[[bytes], None]) -> Deferred[None]:
    """Start a worker, send it the request, and call `hear` with each line of its answer."""
    process, command = _JobProcess(request, hear), [sys.executable, "-m", job_worker.__name__]
    folder = str(Path(__file__).parents[2])
    _reactor.spawnProcess(process, sys.executable, command, os.environ, folder)
    return process.done


class _JobProcess(ProcessProtocol):
    transport: Any

    def __init__(self, request: bytes, hear: Callable[[bytes], None]) -> None:
        self.request, self.hear = request, hear
        self.output = self.errors = b""
        self.done = Deferred[None]()

    def connectionMade(self) -> None:
        self.transport.write(self.request)
        self.transport.closeStdin()

    def outReceived(self, data: bytes) -> None:
        *lines, self.output = (self.output + data).split(b"\n")
        for line in lines:
            self.hear(line)

    def errReceived(self, data: bytes) -> None:
        self.errors += data

    def processEnded(self, reason: Any) -> None:
        if reason.value.signal == signal.SIGALRM:
            text = f"That was stopped after {job_worker.SECONDS} seconds. Try something smaller."
            self.done.errback(Refusal(text))
        elif reason.value.exitCode != 0:
            self.done.errback(ChildProcessError(self.errors.decode(errors="replace")))
        else:
            self.done.callback(None)
