"""TLS for the Portal's listeners. Evennia has it only for telnet, with a certificate of its own."""

from click import ClickException
from evennia.utils import logger
from OpenSSL import SSL
from twisted.internet.protocol import Factory
from twisted.protocols.policies import WrappingFactory
from twisted.protocols.tls import TLSMemoryBIOFactory

from server.hosting import certificates
from server.hosting.public_address import Hosting


class Encryption:
    """The certificate in use, which can be renewed while the listeners stay open."""

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._context = certificates.context(hosting)

    def getContext(self) -> SSL.Context:
        """Return the TLS context. Twisted asks at each new connection."""
        return self._context

    def renew(self) -> None:
        """Read the certificate again, and keep the old one if the new is unusable."""
        try:
            self._context = certificates.context(self._hosting)
        except ClickException as error:
            logger.log_err(f"{error.message} The certificate from before is still in use.")

    def around(self, factory: Factory) -> TLSMemoryBIOFactory:
        """Return a listener's factory wrapped in TLS."""
        # Seeing a web site, Twisted 24 would set ALPN on a context in use, which pyOpenSSL refuses.
        return TLSMemoryBIOFactory(self, isClient=False, wrappedFactory=WrappingFactory(factory))
