"""Hooks that Evennia calls as it builds its two web servers."""

from typing import Any

from django.conf import settings

from server.hosting.deployment import PAGES
from server.portal.web_proxy import Relay
from server.runtime import sockets
from server.web import scripts


def at_webserver_root_creation(root: Any) -> Any:
    root.putChild(b"static", scripts.folder())
    return root


def at_webproxy_root_creation(root: Any) -> Any:
    """Evennia's has the AJAX client too: a second way in, with none of the websocket's checks."""
    return Relay(sockets.address(settings.DEPLOYMENT.socket(PAGES)))
