"""The link between Server and Portal, which carries output to many clients at once."""

import math
import os
from typing import Any

import evennia
from evennia.server.portal import amp
from evennia.server.portal.amp_server import AMPServerProtocol
from twisted.protocols.amp import Command

from server.hosting.deployment import SUPERVISED

# For each session by its number, the arguments of each of its protocol's `send_` methods.
type Messages = dict[int, dict[str, tuple[Any, dict[str, Any]]]]


class _Long(amp.Compressed):
    """Evennia's argument of any length, without the compressing."""

    toString = fromString = staticmethod(bytes)


class Deliver(Command):
    arguments, requiresAnswer = [(b"messages", _Long())], False


class _Submit(amp.MsgPortal2Server):
    """Evennia's message for a line, without the empty answer."""

    commandName, requiresAnswer = amp.MsgPortal2Server.commandName, False


def tune(end: Any) -> None:
    # At 0, Evennia hangs up on a long message that happens to be cut just after two zero bytes.
    end.multibatches = math.inf


def deliver(messages: Messages) -> None:
    """On the Server."""
    if messages:
        evennia.EVENNIA_SERVER_SERVICE.amp_protocol.callRemote(
            Deliver, messages=amp.dumps(messages)
        )


def hurry() -> None:
    """On the Server. Before it wrote, the reactor would run every line that has come meanwhile."""
    transport = evennia.EVENNIA_SERVER_SERVICE.amp_protocol.transport
    if transport and transport.connected:
        transport.doWrite()


class ServerLink(AMPServerProtocol):
    """The Portal's end."""

    def connectionMade(self) -> None:
        tune(self)
        super().connectionMade()

    def send_MsgPortal2Server(self, session: Any, **kwargs: Any) -> None:
        packed = amp.dumps((session.sessid, kwargs))
        self.factory.server_connection.callRemote(_Submit, packed_data=packed)

    def start_server(self, server_twistd_cmd: list[str]) -> None:
        """Under `street-angels`, the supervisor starts a new Server whenever the last one ends."""
        if SUPERVISED not in os.environ:
            super().start_server(server_twistd_cmd)

    @Deliver.responder
    def hand_out(self, messages: bytes) -> dict[str, Any]:
        sessions = evennia.PORTAL_SESSION_HANDLER
        for number, message in amp.loads(messages).items():
            sessions.data_out(sessions.get(number), **message)
        return {}
