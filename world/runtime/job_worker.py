"""The subprocess that runs a job: it reads one request, and answers in lines of JSON."""

import json
import os
import signal
import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from game.rulebook import RuleBook
from game.text.refusal import Refusal

SECONDS = 120
NICENESS = 10


def answer(request: bytes, write: Callable[[bytes], object]) -> None:
    """Run the job that a request names, and write its progress and its result or refusal."""

    def say(**reply: Any) -> None:
        write(json.dumps(reply).encode() + b"\n")

    asked = json.loads(request)
    job, book = resolve_name(asked["job"]), RuleBook.model_validate(asked["book"])
    reporting = {"progress": lambda news: say(progress=news)} if asked["reports"] else {}
    try:
        say(result=job(book, **asked["arguments"], **reporting))
    except Refusal as refusal:
        say(refusal=str(refusal))


def _print(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    os.nice(NICENESS)
    signal.alarm(SECONDS)
    answer(sys.stdin.buffer.read(), _print)
