"""The nearest open case: as `Angels.Case`, and as buttons on the play page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.text import colour
from game.text.controls import Button, Controls
from game.text.views import View
from server.gmcp.panels import Json, Panel
from world.areas.case_schema import Asked
from world.city.cases import contacts, guesses, progress, views
from world.city.cases.buttons import for_lead
from world.city.cases.leads import open_leads
from world.city.cases.open_case import OpenCase

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.characters import Character

RISK = "If that is wrong, the alarm goes up and the case pays much less."
UNNAMED = "You have accused nobody rightly, and going in like that counts as a wrong guess."


def _nearest(session: ServerSession) -> tuple[OpenCase, float] | None:
    """Return the case, and its share of the pay, which goes by the live rules."""
    angel = session.puppet
    if not (angel and angel.location and angel.body.state.career.cases):
        return None
    return next(((one, one.pay_share) for one in progress.nearest_first(angel)), None)


def _case(nearest: tuple[OpenCase, float]) -> Json:
    one, pay_share = nearest
    leads = [one.step] if one.step else list(one.leads.values())
    return {
        "name": one.case.name,
        "area": one.area.name,
        "questions": {} if one.step else {key: _question(one, key) for key in one.case.questions},
        "facts": views.known(one),
        "leads": [
            {
                "why": colour.plain(colour.painted(it.journal)),
                "room": one.area.rooms[it.room].title if it.room else "",
                "person": one.area.everyone[it.person].name if it.person else "",
            }
            for it in leads
        ],
        "edges": sorted(one.edges),
        "alarm": one.alarm,
        "rang": one.file.rang,
        "pay": round(pay_share * 100),
    }


def _question(one: OpenCase, asked: Asked) -> Json:
    question = one.case.questions[asked]
    options = [
        {
            "name": option.name,
            "marks": views.marks(question, option),
            "state": one.verdict(asked, key) or "open",
        }
        for key, option in guesses.options(one, asked).items()
    ]
    return {"asks": question.asks, "options": options}


def buttons(angel: Character) -> View:
    """Return the buttons for the nearest open case."""
    if not (angel.body.state.career.cases and (every := progress.nearest_first(angel))):
        return []
    one, room = every[0], angel.location
    key = room.placement.key if one.is_in(room, room.placement.key) else ""
    ring = f"Ring {contacts.of(angel).name} (${contacts.price_for(angel)})"
    return _buttons(one, key, progress.is_on_its_ground(angel, one), ring)


@lru_cache(maxsize=512)
def _buttons(one: OpenCase, room: str, on_its_ground: bool, ring: str) -> View:
    following = dict.fromkeys(
        for_lead(one, lead, lead.room == room if lead.room else on_its_ground)
        for lead in open_leads(one).values()
    )
    calls = [Button(f"{ring} for a lead", "contact lead")] * contacts.has_a_lead(one)
    calls += [Button(f"{ring} for word of the gangs", "contact word")] * (not one.file.rang)
    accusing = [
        Button(f"Accuse {it.name}", f"accuse {it.name}", warning=RISK)
        for it in guesses.untried(one, "who").values()
    ]
    folds = {"Leads": [*following, *calls], "Accuse": accusing, "Raid": list(_raids(one, room))}
    return [
        Controls(items, title, one.case.name, look="fold")
        for title, items in folds.items()
        if items
    ]


def _raids(one: OpenCase, room: str) -> Iterator[Button]:
    """Yield a button for each raid that could go in from here, and for each other place."""
    if one.step:
        return
    places = {it.name: one.door_of(it) for it in guesses.untried(one, "where").values()}
    times = [it.name for it in guesses.untried(one, "when").values()]
    known = one.answer("where").name if "where" in one.case.questions else "the hideout"
    for place, door in sorted((places or {"": one.door}).items(), key=lambda it: it[1] != room):
        if door != room:
            yield Button(f"Go to raid {place or known}", f"travel {one.area.rooms[door].title}")
            continue
        for time in times or [""]:
            named = list(filter(None, (place, time)))
            label = ", ".join(filter(None, (f"Raid {place or known}", time)))
            risks = [RISK] * bool(named) + [UNNAMED] * (not one.is_settled("who"))
            yield Button(label, " ".join(("raid", *named)), warning=" ".join(risks))


PANELS = (Panel.cached("Angels.Case", _nearest, _case),)
