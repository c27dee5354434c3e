"""TLS for the Portal's listeners. Evennia has it only for telnet, with a certificate of its own."""

from typing import Any

from click import ClickException
from evennia.utils import logger
from OpenSSL import SSL
from twisted.protocols.policies import WrappingFactory
from twisted.protocols.tls import TLSMemoryBIOFactory

from server.hosting import certificates
from server.hosting.public_address import Hosting


class Encryption:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._context = certificates.context(hosting)

    def getContext(self) -> SSL.Context:
        """Twisted asks at each new connection."""
        return self._context

    def renew(self) -> None:
        try:
            self._context = certificates.context(self._hosting)
        except ClickException as error:
            logger.log_err(f"{error.message} The certificate from before is still in use.")

    def around(self, factory: Any) -> TLSMemoryBIOFactory:
        # Seeing a web site, Twisted 24 would set ALPN on a context in use, which pyOpenSSL refuses.
        return TLSMemoryBIOFactory(self, isClient=False, wrappedFactory=WrappingFactory(factory))
