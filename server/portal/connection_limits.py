"""Limits on every connection from outside, whatever it speaks, and beneath any TLS."""

import resource
import socket
from typing import Any

from evennia.server.session import Session
from twisted.internet.interfaces import IProtocol
from twisted.internet.protocol import Factory, connectionDone
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from twisted.python.failure import Failure

from world.runtime import clock, cpu_share

MOST_PLAYERS = 3000
MOST_STRANGERS = 1200
# Files that are kept for the logs and the Server, and again for telling people that it is full.
SPARE_FILES = 100
ACCEPTED_AT_ONCE = 10
REQUEST_SECONDS = 60
LOGIN_MINUTES = 10
CLOSING_SECONDS = 5
# Room for the largest message, which is an area's file on its way to the play page.
MOST_UNREAD = 2 * 1024**2
MOST_UNREAD_IN_ALL = 32 * 1024**2
# What Python takes to keep each piece, which is most of the memory if the pieces are small.
WRITE_OVERHEAD = 64
# Twisted parses telnet a byte at a time, and nobody else is served until it has done a read.
READ_SIZE = 4096
# Left to itself, the kernel would keep megabytes more for a client that does not read.
KERNEL_BUFFER = 128 * 1024

FULL = "The game is full. Try again in a few minutes."
CROWDED = "Too many connections are waiting to log in, so this one was closed. Connect again."
TOO_LATE = f"Nobody logged in for {LOGIN_MINUTES} minutes. Connect again when you are ready."


def most_files() -> int:
    """Raise this process's limit on open files as far as is useful, and return it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_PLAYERS + MOST_STRANGERS + SPARE_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed


class ConnectionPool:
    """All who are connected. A stranger is a connection that has not logged in."""

    def __init__(self, files: int) -> None:
        self._capacity = files - SPARE_FILES
        self.players: set[LimitedConnection] = set()
        # By address, and then oldest first.
        self._strangers: dict[str, dict[LimitedConnection, None]] = {}
        self._unread: dict[LimitedConnection, int] = {}

    @property
    def is_full(self) -> bool:
        return len(self.players) >= min(MOST_PLAYERS, self._capacity - SPARE_FILES)

    def enter(self, connection: "LimitedConnection") -> None:
        """Add a stranger. If there are too many, drop the oldest from the address with most.

        Refusing the newest would let one address shut everyone out.
        """
        self._strangers.setdefault(connection.address, {})[connection] = None
        capacity = min(MOST_STRANGERS, self._capacity - len(self.players))
        if sum(map(len, self._strangers.values())) > capacity:
            crowd = max(self._strangers.values(), key=len)
            next(iter(crowd)).dismiss(CROWDED)

    def leave(self, connection: "LimitedConnection") -> None:
        self.players.discard(connection)
        neighbours = self._strangers.get(connection.address, {})
        neighbours.pop(connection, None)
        if not neighbours:
            self._strangers.pop(connection.address, None)

    def fall_behind(self, connection: "LimitedConnection", size: int) -> None:
        """Count output that a client has not read. If there is too much, drop whoever has most."""
        unread = self._unread
        unread[connection] = unread.get(connection, 0) + size
        if unread[connection] > MOST_UNREAD or sum(unread.values()) > MOST_UNREAD_IN_ALL:
            max(unread, key=unread.__getitem__).abortConnection()

    def catch_up(self, connection: "LimitedConnection") -> None:
        """Note that a client has read all of its output."""
        self._unread.pop(connection, None)


class LimitingFactory(WrappingFactory):
    """Wraps a listener's factory, so that each of its connections is a LimitedConnection."""

    def __init__(self, factory: Factory, pool: ConnectionPool) -> None:
        super().__init__(factory)
        self.protocol, self.pool, self.noisy = LimitedConnection, pool, False
        self._next_turn = clock.Timer()

    def registerProtocol(self, connection: "LimitedConnection") -> None:
        """Also cap the accepts in a turn. Under a flood Twisted would take ever more."""
        super().registerProtocol(connection)
        port = connection.transport.server
        self._next_turn.set(clock.now(), lambda: setattr(port, "numberAccepts", ACCEPTED_AT_ONCE))


class LimitedConnection(ProtocolWrapper):
    """One connection's limits. The protocol finds it as `transport.limits`, through any TLS."""

    transport: Any

    def __init__(self, factory: LimitingFactory, protocol: IProtocol) -> None:
        super().__init__(factory, protocol)
        self.limits, self.pool, self.address = self, factory.pool, ""
        self._session: Session | None = None
        self._allowance, self._deadline = cpu_share.strangers(), clock.Timer()
        self._backlog = _Backlog(self)
        self._pending, self._is_over, self._is_closing = b"", False, False

    def makeConnection(self, transport: Any) -> None:
        transport.bufferSize = READ_SIZE
        transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)
        transport.registerProducer(self._backlog, True)
        self.transport, self.address = transport, transport.getPeer().host
        self._deadline.set(clock.now() + REQUEST_SECONDS, self.abortConnection)
        self.pool.enter(self)
        super().makeConnection(transport)

    def await_login(self, session: Session) -> None:
        """Start the time limit for logging in."""
        self._session = session
        self._deadline.set(clock.now() + LOGIN_MINUTES * 60, lambda: self.dismiss(TOO_LATE))
        if session.address != self.address:
            # A proxy has said whose connection it is.
            self.pool.leave(self)
            self.address = session.address
            self.pool.enter(self)

    def admit(self) -> None:
        """Count it as a player's, with no time limit and an allowance of its own."""
        self._deadline.cancel()
        self._allowance = cpu_share.Allowance()
        self.pool.leave(self)
        self.pool.players.add(self)

    def dismiss(self, reason: str) -> None:
        """Close it, saying why if it has a session."""
        if not self._session:
            self.abortConnection()
            return
        self._session.disconnect(reason)
        # Otherwise its file stays open until the client has said goodbye too.
        self._session.transport.loseConnection()
        self.loseConnection()

    def expect_close(self) -> None:
        """Start a time limit for closing. Twisted would wait for ever on the client, and on TLS."""
        self.pool.leave(self)
        if not (self._is_closing or self._is_over):
            self._is_closing = True
            self._deadline.set(clock.now() + CLOSING_SECONDS, self.abortConnection)

    def dataReceived(self, data: bytes) -> None:
        if self._pending or self._allowance.is_spent:
            self._pending += data
            self.transport.pauseProducing()
            cpu_share.lane().join(self._allowance, self._take_turn)
        else:
            self._process(data)

    def write(self, data: bytes) -> None:
        if not self._is_over:
            self.transport.write(data)
            if self._backlog.is_behind:
                self.pool.fall_behind(self, len(data) + WRITE_OVERHEAD)

    def writeSequence(self, data: list[bytes]) -> None:
        self.write(b"".join(data))

    def registerProducer(self, producer: object, streaming: bool) -> None:
        """Do nothing: a transport has room for one producer, which is the backlog."""

    def unregisterProducer(self) -> None:
        """Do nothing, since none was registered."""

    def loseConnection(self) -> None:
        if self._session:
            self.expect_close()
        self.transport.unregisterProducer()
        super().loseConnection()

    def abortConnection(self) -> None:
        self._end()
        self.transport.abortConnection()

    def connectionLost(self, reason: Failure = connectionDone) -> None:
        self._end()
        self._session = None
        super().connectionLost(reason)

    def _take_turn(self) -> None:
        data, self._pending = self._pending, b""
        if not self._is_over:
            self.transport.resumeProducing()
            self._process(data)

    def _process(self, data: bytes) -> None:
        try:
            with self._allowance.charged():
                super().dataReceived(data)
        except Exception:
            # The reactor would do this, but not for what comes by the slow lane.
            self.abortConnection()
            raise

    def _end(self) -> None:
        self._is_over = True
        self._deadline.cancel()
        self.pool.leave(self)
        self.pool.catch_up(self)


class _Backlog:
    """Tracks whether output has piled up, which is when Twisted pauses a producer."""

    def __init__(self, connection: LimitedConnection) -> None:
        self._connection, self.is_behind = connection, False

    def pauseProducing(self) -> None:
        self.is_behind = True

    def resumeProducing(self) -> None:
        self.is_behind = False
        self._connection.pool.catch_up(self._connection)

    stopProducing = resumeProducing
