"""Points the stock `evennia` command at this data folder, for which it has no settings."""

import sys
from types import SimpleNamespace
from typing import Any

from django.apps import AppConfig
from django.conf import settings

from server.hosting.deployment import LINK


class LauncherConfig(AppConfig):
    name = "server"
    label = "launcher"

    def ready(self) -> None:
        launcher: Any = sys.modules.get("evennia.server.evennia_launcher")
        if launcher:
            # It would keep its pid files in the checkout, where any game's `kill` finds them.
            launcher.SERVERDIR = str(settings.DEPLOYMENT.data)
            launcher.endpoints = SimpleNamespace(
                TCP4ClientEndpoint=_link, connectProtocol=launcher.endpoints.connectProtocol
            )


def _link(reactor: Any, host: str, port: str, timeout: float) -> object:
    """Return an endpoint for the Portal's socket file, in place of the launcher's TCP one."""
    # These start a reactor, which the other commands that read the settings do without.
    from twisted.internet.endpoints import UNIXClientEndpoint

    from server.runtime import sockets

    if fault := settings.DEPLOYMENT.link_fault():
        sys.exit(fault)
    return UNIXClientEndpoint(reactor, sockets.address(settings.DEPLOYMENT.socket(LINK)), timeout)
