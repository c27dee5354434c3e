"""Waiting for the disk on a thread, so that one wait serves many commits and holds up no command.

A commit to SQLite outlasts a crash at once, and a power cut only when its log has been synced. So
the Server's output waits here, in order, until all that was committed before it is on the disk.
"""

from collections import deque
from collections.abc import Callable

from twisted.internet.defer import Deferred

type Action = Callable[[], object]
# Runs an action off the reactor, as `deferToThread` does.
type InThread = Callable[[Action], Deferred[object]]


class DiskSync:
    """Counts commits, syncs them in batches, and calls what was waiting for each.

    `sync` returns when every earlier commit is on the disk. `failed` must end the Server.
    """

    def __init__(self, sync: Action, in_thread: InThread, failed: Callable[[str], object]) -> None:
        self._sync, self._in_thread, self._failed = sync, in_thread, failed
        self._committed = self._synced = 0
        self._is_syncing = False
        self._waiting = deque[tuple[int, Action]]()

    def note_commit(self) -> None:
        self._committed += 1
        self._begin()

    def after(self, action: Action) -> None:
        """Call `action` once every commit so far is on the disk, which may be at once."""
        self._waiting.append((self._committed, action))
        self._release()

    def finish(self) -> None:
        """Wait for the disk here and now, and call all that was waiting."""
        if self._synced < self._committed:
            try:
                self._sync()
            except OSError as error:
                self._failed(str(error))
            self._synced = self._committed
        self._release()

    def _begin(self) -> None:
        if not self._is_syncing and self._synced < self._committed:
            self._is_syncing, commits = True, self._committed
            self._in_thread(self._sync).addCallbacks(
                lambda _: self._end(commits), lambda fault: self._failed(fault.getErrorMessage())
            )

    def _end(self, commits: int) -> None:
        self._is_syncing, self._synced = False, max(self._synced, commits)
        self._begin()
        self._release()

    def _release(self) -> None:
        while self._waiting and self._waiting[0][0] <= self._synced:
            self._waiting.popleft()[1]()
