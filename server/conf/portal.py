"""The Portal, which keeps players connected while the Server comes and goes."""

import signal
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.portalsessionhandler import PortalSessionHandler
from evennia.server.portal.service import EvenniaPortalService
from twisted.application.internet import TCPServer
from twisted.internet import reactor
from twisted.internet.defer import Deferred

from server.conf.tls import Encryption
from server.deployment import PORTAL

MOST_HELD = 50
OVERFLOW = f"The game is reloading, and {MOST_HELD} lines are waiting, so that one was ignored."
OUTAGE = (
    "The game cannot save just now, so it is standing still. Nothing that you have seen happen "
    "is lost. Stay connected, and it will go on by itself."
)
NOT_DONE = "That was not done, as the game cannot save just now. Try again once it says it is back."
STOP_SECONDS = 20

_reactor: Any = reactor


class PortalService(EvenniaPortalService):
    """SIGUSR2 reloads the Server, SIGTERM stops both, and SIGUSR1 says that the database is out."""

    encryption: Encryption | None = None

    def register_plugins(self) -> None:
        """By now Evennia has made its listeners, and has opened none."""
        super().register_plugins()
        deployment = settings.DEPLOYMENT
        if not deployment.hosting.certificate:
            return
        self.encryption = Encryption(deployment.hosting)
        web = ["web", "websocket"] if deployment.hosting.web_scheme == "https" else []
        ports = [deployment.listeners[name][1] for name in ("TLS telnet", *web)]
        for service in self:
            if isinstance(service, TCPServer) and service.args[0] in ports:
                port, factory = service.args
                service.args = (port, self.encryption.around(factory))

    def startService(self) -> None:
        sessions = evennia.PORTAL_SESSION_HANDLER
        signal.signal(signal.SIGUSR1, lambda *_: _reactor.callFromThread(sessions.begin_outage))
        signal.signal(signal.SIGUSR2, lambda *_: _reactor.callFromThread(self.reload))
        self.lock = settings.DEPLOYMENT.claim(PORTAL)
        super().startService()

    @property
    def server(self) -> Any:
        return self.amp_protocol and self.amp_protocol.factory.server_connection

    def reload(self) -> None:
        if self.server:
            self.server.wait_for_disconnect(self.server.start_server, self.server_twistd_cmd)
            self.server.stop_server(mode="reload")

    def shutdown(self, _reactor_stopping: bool = False, _stop_server: bool = False) -> Any:
        """On a signal Evennia does not wait for the Server, which then has no time to save."""
        if not _reactor_stopping:
            return super().shutdown()
        if not self.server:
            return None
        evennia.PORTAL_SESSION_HANDLER.announce_all("The game is shutting down. Nothing is lost.")
        stopped = Deferred[None]()
        self.server.wait_for_disconnect(stopped.callback, None)
        self.server.stop_server(mode="shutdown")
        return stopped.addTimeout(STOP_SECONDS, _reactor)


class PortalSessions(PortalSessionHandler):
    """It holds what is typed while a connection is queued or the Server is away."""

    def __init__(self) -> None:
        super().__init__()
        self._held: dict[Any, list[dict[str, Any]]] = {}
        self._outage = False

    def begin_outage(self) -> None:
        """It lasts until there is a Server, which may be too long to hold a line for."""
        if not self._outage:
            self._outage = True
            self.announce_all(OUTAGE)
            held, self._held = self._held, {}
            for session, messages in held.items():
                for kwargs in messages:
                    self.data_in(session, **kwargs)

    def data_in(self, session: Any, **kwargs: Any) -> None:
        if self._outage and "text" in kwargs:
            self.data_out(session, text=[[NOT_DONE], {}])
        elif self._can_deliver(session) and session not in self._held:
            super().data_in(session, **kwargs)
        elif len(held := self._held.setdefault(session, [])) < MOST_HELD:
            held.append(kwargs)
        else:
            self.data_out(session, text=[[OVERFLOW], {}])

    def connect(self, session: Any) -> None:
        super().connect(session)
        if session and self._outage:
            self.data_out(session, text=[[OUTAGE], {}])
        self._release()

    def disconnect(self, session: Any) -> None:
        self._held.pop(session, None)
        super().disconnect(session)

    def at_server_connection(self) -> None:
        super().at_server_connection()
        self._outage = False
        # Here, so that every kind of reload takes up a renewed certificate.
        if encryption := evennia.EVENNIA_PORTAL_SERVICE.encryption:
            encryption.renew()
        # The Portal counts the Server as back only once this call has returned.
        _reactor.callLater(0, self._release)

    def _can_deliver(self, session: Any) -> bool:
        portal = evennia.EVENNIA_PORTAL_SERVICE
        return bool(session.server_connected and portal.server and not portal.server_restart_mode)

    def _release(self) -> None:
        for session in list(filter(self._can_deliver, self._held)):
            for kwargs in self._held.pop(session):
                super().data_in(session, **kwargs)
