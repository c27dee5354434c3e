"""Password hashing, which is too slow for the reactor: one hash at a time, on a thread."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from django.contrib.auth import hashers
from twisted.internet.defer import Deferred
from twisted.internet.threads import deferToThread

from world.runtime import cpu_share, transactions
from world.runtime.live_state import Store


class _Queue:
    """A lock that lets one hash be made at a time, and shares the turns out fairly.

    Addresses take turns. Within one, whoever has guessed wrong least often goes first.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, list[tuple[int, Deferred[None]]]] = {}
        self._is_taken = self._is_calling = False

    @asynccontextmanager
    async def turn(self, address: str, misses: int = 0) -> AsyncIterator[None]:
        called = Deferred[None]()
        self._waiting.setdefault(address, []).append((misses, called))
        self._call_next()
        await called
        try:
            yield
        finally:
            self._is_taken = False
            self._call_next()

    def _call_next(self) -> None:
        """Wake the next waiter, if the lock is free.

        It loops, since a thousand turns that each end at once would overflow the stack.
        """
        if self._is_calling:
            return
        self._is_calling = True
        while self._waiting and not self._is_taken:
            address = next(iter(self._waiting))
            first, *others = sorted(self._waiting.pop(address), key=lambda one: one[0])
            if others:
                self._waiting[address] = others
            self._is_taken = True
            first[1].callback(None)
        self._is_calling = False


_queue = Store(_Queue)


class Hasher(hashers.Argon2PasswordHasher):
    """Argon2id as OWASP advises. Django's defaults take 100 MiB and eight lanes a hash."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1


def generate() -> str:
    """Return a random password, for staff to hand to a player."""
    return secrets.token_urlsafe(12)


async def make_hash(password: str, address: str = "") -> str:
    """Return the hash of a password, once it is the turn of `address`."""
    async with _queue().turn(address):
        return str(await _in_thread(hashers.make_password, password))


async def matches(
    password: str, stored: str, address: str, misses: int, is_wanted: Callable[[], bool]
) -> bool:
    """Return whether `password` fits the `stored` hash.

    `misses` counts the wrong guesses before this one, and sets its place in the queue. If
    `is_wanted()` is false when its turn comes, the answer is False and no hash is made.
    """
    async with _queue().turn(address, misses):
        if not is_wanted():
            return False
        return bool(await _in_thread(hashers.check_password, password, stored))


async def _in_thread(work: Callable[..., object], *args: str) -> object:
    """Run `work` on a thread and return its result.

    It then waits for a share of the CPU, so that a rush of logins takes no whole core.
    """
    result = await transactions.after(deferToThread(work, *args))
    await cpu_share.strangers().turn()
    return result
