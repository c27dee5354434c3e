"""The play page is the whole site: Evennia's admin, sign-up and channel pages are left out."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from server.deployment import HOSTS


@require_safe
def play(request: Any) -> Any:
    host, port = request.get_host().rsplit(":", 1)[0], settings.WEBSOCKET_CLIENT_PORT
    socket = f"ws://{host}:{port}"
    page = render(request, "play.html", {"socket": socket, "limit": settings.MAX_CHAR_LIMIT})
    page["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src {socket}; base-uri 'none'; frame-ancestors 'none'"
    )
    return page


def unknown_host(request: Any, exception: Exception) -> Any:
    text = f"This game does not answer to that host name. Its owner can add it to {HOSTS}.\n"
    return HttpResponse(text, status=400, content_type="text/plain")


def not_found(request: Any, exception: Exception) -> Any:
    return HttpResponse(
        "There is no such page. The game is at /.\n", status=404, content_type="text/plain"
    )


urlpatterns = [path("", play)]
handler400, handler404 = unknown_host, not_found
