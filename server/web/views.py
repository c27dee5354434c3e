"""What the web port serves. These run in threads beside the game, and so only read."""

from functools import lru_cache
from typing import Any

import evennia
from django.conf import settings
from django.core.signing import BadSignature, SignatureExpired
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.combat.protocol import AnyRuleSet
from server.hosting.public_address import HOSTS
from server.web import contents, scripts
from world.records import fight_links, fights
from world.records.models import FightRecord
from world.records.rulebooks import live_rules

MOST_NAMED = 30


@require_safe
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    """Serve the play page."""
    deployment, host = settings.DEPLOYMENT, request.get_host().rsplit(":", 1)[0]
    puppets = (session.puppet for session in list(evennia.SESSION_HANDLER.values()))
    angels = sorted((one.key for one in puppets if one), key=str.lower)
    facts = {
        "socket": deployment.socket_address(host),
        "limit": settings.MAX_CHAR_LIMIT,
        "host": host,
        "port": deployment.port,
        "tls_port": deployment.hosting.certificate and deployment.listeners["TLS telnet"][1],
        "angels": angels[:MOST_NAMED],
        "others": len(angels[MOST_NAMED:]),
    }
    return _page(request, "play.html", facts, facts["socket"])


@require_safe
@never_cache
def rules(request: HttpRequest) -> HttpResponse:
    """Serve the rule reference."""
    return _guarded(HttpResponse(_reference(live_rules())))


@lru_cache(maxsize=1)
def _reference(live: AnyRuleSet) -> str:
    facts = {"pages": contents.reference(live), "version": scripts.version()}
    return str(render_to_string("rules.html", facts))


@require_safe
@never_cache
def replay(request: HttpRequest, token: str) -> HttpResponse:
    """Serve a shared fight."""
    if not (record := fight_links.shared(token)):
        return _missing(request, "This fight is not shared, or is no longer kept.")
    return _page(request, "replay.html", {"fight": contents.replay(record, token)})


@require_safe
@never_cache
def saved_fight(request: HttpRequest, token: str) -> HttpResponse:
    """Serve a fight as a scenario file, for a signed link."""
    again = "In the game, `replay <number> save` makes a new one."
    try:
        number = fight_links.fight_of(token)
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


def unknown_host(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = f"This game does not answer to that host name. Its owner can add it to {HOSTS}."
    return _refusal(400, text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _missing(request, "There is no such page.")


def _missing(request: HttpRequest, text: str) -> HttpResponse:
    page = _page(request, "missing.html", {"text": text})
    page.status_code = 404
    return page


def _page(
    request: HttpRequest, template: str, facts: dict[str, Any], socket: str = "'none'"
) -> HttpResponse:
    return _guarded(render(request, template, facts | {"version": scripts.version()}), socket)


def _guarded(page: HttpResponse, socket: str = "'none'") -> HttpResponse:
    """Add the Content-Security-Policy to a page."""
    page["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src {socket}; base-uri 'none'; frame-ancestors 'none'"
    )
    return page


def _refusal(status: int, text: str) -> HttpResponse:
    return HttpResponse(f"{text}\n", status=status, content_type="text/plain")
