"""The Portal, which keeps players connected while the Server comes and goes."""

import os
import signal
from functools import partial
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.amp_server import AMPServerFactory
from twisted.application.internet import TCPServer
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread

from server.hosting import outage
from server.hosting.deployment import LINK, PORTAL, SUPERVISED
from server.portal import connection_limits, web_proxy
from server.portal.link import ServerLink
from server.portal.tls import Encryption
from server.runtime import sockets
from world.internals.portal import BasePortalService

# Connections not yet accepted. Past Twisted's 50, some of a rush would wait a second to try again.
BACKLOG = 1024
STOP_SECONDS, GOODBYE_SECONDS = 20, 0.1

_reactor: Any = reactor


class PortalService(BasePortalService):
    """The Portal's listeners and signals.

    SIGUSR2 reloads the Server, SIGTERM stops both, and SIGUSR1 says that the database is out.
    """

    encryption: Encryption | None = None

    def register_amp(self) -> None:
        """Listen for the Server on a socket file, in place of Evennia's port."""
        self.info_dict["amp"] = f"amp: {settings.AMP_PORT}"
        sockets.Listener(LINK, AMPServerFactory(self)).setServiceParent(self)

    def register_plugins(self) -> None:
        """Wrap each listener in our limits, and in TLS. Evennia has made them, and opened none."""
        super().register_plugins()
        deployment, pool = (
            settings.DEPLOYMENT,
            connection_limits.ConnectionPool(connection_limits.most_files()),
        )
        if deployment.hosting.certificate:
            self.encryption = Encryption(deployment.hosting)
        web = ["web", "websocket"] if deployment.hosting.web_scheme == "https" else []
        names = {port: name for name, (_, port) in deployment.listeners.items()}
        for service in self:
            if not isinstance(service, TCPServer):
                continue
            port, factory = service.args
            if names[port] == "web":
                # `LimitedConnection` has the time limit.
                factory.protocol, factory.timeOut = web_proxy.Channel, None
            if self.encryption and names[port] in ("TLS telnet", *web):
                factory = self.encryption.around(factory)
            service.args = (port, connection_limits.LimitingFactory(factory, pool))
            service.kwargs["backlog"] = BACKLOG

    def startService(self) -> None:
        signal.signal(outage.SIGNAL, lambda *_: _reactor.callFromThread(self.begin_outage))
        signal.signal(signal.SIGUSR2, lambda *_: _reactor.callFromThread(self.reload))
        self.lock = settings.DEPLOYMENT.claim(PORTAL)
        super().startService()

    @property
    def server(self) -> ServerLink | None:
        """The link to the Server, if one is connected."""
        return self.amp_protocol.factory.server_connection if self.amp_protocol else None

    def begin_outage(self) -> None:
        """Tell the players. With no supervisor, also start a Server once the database is back."""
        evennia.PORTAL_SESSION_HANDLER.begin_outage()
        if SUPERVISED not in os.environ:
            Deferred.fromCoroutine(self._restart_server())

    async def _restart_server(self) -> None:
        # The last Server signals just before it ends.
        await deferLater(_reactor, outage.PROBE_SECONDS)
        wait = partial(outage.wait_for_database, settings.DEPLOYMENT, lambda: bool(self.running))
        await deferToThread(wait)
        if self.running:
            self.amp_protocol.start_server(self.server_twistd_cmd)

    def reload(self) -> None:
        if self.server:
            self.server.wait_for_disconnect(self.server.start_server, self.server_twistd_cmd)
            self.server.stop_server(mode="reload")

    def at_signalled_stop(self) -> Deferred[None]:
        """Stop the Server and wait for it. Evennia would leave it no time to save."""
        evennia.PORTAL_SESSION_HANDLER.announce_all("The game is shutting down. Nothing is lost.")
        if not self.server:
            return deferLater(_reactor, GOODBYE_SECONDS)
        stopped = Deferred[None]()
        self.server.wait_for_disconnect(stopped.callback, None)
        self.server.stop_server(mode="shutdown")
        return stopped.addTimeout(STOP_SECONDS, _reactor)
