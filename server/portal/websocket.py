"""The play page's websocket. docs/developers/interface.md has its messages."""

import json
from typing import Any, Literal, cast
from urllib.parse import urlsplit

from autobahn.websocket.types import ConnectionDeny, ConnectionRequest
from django.conf import settings
from django.http.request import validate_host
from evennia.server.portal.webclient import WebSocketClient
from pydantic import TypeAdapter, ValidationError
from twisted.logger import Logger

from game.text.views import Line, Tone
from server.hosting.public_address import USUAL_PORTS
from server.output import json_blocks
from world.runtime import clock

# Room for a line that is over the limit, so that it can be refused in words.
LONGEST_MESSAGE = 64 * 1024
LONGEST_HANDSHAKE = 16 * 1024
# With the first, the play page asks for a heartbeat. The second has it forget its player.
BEAT, OUT = "Page.Beat", "Page.Out"
BEAT_SECONDS, MOST_UNANSWERED = 3, 2

type _Line = tuple[Literal["text"], tuple[str], dict[str, Any]]
type _Gmcp = tuple[Literal["gmcp"], tuple[str] | tuple[str, Any], dict[str, Any]]

_MESSAGE = TypeAdapter[_Line | _Gmcp](_Line | _Gmcp)


class WebSocket(WebSocketClient):
    """A websocket that checks its origin, bounds its messages, and logs in only by password."""

    # Autobahn's own page, for a request that is not a websocket's, redirects to any address.
    webStatus = False
    # What Autobahn logs is a client's fault, with which anyone could fill the disk.
    log = Logger(observer=cast(Any, lambda _event: None))
    # Only the play page has one. Another program need not read while it has nothing to say.
    _heart: clock.Timer | None = None
    _unanswered = 0

    def dataReceived(self, data: bytes) -> None:
        self._unanswered = 0
        super().dataReceived(data)

    def _beat(self, heart: clock.Timer) -> None:
        """Send a ping and a heartbeat, or drop a silent page.

        A browser answers a ping even for a tab that is asleep, but shows none to its scripts.
        """
        if self._unanswered >= MOST_UNANSWERED:
            self.dropConnection(abort=True)
        elif self.state == self.STATE_OPEN:
            self._unanswered += 1
            self.sendPing()
            self.send_gmcp([BEAT, ""])
            heart.set(clock.now() + BEAT_SECONDS, lambda: self._beat(heart))

    def processHandshake(self) -> None:
        if len(self.data) > LONGEST_HANDSHAKE and b"\r\n\r\n" not in self.data[:LONGEST_HANDSHAKE]:
            self.failHandshake("The request is too long.", 431)
        else:
            super().processHandshake()

    def onConnect(self, request: ConnectionRequest) -> object:
        """Refuse a socket that another site opened. Only a browser must say which."""
        origin = request.headers.get("origin")
        if origin is not None and not _is_ours(origin):
            raise ConnectionDeny(ConnectionDeny.FORBIDDEN, "Open the game from its own page.")
        # Evennia would log any others.
        request.protocols = [
            one for one in request.protocols if one in settings.WEBSOCKET_SUBPROTOCOLS
        ]
        return super().onConnect(request)

    def get_client_session(self) -> None:
        """Return none, so that a password is the only way in. Evennia would take a session id."""

    def onClose(self, wasClean: bool, code: int | None = None, reason: str | None = None) -> None:
        """End the session. Evennia keeps a broken connection's, and a fight would wait for it."""
        if self._heart:
            self._heart.cancel()
        if hasattr(self, "sessionhandler"):
            self.sessionhandler.disconnect(self)

    def onMessageFrameBegin(self, length: int) -> None:
        """Drop a client whose message is too long. Autobahn's limit would bind the game too."""
        super().onMessageFrameBegin(length)
        # An empty frame is kept too, so it counts as a byte.
        self.message_data_total_length += not length
        if self.message_data_total_length > LONGEST_MESSAGE:
            self.dropConnection(abort=True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        try:
            kind, (first, *rest), _ = _MESSAGE.validate_json(payload)
        except ValidationError:
            if self.sessionhandler.allows(self):
                self.send_text('A message must have the form ["text", ["look"], {}].')
            return
        if kind == "gmcp" and first == BEAT and not self._heart:
            self._heart = clock.Timer()
            self._beat(self._heart)
        elif kind == "gmcp":
            self.data_in(gmcp=((first, "".join(map(json.dumps, rest))), {}))
        else:
            self.data_in(text=first or " ")

    def disconnect(self, reason: str | None = None) -> None:
        if reason and self._heart and self.logged_in:
            self.send_gmcp([OUT, json.dumps(reason)])
        elif reason:
            self.send_text(reason)
        super().disconnect()

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        """Send, if the socket is open. Evennia answers a send to a closing one with another."""
        if self.state == self.STATE_OPEN:
            super().sendMessage(payload, isBinary)

    def send_text(self, text: str, **kwargs: Any) -> None:
        """Send one of the Portal's own notices as a view. Evennia would send it as HTML."""
        self.send_default("view", blocks=json_blocks.as_json([Line(text, Tone.REFUSAL)]))

    def send_view(self, options: object = None, **view: Any) -> None:
        self.send_default("view", **view)

    def send_out_of_band(self, *messages: list[Any], options: object = None) -> None:
        """Send what came by `msg`, each as `[name, args, kwargs]`."""
        for message in messages:
            self.sendLine(json.dumps(message))

    def send_gmcp(self, *messages: list[str], options: object = None) -> None:
        """Send GMCP messages, whose data the Server has made into JSON already."""
        for name, data in messages:
            self.sendLine(f'["gmcp", ["{name}", {data or "null"}], {{}}]')


def _is_ours(origin: str) -> bool:
    """Whether an origin is the game's own page. Autobahn has checked that it is a URL."""
    hosting = settings.DEPLOYMENT.hosting
    if hosting.proxy:
        return bool(origin == hosting.proxy)
    site, page_port = urlsplit(origin), settings.WEBSERVER_PORTS[0][0]
    known = validate_host(site.hostname or "", settings.ALLOWED_HOSTS)
    return bool(known and (site.port or USUAL_PORTS.get(site.scheme)) == page_port)
