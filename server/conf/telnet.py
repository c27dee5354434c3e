"""Telnet, with bounds on what a client can make the Portal hold."""

from typing import Any

from django.conf import settings
from evennia.server.portal.mccp import mccp_compress
from evennia.server.portal.telnet import TelnetProtocol

LONGEST_NEGOTIATION = 8192


class Telnet(TelnetProtocol):
    line_buffer: bytes

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        super().connectionMade()

    def dataReceived(self, data: bytes) -> None:
        super().dataReceived(data)
        # What is kept of an endless line is still too long, and is refused when it does end.
        self.line_buffer = self.line_buffer[: settings.MAX_CHAR_LIMIT + 1]
        if len(getattr(self, "commands", ())) > LONGEST_NEGOTIATION:
            self.transport.abortConnection()

    def send_drawn(self, text: str, **kwargs: Any) -> None:
        """Text from our renderer. Evennia's `send_text` would read it again, as markup."""
        # UTF-8 never holds the byte that telnet would need escaped.
        self.transport.write(mccp_compress(self, text.replace("\n", "\r\n").encode()))
