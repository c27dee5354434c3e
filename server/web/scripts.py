"""The pages' scripts and styles, served so that no browser keeps those of another release."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from evennia.server.webserver import PrivateStaticRoot
from twisted.web.server import Request


@cache
def version() -> str:
    """Return a digest of the static files, which is part of the address of each."""
    files = sorted(Path(settings.STATIC_ROOT).glob("*.*"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


class Files(PrivateStaticRoot):
    def render_GET(self, request: Request) -> object:
        """Serve a file. A browser may keep a copy, but must ask each time whether it is good."""
        request.setHeader(b"Cache-Control", b"no-cache")
        return super().render_GET(request)

    render_HEAD = render_GET


def folder() -> Files:
    """Return the static files, served both with and without the version in their address."""
    files = Files(settings.STATIC_ROOT)
    files.putChild(version().encode(), Files(settings.STATIC_ROOT))
    return files
