"""The web port, from which the Portal relays requests to the Server."""

from typing import Any

from twisted.internet import reactor
from twisted.internet.defer import Deferred, DeferredSemaphore
from twisted.web.http import SERVICE_UNAVAILABLE, HTTPChannel
from twisted.web.proxy import ProxyClient, ProxyClientFactory
from twisted.web.resource import Resource
from twisted.web.server import NOT_DONE_YET, Request

# Each takes a thread in the Server, and so takes time from the game's.
AT_ONCE = 2
NO_BODIES = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n\r\nSend no body.\n"

_reactor: Any = reactor


class Channel(HTTPChannel):
    """An HTTP connection that takes one request, with no body."""

    transport: Any

    def checkPersistence(self, request: Request, version: bytes) -> bool:
        """Close after one request, so that one time limit covers all of the connection."""
        request.setHeader(b"Connection", b"close")
        return False

    def allHeadersReceived(self) -> None:
        """Refuse a request with a body. No page takes one, and Twisted would store any size."""
        if self.length == 0:
            super().allHeadersReceived()
        else:
            self.transport.write(NO_BODIES)
            self.loseConnection()

    def rawDataReceived(self, data: bytes) -> None:
        """Ignore a body, or a second request."""


class Relay(Resource):
    """Passes requests to the Server's socket, a few at a time."""

    isLeaf = True

    def __init__(self, address: str) -> None:
        super().__init__()
        self._address, self._turns = address, DeferredSemaphore(AT_ONCE)

    def render(self, request: Request) -> int:
        turn = self._turns.acquire()
        request.notifyFinish().addErrback(lambda _hung_up: turn.cancel())
        turn.addCallbacks(lambda _: self._pass_on(request), lambda _cancelled: None)
        return NOT_DONE_YET

    def _pass_on(self, request: Request) -> None:
        proxied = _ProxyRequest(request)
        proxied.ended.addCallback(lambda _: self._turns.release())
        _reactor.connectUNIX(self._address, proxied)


class _Answer(ProxyClient):
    transport: Any

    def connectionLost(self, reason: object = None) -> None:
        """Do nothing: the _ProxyRequest ends the response."""

    def handleResponseEnd(self) -> None:
        self.transport.loseConnection()


class _ProxyRequest(ProxyClientFactory):
    """One relayed request. Twisted's own logs an error whenever a client hangs up early."""

    protocol, noisy = _Answer, False

    def __init__(self, request: Request) -> None:
        headers = request.getAllHeaders()
        super().__init__(request.method, request.uri, request.clientproto, headers, b"", request)
        self.ended = Deferred[None]()
        # Until the Server says otherwise.
        request.setResponseCode(SERVICE_UNAVAILABLE)

    def clientConnectionLost(self, connector: object, reason: object) -> None:
        self.ended.callback(None)
        if self.father.channel:
            if self.father.code == SERVICE_UNAVAILABLE and not self.father.startedWriting:
                self.father.setHeader(b"Content-Type", b"text/plain")
                self.father.write(b"The game is not ready. Try again in a few seconds.\n")
            self.father.finish()

    clientConnectionFailed = clientConnectionLost
