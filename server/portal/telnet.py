"""Telnet: the options that MUD clients use, and bounds on what one can make the Portal hold."""

import re
import socket
from typing import Any

from django.conf import settings
from evennia.server.portal.gmcp_utils import encode_gmcp
from evennia.server.portal.mccp import MCCP, Mccp, mccp_compress
from evennia.server.portal.telnet import TelnetProtocol
from twisted.conch.telnet import AYT, BRK, EC, ECHO, EL, EOR, GA, IAC, IP, NAWS, NOP, WILL, WONT

from server.portal import line_editing, mssp, telnet_clients

LONGEST_NEGOTIATION = 8192
TTYPE, END_OF_RECORD, CHARSET, MSSP, GMCP = (bytes([code]) for code in (24, 25, 42, 70, 201))
IS, SEND = b"\0", b"\1"
REQUEST, ACCEPTED, REJECTED = b"\1", b"\2", b"\3"
OFFERED, ASKED = (END_OF_RECORD, CHARSET, MSSP, GMCP), (TTYPE, NAWS)
# The client's name, its kind of terminal, and what that can do.
TERMINAL_TYPES = 3
# RFC 1184's commands for Ctrl-D, Ctrl-Z and Ctrl-\, which Twisted lacks, and what each is taken as.
SIGNALS = {b"\xec": NOP, b"\xed": NOP, b"\xee": IP}
_BEFORE_A_SIGNAL = re.compile(b"(?=[%b])" % b"".join(SIGNALS))
_REST_OF_A_LINE_END = re.compile(rb"\A\0?\n?")


class Telnet(TelnetProtocol):
    """Telnet with our own negotiation. Evennia's mangles GMCP's names and MSSP's values."""

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self.transport.setTcpKeepAlive(True)
        # Or else the IAC of a Synch, which is urgent data, would go missing from before its DM.
        self.transport.limits.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, True)
        self.line_buffer, self._ready, self._hiding = b"", GA, False
        self._types: list[str] = []
        self._charset: dict[str, bool] = {}
        self._news = self._line_was_refused = self._ended_in_cr = False
        self.init_session("telnet", self.transport.getPeer().host, self.factory.sessionhandler)
        self.commandMap |= {EC: self._erase_character, AYT: self._answer_are_you_there}
        self.commandMap |= dict.fromkeys((EL, IP, BRK), self._erase_line)
        self.negotiationMap = {
            TTYPE: self._hear_type,
            NAWS: self._hear_size,
            CHARSET: self._hear_charset,
            GMCP: self._hear_gmcp,
        }
        for offer in (*map(self.do, ASKED), *map(self.will, OFFERED)):
            offer.addErrback(lambda _refusal: None)
        self.mccp = Mccp(self)
        self.protocol_flags["NOPKEEPALIVE"], self.nop_keep_alive = True, None
        self.toggle_nop_keepalive()
        # Last, since it may turn the connection away.
        self.sessionhandler.connect(self)

    def handshake_done(self, timeout: bool = False) -> None:
        """Do nothing: the Server is told of each answer as it comes."""

    def dataReceived(self, data: bytes) -> None:
        if self._ended_in_cr:
            data, self._ended_in_cr = _REST_OF_A_LINE_END.sub(b"", data), False
        try:
            self._parse(data)
        except ValueError:
            self.transport.abortConnection()
        if self.state == "newline":
            # Twisted would wait for the byte after a CR, and some clients send none.
            self.state: str = "data"
            if not re.search(rb"(?<!\r)\n\r\Z", data):
                self._ended_in_cr = True
                self.applicationDataReceived(b"\r")
        self._pass_on_news()
        if len(self.line_buffer) > settings.MAX_CHAR_LIMIT:
            self._refuse_unfinished_line()
        if len(getattr(self, "commands", ())) > LONGEST_NEGOTIATION:
            self.transport.abortConnection()

    def _parse(self, data: bytes) -> None:
        for part in _BEFORE_A_SIGNAL.split(data):
            if self.state == "escaped" and part[:1] in SIGNALS:
                part = SIGNALS[part[:1]] + part[1:]
            # Evennia's would log an unknown command as an error, and leave the parser stuck on it.
            super(TelnetProtocol, self).dataReceived(part)

    def _erase_character(self, _: None) -> None:
        self.line_buffer += line_editing.BACKSPACE.encode()

    def _erase_line(self, _: None) -> None:
        self.line_buffer, self._line_was_refused = b"", False

    def _answer_are_you_there(self, _: None) -> None:
        if self.sessionhandler.allows(self):
            self._send(f"\r\n[{settings.SERVERNAME} is here.]\r\n".encode())

    def data_in(self, **kwargs: Any) -> None:
        self._pass_on_news()
        if "text" in kwargs:
            # The line's end is not counted against its length.
            line = kwargs["text"].removesuffix(b"\n")
            if self._line_was_refused and len(line) > settings.MAX_CHAR_LIMIT:
                self._line_was_refused = False
                return
            # Evennia drops an empty text.
            kwargs["text"] = line_editing.edited(line) or b" "
        super().data_in(**kwargs)

    def _refuse_unfinished_line(self) -> None:
        """Refuse a long line. What is kept stays too long, so that its end is no command."""
        self.line_buffer = self.line_buffer[: settings.MAX_CHAR_LIMIT + 1]
        if not self._line_was_refused:
            super().data_in(text=self.line_buffer)
            self._line_was_refused = True

    def negotiate(self, data: list[bytes]) -> None:
        if len(data) > LONGEST_NEGOTIATION:
            self.transport.abortConnection()
        elif data:
            super().negotiate(data)

    def enableRemote(self, option: bytes) -> bool:
        if option == TTYPE and not self._types:
            self.requestNegotiation(TTYPE, SEND)
        return option in ASKED

    def disableRemote(self, option: bytes) -> None:
        """Do nothing: what the client has said of itself stands."""

    def enableLocal(self, option: bytes) -> bool:
        if option == END_OF_RECORD:
            self._ready = EOR
        elif option == CHARSET:
            self.requestNegotiation(CHARSET, REQUEST + b";UTF-8;US-ASCII")
        elif option == MSSP:
            self.requestNegotiation(MSSP, mssp.report(self.sessionhandler))
        elif option == GMCP:
            self._learn({"GMCP": True})
        return option in (*OFFERED, MCCP)

    def disableLocal(self, option: bytes) -> None:
        if option == END_OF_RECORD:
            self._ready = GA
        elif option == GMCP:
            self._learn({"GMCP": False})
        elif option == MCCP:
            self.mccp.no_mccp(option)

    def telnet_DO(self, option: bytes) -> None:
        """Answer a DO, but take none for ECHO as a request: echo is switched without waiting."""
        if option != ECHO:
            super().telnet_DO(option)
        elif not self._hiding:
            self._send(IAC + WONT + ECHO)

    def send_drawn(self, text: str, ready: bool, hidden: bool, **kwargs: Any) -> None:
        """Send text from our renderer. Evennia's `send_text` would read it again, as markup.

        An offer to echo, which is never kept, is how a client is told not to show a password.
        """
        echo = IAC + (WILL if hidden else WONT) + ECHO if hidden != self._hiding else b""
        self._hiding = hidden
        # UTF-8 never holds the byte that telnet would need escaped.
        self._send(echo + text.replace("\n", "\r\n").encode() + (IAC + self._ready) * ready)

    def _send(self, data: bytes) -> None:
        self.transport.write(mccp_compress(self, data))

    def send_gmcp(self, *messages: list[str], **kwargs: Any) -> None:
        for message in messages:
            self.requestNegotiation(GMCP, " ".join(message).strip().encode())

    def send_out_of_band(self, *messages: list[Any], **kwargs: Any) -> None:
        """Send what came by `msg` as GMCP, under the names that Evennia's manual gives."""
        for name, args, named in messages if self.protocol_flags.get("GMCP") else ():
            self.requestNegotiation(GMCP, encode_gmcp(name, *args, **named).encode())

    def send_default(self, cmdname: str, *args: Any, **kwargs: Any) -> None:
        """Drop what Evennia's Portal would send out of band of its own accord."""

    def _hear_type(self, data: list[bytes]) -> None:
        """Note a terminal type, and ask for the next until the client repeats one."""
        name = b"".join(data[1:]).decode("ascii", "ignore")
        if data[:1] == [IS] and name not in self._types and len(self._types) < TERMINAL_TYPES:
            self._types.append(name)
            self._learn(telnet_clients.flags(self._types) | self._charset)
            if len(self._types) < TERMINAL_TYPES:
                self.requestNegotiation(TTYPE, SEND)

    def _hear_size(self, data: list[bytes]) -> None:
        if len(data) == 4:
            self._learn({"SCREENWIDTH": {0: int.from_bytes(b"".join(data[:2]))}})

    def _hear_charset(self, data: list[bytes]) -> None:
        kind, names = b"".join(data[:1]), b"".join(data[1:]).upper()
        if kind == REQUEST:
            self.requestNegotiation(CHARSET, ACCEPTED + b"UTF-8" if b"UTF-8" in names else REJECTED)
        if kind in (REQUEST, ACCEPTED, REJECTED):
            self._charset = {"UTF-8": b"UTF-8" in names}
            self._learn(self._charset)

    def _hear_gmcp(self, data: list[bytes]) -> None:
        name, _, body = b"".join(data).decode(errors="replace").strip().partition(" ")
        if self.protocol_flags.get("GMCP"):
            self.data_in(gmcp=((name, body), {}))

    def _learn(self, flags: dict[str, Any]) -> None:
        self._news |= any(self.protocol_flags.get(key) != value for key, value in flags.items())
        self.protocol_flags.update(flags)

    def _pass_on_news(self) -> None:
        if self._news:
            self._news = False
            self.sessionhandler.sync(self)
