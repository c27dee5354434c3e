"""The play page and saved fights. Evennia's admin, sign-up and channel pages are left out."""

from typing import Any

from django.conf import settings
from django.core.signing import BadSignature, SignatureExpired
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from server.hosting import HOSTS
from world.records import fights, links
from world.records.models import FightRecord


@require_safe
def play(request: Any) -> Any:
    socket = settings.DEPLOYMENT.socket_address(request.get_host().rsplit(":", 1)[0])
    page = render(request, "play.html", {"socket": socket, "limit": settings.MAX_CHAR_LIMIT})
    page["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src {socket}; base-uri 'none'; frame-ancestors 'none'"
    )
    return page


@require_safe
@never_cache
def saved_fight(request: Any, token: str) -> Any:
    again = "In the game, `replay <number> save` makes a new one."
    try:
        number = links.fight_of(token)
    except SignatureExpired:
        return _refusal(410, f"This link has expired. {again}")
    except BadSignature:
        return _refusal(404, f"This link is not whole, or not from this game. {again}")
    record = FightRecord.objects.filter(pk=number, over=True).first()
    if not record:
        return _refusal(410, f"Fight {number} is no longer kept. `fights` lists those that are.")
    file = HttpResponse(fights.as_scenario(record), content_type="application/yaml")
    file["Content-Disposition"] = f'attachment; filename="fight-{number}.yaml"'
    return file


def unknown_host(request: Any, exception: Exception) -> Any:
    text = f"This game does not answer to that host name. Its owner can add it to {HOSTS}."
    return _refusal(400, text)


def not_found(request: Any, exception: Exception) -> Any:
    return _refusal(404, "There is no such page. The game is at /.")


def _refusal(status: int, text: str) -> Any:
    return HttpResponse(f"{text}\n", status=status, content_type="text/plain")


urlpatterns = [path("", play), path(f"{links.FOLDER}/<token>.yaml", saved_fight)]
handler400, handler404 = unknown_host, not_found
