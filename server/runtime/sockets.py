"""The sockets that join Portal and Server. They are files in the data folder, and as private.

What crosses the link is unpickled, so whoever could connect to it, or listen in its place, could
run any code. A port would be open to every user of the machine.
"""

import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from twisted.application.service import Service
from twisted.internet import reactor
from twisted.internet.address import IPv4Address
from twisted.internet.protocol import Factory
from twisted.web.server import Request

from server.hosting.deployment import LOOPBACK

# Bytes in a socket's address, on the system that allows fewest.
LONGEST_ADDRESS = 103

_reactor: Any = reactor


@cache
def address(file: Path) -> str:
    """Return an address for a socket file.

    A long path is reached through its folder, which stays open. Only Linux has that way.
    """
    if len(bytes(file)) <= LONGEST_ADDRESS:
        return str(file)
    return f"/proc/self/fd/{os.open(file.parent, os.O_RDONLY)}/{file.name}"


class Listener(Service):
    """A service that listens on a socket file.

    It holds a lock, so that the file which it replaces can only be one left by a crash.
    """

    def __init__(self, name: str, factory: Factory) -> None:
        self.name, self._factory = name, factory

    def startService(self) -> None:
        super().startService()
        file = settings.DEPLOYMENT.socket(self.name)
        try:
            self._lock = settings.DEPLOYMENT.claim(self.name)
        except BlockingIOError:
            sys.exit(f"Another process is using {file}. Its pid is in {self.name}.lock.")
        file.unlink(missing_ok=True)
        self._port = _reactor.listenUNIX(address(file), self._factory, mode=0o600)

    def stopService(self) -> Any:
        super().stopService()
        return self._port.stopListening().addCallback(lambda _: self._lock.close())


class RelayedRequest(Request):
    """A request from the Portal, with the hosts and ports that WSGI wants and a file lacks."""

    def getHost(self) -> IPv4Address:
        return IPv4Address("TCP", LOOPBACK, settings.DEPLOYMENT.listeners["web"][1])

    getClientAddress = getHost
