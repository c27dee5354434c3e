"""The Server's transactions. When one cannot be saved, the Server ends.

Memory cannot be rolled back, so the Server goes the way of a crash: at once, and before the reactor
has sent a word about the transaction. See `server.hosting.outage` for what follows.
"""

import atexit
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NoReturn

from django.conf import settings
from django.db import DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.utils import DatabaseErrorWrapper
from evennia.server.service import EvenniaServerService
from evennia.utils import logger
from twisted.application.internet import TimerService
from twisted.internet.threads import deferToThread

from server import databases
from server.databases.base import Database
from server.hosting import outage
from server.hosting.deployment import OUTAGE, SUPERVISED
from server.runtime.disk_sync import DiskSync, InThread
from world.runtime import transactions
from world.runtime.live_state import Store

SECONDS = 1
WRITES = ("INSERT", "UPDATE", "DELETE")
SPOILT = "A fault has spoilt a transaction, so the Server must start again."

# Of each table that has been asked about, and not written to since.
_versions = Store(dict[str, object])


def start_plugin_services(server: EvenniaServerService) -> None:
    """Install the transaction manager and the database's timers. Evennia calls this."""
    database = databases.chosen(settings.DEPLOYMENT)
    manager = TransactionManager(connections["default"], database, deferToThread)
    transactions.manager = manager
    TimerService(SECONDS, manager.look).setServiceParent(server)
    if housekeeping := database.housekeeping():
        TimerService(SECONDS, housekeeping.run).setServiceParent(server)
        # These are called last to first.
        atexit.register(housekeeping.close)
        atexit.register(connections.close_all)


def halt(cause: str, status: int) -> NoReturn:
    """End the Server at once, so that another is started in its place."""
    logger.log_err(cause)
    is_supervised = SUPERVISED in os.environ
    if not is_supervised:
        # Evennia's launcher starts no Server while this names a process, even an unreaped one.
        (settings.DEPLOYMENT.data / "server.pid").unlink(missing_ok=True)
    if status == OUTAGE or not is_supervised:
        outage.tell_portal(settings.DEPLOYMENT)
    os._exit(status)


def _halt_for_outage(cause: str) -> NoReturn:
    halt(f"The database has failed: {cause}", OUTAGE)


class TransactionManager(transactions.Manager):
    """A re-entrant context manager that makes its block one transaction.

    With autocommit off, the driver begins a transaction only when a statement needs one. So a block
    that leaves the database alone costs next to nothing, which is not so of `atomic`. A block that
    ends in an exception is saved as far as it got, as memory has it.
    """

    def __init__(
        self, connection: BaseDatabaseWrapper, database: Database, in_thread: InThread
    ) -> None:
        self._connection, self._database = connection, database
        self._identity = database.identity()
        self._depth = 0
        self._asked = self._wrote = self._erred = False
        self._needs_sync = self._is_urgent = False
        # Whether each of the open `unsynced` blocks applies. The innermost decides.
        self._unsynced = [False]
        self._put_off: list[Callable[[], object]] = []
        connection.ensure_connection()
        sync = database.leave_syncing(connection.connection)
        self._disk = sync and DiskSync(sync, in_thread, _halt_for_outage)
        connection_created.connect(self._at_reconnect)
        connection.execute_wrappers.append(self._execute)
        # Every call to the driver goes through this, where the above sees no commit or connecting.
        connection.wrap_database_errors = _Errors(connection, self._hear)

    def _at_reconnect(self, connection: BaseDatabaseWrapper, **signal: object) -> None:
        """Evennia closes the connection as it starts, and a new one would sync every commit."""
        if connection is self._connection:
            self._database.leave_syncing(connection.connection)

    def __enter__(self) -> None:
        if not self._depth:
            self._asked = self._wrote = self._erred = False
            self._connection.set_autocommit(False)
        self._depth += 1

    def __exit__(self, *raised: object) -> None:
        self._depth -= 1
        if self._depth:
            return
        if self._asked or self._erred or self._connection.needs_rollback:
            self._commit()
        self._connection.set_autocommit(True)
        if self._is_urgent:
            self.make_safe()
        else:
            self._release()

    def unsynced(self, applies: bool = True) -> AbstractContextManager[None]:
        """The next sync takes them to the disk, or else the checkpoint of each second."""
        return _Pushed(self._unsynced, applies)

    def version_of(self, table: str) -> object:
        """An `atomic` block may yet be rolled back, so nothing that is read in one is kept."""
        if self._connection.in_atomic_block:
            return object()
        return _versions().setdefault(table, object())

    def when_safe(self, action: Callable[[], object]) -> None:
        self._put_off.append(action)
        if not self._depth:
            self._release()

    def make_safe(self) -> None:
        """In a transaction, nothing reaches a socket before it ends, so it then waits again."""
        self._is_urgent = bool(self._depth)
        self._release()
        if self._disk:
            self._disk.finish()

    def _release(self) -> None:
        """Start the disk on what has been committed, and pass on what is waiting for it."""
        if self._disk and self._needs_sync and not self._depth:
            self._needs_sync = False
            self._disk.note_commit()
        actions, self._put_off = self._put_off, []
        for action in actions:
            if self._disk:
                self._disk.after(action)
            else:
                action()

    def _commit(self) -> None:
        connection = self._connection
        if connection.needs_rollback or (self._erred and not connection.is_usable()):
            if self._wrote:
                halt(SPOILT, 1)
            connection.rollback()
        elif self._wrote:
            self._check_identity()
        try:
            connection.commit()
        except DatabaseError:
            logger.log_trace()
            halt(SPOILT, 1)

    def look(self) -> None:
        """Try the database, so that players hear of an outage before they type."""
        self._check_identity()
        with self._connection.cursor() as cursor:
            cursor.execute("SELECT 1")

    def _check_identity(self) -> None:
        if self._database.identity() != self._identity:
            self._database.doubt()
            _halt_for_outage("its file has been moved or deleted.")

    def _execute(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        self._asked = True
        if self._depth and sql.startswith("SAVEPOINT"):
            with self._connection.wrap_database_errors:
                self._database.begin(self._connection.connection)
        result = execute(sql, *rest)
        if sql.startswith(WRITES):
            self._wrote, self._needs_sync = True, self._needs_sync or not self._unsynced[-1]
            versions = _versions()
            for table in [one for one in versions if one in sql]:
                del versions[table]
        return result

    def _hear(self, error: BaseException) -> None:
        if self._database.is_outage(error):
            _halt_for_outage(" ".join(str(error).split()))
        self._erred = True


class _Pushed:
    """A block for which a value is on top of a stack. `contextmanager` costs four times as much."""

    def __init__(self, stack: list[bool], value: bool) -> None:
        self._stack, self._value = stack, value

    def __enter__(self) -> None:
        self._stack.append(self._value)

    def __exit__(self, *raised: object) -> None:
        self._stack.pop()


class _Errors(DatabaseErrorWrapper):
    """Django's wrapper of the driver's errors, which also reports each to the manager."""

    def __init__(
        self, connection: BaseDatabaseWrapper, hear: Callable[[BaseException], None]
    ) -> None:
        super().__init__(connection)
        self._hear = hear

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, self.wrapper.Database.Error):
            self._hear(error)
        super().__exit__(kind, error, traceback)
