"""The Portal in this process: its own classes on real sockets, with a set clock and no Server."""

import socket
from contextlib import ExitStack
from types import SimpleNamespace

import evennia
from autobahn.twisted.websocket import WebSocketServerFactory
from evennia.server.portal.telnet import TelnetServerFactory
from twisted.internet import tcp
from twisted.internet.main import CONNECTION_DONE
from twisted.internet.testing import MemoryReactorClock
from twisted.python.failure import Failure
from twisted.web.resource import Resource
from twisted.web.server import Site

from server.portal import connection_limits, web_proxy
from server.portal.sessions import PortalSessions
from server.portal.telnet import Telnet
from server.portal.websocket import WebSocket
from tests.support.wire import HANDSHAKE
from world.runtime import live_state


class FakePortal:
    def __init__(self, monkeypatch):
        self.reactor, self.stack = MemoryReactorClock(), ExitStack()
        self.pool, self.sessions = connection_limits.ConnectionPool(10_000), PortalSessions()
        # What the Server has been told: the numbers of the new sessions, and their lines.
        self.introduced, self.lines = [], []
        self.service = SimpleNamespace(
            server=self, amp_protocol=self, server_restart_mode=None, encryption=None
        )
        monkeypatch.setattr(evennia, "EVENNIA_PORTAL_SERVICE", self.service)
        monkeypatch.setattr("world.runtime.clock.source", self.reactor)
        monkeypatch.setattr(live_state, "current", live_state.LiveState())
        self.factories = {
            "telnet": TelnetServerFactory(),
            "websocket": WebSocketServerFactory(),
            "web": Site(Resource(), timeout=None),
        }
        protocols = (Telnet, WebSocket, web_proxy.Channel)
        for factory, protocol in zip(self.factories.values(), protocols, strict=True):
            factory.protocol, factory.sessionhandler = protocol, self.sessions
        self._listener = self.stack.enter_context(socket.create_server(("127.0.0.1", 0)))

    def send_AdminPortal2Server(self, session, operation, sessiondata=None):
        if sessiondata and session.sessid not in self.introduced:
            self.introduced.append(session.sessid)

    def send_MsgPortal2Server(self, session, **message):
        self.lines += [parts[-1] for parts, _ in message.values()]

    def dial(self, kind="telnet", address="192.0.2.1"):
        near = self.stack.enter_context(socket.create_connection(self._listener.getsockname()))
        connection = connection_limits.LimitingFactory(
            self.factories[kind], self.pool
        ).buildProtocol(None)
        port = SimpleNamespace(_realPortNumber=0)
        far = tcp.Server(
            self._listener.accept()[0], connection, (address, 1), port, 0, self.reactor
        )
        self.stack.callback(lambda: far.connected and far.connectionLost(Failure(CONNECTION_DONE)))
        connection.makeConnection(far)
        caller = Caller(self, near, far)
        if kind == "websocket":
            caller.send(HANDSHAKE)
        return caller

    def wait(self, seconds=0):
        self.reactor.advance(seconds)
        for transport in self.reactor.getWriters():
            if reason := transport.doWrite():
                transport.connectionLost(Failure(reason))


class Caller:
    def __init__(self, portal, near, far):
        self.portal, self.socket, self.transport = portal, near, far

    @property
    def session(self):
        return self.transport.protocol._session

    @property
    def is_connected(self):
        self.portal.wait()
        return bool(self.transport.connected)

    def send(self, data):
        self.transport.protocol.dataReceived(data)

    def log_in(self):
        self.portal.wait(0.01)
        self.portal.sessions.server_logged_in(self.session, {"logged_in": True})
        return self

    def read(self):
        self.portal.wait()
        try:
            return self.socket.recv(2**20, socket.MSG_DONTWAIT)
        except BlockingIOError:
            return b""
