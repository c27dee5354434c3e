"""`Page`, the play page's own package. Most of its panels are views, which the page just draws."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING

from commands.character.training import SheetFacts, sheet_facts, sheet_view
from commands.parser import usable_keys
from game.text.views import View
from server.gmcp import action_bar, page_buttons, staff_forms
from server.gmcp.panels import Json, Panel
from server.output import json_blocks
from server.web import scripts
from world.accounts import resume_tokens
from world.exploration import map_view
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.characters import Character


def _account(session: ServerSession) -> Json:
    account = session.account
    return {
        "name": account and account.key,
        "playing": bool(session.puppet),
        "style": session.style,
    }


def _resume_token(session: ServerSession) -> Json | None:
    """It changes each hour, so none runs out under someone who is playing."""
    return {"pass": resume_tokens.issue(session.account)} if session.account else None


def _scripts(session: ServerSession) -> Json:
    return {"version": scripts.version()}


def _gauges(session: ServerSession) -> Json | None:
    """Return the prompt's gauges, since each rule set counts harm in its own way."""
    if not (angel := session.puppet):
        return None
    return {"gauges": [one.rsplit(" ", 1) for one in angel.gauges.split(", ")]}


def _blocks(view: View) -> Json:
    return {"blocks": json_blocks.for_page(view)}


def _of_angel[T](read: Callable[[Character], T]) -> Callable[[ServerSession], T | None]:
    """Return a `read` for a panel that has nothing until there is an Angel in a room."""
    return lambda session: read(angel) if (angel := session.puppet) and angel.location else None


def _lobby(session: ServerSession) -> page_buttons.Lobby | None:
    if not (account := session.account) or session.puppet:
        return None
    names = tuple(one.key for one in account.angels)
    return page_buttons.Lobby(
        live_rules().book, names, account.player.draft, not account.rebuilding
    )


def _sheet(facts: SheetFacts) -> Json:
    return _blocks(
        [*sheet_view(facts), *page_buttons.luck(facts.entrant.policies, facts.own_sheet)]
    )


def _words(session: ServerSession) -> list[frozenset[str]]:
    """Return the commands that they may type, for completing a line."""
    holders = filter(None, (session, session.account, session.puppet))
    commands = chain.from_iterable(holder.cmdset.current.commands for holder in holders)
    return usable_keys(commands, session.puppet or session.account or session, session)


def _staff_tabs(session: ServerSession) -> Json | None:
    found = staff_forms.open_to(session.account) if session.account else {}
    return {name: json_blocks.for_page(view) for name, view in found.items()} or None


PANELS = (
    Panel("Page.Pass", _resume_token, can_wait=True),
    Panel("Page.Scripts", _scripts),
    Panel("Page.Account", _account),
    Panel.cached("Page.Lobby", _lobby, lambda lobby: _blocks(page_buttons.lobby(lobby))),
    Panel("Page.Gauges", _gauges),
    Panel.cached("Page.Here", _of_angel(page_buttons.here), _blocks, shows_scene=True),
    Panel.cached("Page.Actions", _of_angel(action_bar.actions), _blocks, shows_scene=True),
    Panel.cached("Page.Things", _of_angel(page_buttons.things), _blocks),
    Panel.cached("Page.Sheet", _of_angel(sheet_facts), _sheet),
    Panel("Page.Map", _of_angel(map_view.vicinity), can_wait=True),
    Panel.cached("Page.Words", _words, lambda keys: {"words": sorted({*chain(*keys)})}),
    Panel("Page.Desks", _staff_tabs, can_wait=True),
)
