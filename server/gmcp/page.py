"""The play page's own package. Most of its panels are views, which the page only has to draw."""

from collections.abc import Callable
from typing import Any

from commands.character.training import sheet_of
from commands.parser import by_name
from game.combat.registry import DEFAULT
from game.text.views import View
from server.gmcp import page_buttons, staff_forms
from server.gmcp.panels import Panel
from server.gmcp.standard import vitals_of, whereabouts
from server.output import json_blocks
from server.web import scripts
from world.accounts import resume_tokens
from world.areas.live import doors
from world.exploration import map_view
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.spans import HOUR


def _account(session: Any) -> Any:
    account = session.account
    return {
        "name": account and account.key,
        "playing": bool(session.puppet),
        "style": session.style,
    }


def _pass(session: Any) -> Any:
    return session.account and {"pass": resume_tokens.issue(session.account)}


def _pass_stamp(session: Any) -> object:
    """A new one comes each hour, so none runs out under someone who is playing."""
    return session.account and (session.account.password, clock.now() // HOUR)


def _scripts(session: Any) -> Any:
    return {"version": scripts.version()}


def _lobby(session: Any) -> Any:
    if not session.account or session.puppet:
        return None
    return {"blocks": json_blocks.for_page(page_buttons.lobby(session.account))}


def _choices(session: Any) -> object:
    account = session.account
    return account and not session.puppet and (account.player, account.angels, live_rules())


def _gauges(session: Any) -> Any:
    """As the prompt has them, since each rule set counts harm in its own way."""
    if not (angel := session.puppet):
        return None
    return {"gauges": [one.rsplit(" ", 1) for one in angel.gauges.split(", ")]}


def _of_angel(view: Callable[[Any], View]) -> Callable[[Any], Any]:
    def draw(session: Any) -> Any:
        angel = session.puppet
        return {"blocks": json_blocks.for_page(view(angel))} if angel and angel.location else None

    return draw


def _sheet(angel: Any) -> View:
    return [*sheet_of(angel), *page_buttons.luck(angel)]


def _body(session: Any) -> object:
    if not (angel := session.puppet):
        return None
    body = angel.body
    return (
        angel.key,
        angel.combat,
        vitals_of(angel),
        body.sheet,
        body.state,
        body.profile,
        body.preferences,
        body.ailments,
        angel.book,
        angel.rules,
        # Only in a ring does the sheet go by it.
        angel.rules.name != DEFAULT and angel.gear,
    )


def _scene(session: Any) -> object:
    """Only in a fight is it known what would change the scene, and there most rounds do not."""
    angel = session.puppet
    if not (angel and angel.combat):
        return object()
    view = angel.combat.view
    states = [(one.status, one.gear) for one in view.fighters.values()]
    ways = [door.state for door in doors.in_room(angel)]
    return angel.combat, angel.location, angel.location.people, states, view.floor, ways


def _map(session: Any) -> Any:
    angel = session.puppet
    return map_view.vicinity(angel) if angel and angel.location else None


def _words(session: Any) -> Any:
    """For completing a line."""
    holders = filter(None, (session, session.account, session.puppet))
    commands = [one for holder in holders for one in holder.cmdset.current.commands]
    names = by_name(commands, session.puppet or session.account or session, session)
    return {"words": sorted({command.key for command in names.values()})}


def _role(session: Any) -> object:
    account, angel = session.account, session.puppet
    return account and (account.builds, account.administers, angel, angel and angel.cmdset.current)


def _desks(session: Any) -> Any:
    found = staff_forms.open_to(session.account) if session.account else {}
    return {name: json_blocks.for_page(view) for name, view in found.items()} or None


PANELS = (
    Panel("Page.Pass", _pass, _pass_stamp),
    Panel("Page.Scripts", _scripts),
    Panel("Page.Account", _account),
    Panel("Page.Lobby", _lobby, _choices),
    Panel("Page.Gauges", _gauges),
    Panel("Page.Here", _of_angel(page_buttons.here), _scene),
    Panel("Page.Actions", _of_angel(page_buttons.actions), _scene),
    Panel("Page.Things", _of_angel(page_buttons.things), _scene),
    Panel("Page.Sheet", _of_angel(_sheet), _body),
    Panel("Page.Map", _map, whereabouts),
    Panel("Page.Words", _words, _role),
    Panel("Page.Desks", _desks, _role),
)
