"""The Portal's sessions: which of their lines go on to the Server, and when."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

import evennia
from django.conf import settings
from evennia.server.portal.amp import PCONN
from evennia.server.portal.portalsessionhandler import PortalSessionHandler
from evennia.server.session import Session

from server.portal import connection_limits
from world.runtime import clock

LINES_A_SECOND = 80
TOO_FAST = f"That is over {LINES_A_SECOND} lines a second, so the rest are ignored. Slow down."
# Putting a player away costs the Server as much as a few commands, and hundreds may drop at once.
DEPARTURES_A_SECOND = 25
MOST_HELD = 50
# Fifty of the longest lines fit, but not fifty of the longest GMCP messages.
MOST_HELD_CHARACTERS = MOST_HELD * settings.MAX_CHAR_LIMIT
OVERFLOW = "The game is reloading, and too many lines are waiting, so that one was ignored."
OUTAGE = (
    "The game cannot save just now, so it is standing still. Nothing that you have seen happen "
    "is lost. Stay connected, and it will go on by itself."
)
NOT_DONE = "That was not done, as the game cannot save just now. Try again once it says it is back."


@dataclass
class _Traffic:
    """What one session has sent in the last second, and what of it has yet to be delivered."""

    since: float = 0
    count: int = 0
    held: list[dict[str, Any]] = field(default_factory=list)
    held_characters: int = 0


class PortalSessions(PortalSessionHandler):
    """The session handler, which holds input until there is a Server that knows the session."""

    def __init__(self) -> None:
        super().__init__()
        self._traffic: dict[Session, _Traffic] = {}
        self._arriving: dict[Session, None] = {}
        self._departing = deque[Session]()
        self._next_arrival, self._next_departure = clock.Timer(), clock.Timer()
        self._return = clock.Timer()
        self._outage = False

    def begin_outage(self) -> None:
        """Tell everyone, and refuse lines until there is a Server, which may be long."""
        if not self._outage:
            self._outage = True
            for session in list(self._traffic):
                self._tell(session, OUTAGE)
                self._release(session)

    def connect(self, session: Session) -> None:
        """Queue a new session for the Server. Evennia's queue stalls while more keep coming."""
        session.sessid, session.server_connected = self.generate_sessid(), False
        self._traffic[session], self._arriving[session] = _Traffic(), None
        limits = session.transport.limits
        limits.await_login(session)
        if limits.pool.is_full:
            limits.dismiss(connection_limits.FULL)
        elif self._outage:
            self._tell(session, OUTAGE)
        elif not self._next_arrival.pending:
            self._connect_next()

    def server_logged_in(self, session: Session, data: dict[str, Any]) -> None:
        super().server_logged_in(session, data)
        session.transport.limits.admit()

    def disconnect(self, session: Session) -> None:
        if self._traffic.pop(session, None):
            session.transport.limits.expect_close()
            self._arriving.pop(session, None)
            if session.logged_in:
                self._departing.append(session)
                if not self._next_departure.pending:
                    self._disconnect_next()
            elif session.server_connected:
                super().disconnect(session)

    def allows(self, session: Session) -> bool:
        """Count a message, and return whether it is allowed. A flood is told once a second."""
        if not (traffic := self._traffic.get(session)):
            return False
        if not 0 <= clock.now() - traffic.since < 1:
            traffic.since, traffic.count = clock.now(), 0
        traffic.count += 1
        if traffic.count == LINES_A_SECOND + 1:
            self._tell(session, TOO_FAST)
        return traffic.count <= LINES_A_SECOND

    def data_in(self, session: Session, **kwargs: Any) -> None:
        if not self.allows(session):
            return
        if len(kwargs.get("text", "")) > settings.MAX_CHAR_LIMIT:
            self._tell(session, settings.MAX_CHAR_LIMIT_WARNING)
        else:
            self._pass_on(session, kwargs)

    def server_session_sync(
        self, serversessions: dict[int, dict[str, Any]], clean: bool = True
    ) -> None:
        """Sync, but keep a session that the Server has not heard of: it came during a stop."""
        super().server_session_sync(serversessions, clean=False)

    def at_server_connection(self) -> None:
        super().at_server_connection()
        if self._outage:
            # The Server tells only those whom it has heard of.
            for session in self._arriving:
                self._tell(session, settings.SERVER_RESTART_MSG)
        self._outage = False
        # Here, so that every kind of reload takes up a renewed certificate.
        if encryption := evennia.EVENNIA_PORTAL_SERVICE.encryption:
            encryption.renew()
        # The Portal counts the Server as back only once this call has returned.
        self._return.set(clock.now(), self._resume)

    def _resume(self) -> None:
        for session in list(self._traffic):
            self._release(session)
        self._connect_next()

    def _connect_next(self) -> None:
        if not (self._arriving and _server_is_up()):
            return
        self._next_arrival.set(clock.now() + 1 / settings.MAX_CONNECTION_RATE, self._connect_next)
        session = next(iter(self._arriving))
        del self._arriving[session]
        self[session.sessid], session.server_connected = session, True
        evennia.EVENNIA_PORTAL_SERVICE.server.send_AdminPortal2Server(
            session, operation=PCONN, sessiondata=session.get_sync_data()
        )
        self._release(session)

    def _disconnect_next(self) -> None:
        if self._departing:
            self._next_departure.set(clock.now() + 1 / DEPARTURES_A_SECOND, self._disconnect_next)
            super().disconnect(self._departing.popleft())

    def _pass_on(self, session: Session, message: dict[str, Any]) -> None:
        traffic = self._traffic[session]
        if self._outage and _is_play(message):
            self._tell(session, NOT_DONE)
        elif session.server_connected and _server_is_up() and not traffic.held:
            super().data_in(session, **message)
        else:
            self._hold(session, traffic, message)

    def _hold(self, session: Session, traffic: _Traffic, message: dict[str, Any]) -> None:
        size = len(message["text"]) if "text" in message else sum(map(len, message["gmcp"][0]))
        if len(traffic.held) >= MOST_HELD or traffic.held_characters + size > MOST_HELD_CHARACTERS:
            self._tell(session, OVERFLOW)
        else:
            traffic.held.append(message)
            traffic.held_characters += size

    def _release(self, session: Session) -> None:
        traffic = self._traffic[session]
        held, traffic.held, traffic.held_characters = traffic.held, [], 0
        for message in held:
            self._pass_on(session, message)

    def _tell(self, session: Session, text: str) -> None:
        self.data_out(session, text=[[text], {}])


def _is_play(message: dict[str, Any]) -> bool:
    """Whether it is a typed line, or one from the page that is as good. A form's can wait."""
    if "text" in message:
        return True
    name, data = message["gmcp"][0]
    return name == "Page.Ask" and any(f'"desk": "{one}"' in data for one in ("story", "chat"))


def _server_is_up() -> bool:
    portal = evennia.EVENNIA_PORTAL_SERVICE
    return bool(portal.server and not portal.server_restart_mode)
