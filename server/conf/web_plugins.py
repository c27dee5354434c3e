"""Hooks that Evennia calls as it builds its two web servers."""

from django.conf import settings
from twisted.web.resource import Resource

from server.hosting.deployment import PAGES
from server.portal.web_proxy import Relay
from server.runtime import sockets
from server.web import scripts


def at_webserver_root_creation(root: Resource) -> Resource:
    root.putChild(b"static", scripts.folder())
    return root


def at_webproxy_root_creation(root: Resource) -> Relay:
    """Return our relay. Evennia's root has the AJAX client, which lacks the websocket's checks."""
    return Relay(sockets.address(settings.DEPLOYMENT.socket(PAGES)))
