"""The Portal, which keeps players connected while the Server comes and goes."""

import os
import signal
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.amp_server import AMPServerFactory
from evennia.server.portal.service import EvenniaPortalService
from twisted.application.internet import TCPServer
from twisted.internet import reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import deferLater

from server import databases
from server.cli.supervisor import PROBE_SECONDS
from server.hosting.deployment import LINK, PORTAL, SUPERVISED
from server.portal import connection_limits, web_proxy
from server.portal.tls import Encryption
from server.runtime import sockets

# Connections not yet accepted. Past Twisted's 50, some of a rush would wait a second to try again.
BACKLOG = 1024
STOP_SECONDS, GOODBYE_SECONDS = 20, 0.1

_reactor: Any = reactor


class PortalService(EvenniaPortalService):
    """SIGUSR2 reloads the Server, SIGTERM stops both, and SIGUSR1 says that the database is out."""

    encryption: Encryption | None = None

    def register_amp(self) -> None:
        self.info_dict["amp"] = f"amp: {settings.AMP_PORT}"
        sockets.Listener(LINK, AMPServerFactory(self)).setServiceParent(self)

    def _get_backup_server_twistd_cmd(self) -> list[str]:
        """For `evennia ipstart`. Evennia's ends with a pid file in the checkout."""
        *command, _ = super()._get_backup_server_twistd_cmd()
        return [*command, f"--pidfile={settings.DEPLOYMENT.data / 'server.pid'}"]

    def register_plugins(self) -> None:
        """By now Evennia has made its listeners, and has opened none."""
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
        signal.signal(signal.SIGUSR1, lambda *_: _reactor.callFromThread(self.begin_outage))
        signal.signal(signal.SIGUSR2, lambda *_: _reactor.callFromThread(self.reload))
        self.lock = settings.DEPLOYMENT.claim(PORTAL)
        super().startService()

    @property
    def server(self) -> Any:
        return self.amp_protocol and self.amp_protocol.factory.server_connection

    def begin_outage(self) -> None:
        evennia.PORTAL_SESSION_HANDLER.begin_outage()
        if SUPERVISED not in os.environ:
            _reactor.callLater(PROBE_SECONDS, self._await_database)

    def _await_database(self) -> None:
        """In place of the supervisor, under Evennia's own launcher."""
        if databases.chosen(settings.DEPLOYMENT).probe():
            _reactor.callLater(PROBE_SECONDS, self._await_database)
        else:
            self.amp_protocol.start_server(self.server_twistd_cmd)

    def reload(self) -> None:
        if self.server:
            self.server.wait_for_disconnect(self.server.start_server, self.server_twistd_cmd)
            self.server.stop_server(mode="reload")

    def shutdown(self, _reactor_stopping: bool = False, _stop_server: bool = False) -> Any:
        """On a signal Evennia does not wait for the Server, which then has no time to save."""
        if not _reactor_stopping:
            return super().shutdown()
        evennia.PORTAL_SESSION_HANDLER.announce_all("The game is shutting down. Nothing is lost.")
        if not self.server:
            return deferLater(_reactor, GOODBYE_SECONDS)
        stopped = Deferred[None]()
        self.server.wait_for_disconnect(stopped.callback, None)
        self.server.stop_server(mode="shutdown")
        return stopped.addTimeout(STOP_SECONDS, _reactor)
