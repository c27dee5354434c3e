"""Changes to the AMP link between Server and Portal, so that it carries a full house.

Evennia sends each client's output by itself, and waits for an empty answer to every message.
"""

import math
from typing import Any

import evennia
from evennia.server.portal import amp
from evennia.server.portal.amp_server import AMPServerProtocol
from evennia.server.session import Session
from twisted.protocols.amp import Command

# For each session by its number, the arguments of each of its protocol's `send_` methods.
type Messages = dict[int, dict[str, tuple[Any, dict[str, Any]]]]


class _Uncompressed(amp.Compressed):
    """Evennia's argument of any length, without its compressing."""

    toString = fromString = staticmethod(bytes)


class Deliver(Command):
    """Output for any number of sessions, from the Server to the Portal."""

    arguments, requiresAnswer = [(b"messages", _Uncompressed())], False


class _Submit(amp.MsgPortal2Server):
    """Evennia's message for a line of input, without the empty answer."""

    commandName, requiresAnswer = amp.MsgPortal2Server.commandName, False


def accept_split_messages(end: amp.AMPMultiConnectionProtocol) -> None:
    """Keep one end from hanging up on a long message that is cut just after two zero bytes."""
    end.multibatches = math.inf


def deliver(messages: Messages) -> None:
    """Send output from the Server to the Portal."""
    if messages:
        link = evennia.EVENNIA_SERVER_SERVICE.amp_protocol
        link.callRemote(Deliver, messages=amp.dumps(messages))


def flush() -> None:
    """Write what the Server has sent. The reactor would first run every line that is waiting."""
    transport = evennia.EVENNIA_SERVER_SERVICE.amp_protocol.transport
    if transport and transport.connected:
        transport.doWrite()


class BatchingLink(AMPServerProtocol):
    """The Portal's end of the link."""

    def connectionMade(self) -> None:
        accept_split_messages(self)
        super().connectionMade()

    def send_MsgPortal2Server(self, session: Session, **kwargs: Any) -> None:
        packed = amp.dumps((session.sessid, kwargs))
        self.factory.server_connection.callRemote(_Submit, packed_data=packed)

    @Deliver.responder
    def receive_output(self, messages: bytes) -> dict[str, object]:
        sessions = evennia.PORTAL_SESSION_HANDLER
        for number, message in amp.loads(messages).items():
            sessions.data_out(sessions.get(number), **message)
        return {}
