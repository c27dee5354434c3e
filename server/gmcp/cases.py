"""The nearest open case: as `Angels.Case`, and as buttons on the play page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from game.text import colour
from game.text.controls import Button, Controls
from game.text.english import called, capital
from game.text.views import View
from server.gmcp.panels import Json, Panel
from world.areas.case_schema import Asked
from world.city.cases import contacts, guesses, progress, views
from world.city.cases.open_case import OpenCase

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.characters import Character

RISK = "If that is wrong, the alarm goes up and the case pays much less."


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
    """Return the buttons for the case of the Angel's district."""
    one, room = progress.local(angel), angel.location
    if not one:
        return []
    key = room.placement.key if one.is_in(room, room.placement.key) else ""
    return _buttons(one, key, f"Ring {contacts.of(angel).name} (${contacts.price_for(angel)})")


@lru_cache(maxsize=512)
def _buttons(one: OpenCase, room: str, ring: str) -> View:
    calls = [Button(f"{ring} for a lead", "contact lead")] * contacts.has_a_lead(one)
    calls += [Button(f"{ring} for word of the gangs", "contact word")] * (not one.file.rang)
    accusing = [
        Button(f"Accuse {it.name}", f"accuse {it.name}", warning=RISK)
        for it in guesses.untried(one, "who").values()
    ]
    folds = {
        "Leads": [*_leads(one, room), *calls],
        "Accuse": accusing,
        "Raid": list(_raids(one, room)),
    }
    return [
        Controls(items, f"{title}: {one.case.name}", look="fold")
        for title, items in folds.items()
        if items
    ]


def _leads(one: OpenCase, room: str) -> Iterator[Button]:
    """Yield a button for each witness here, and for each other room that has a lead."""
    step = one.step
    leads = [(it.room, it.person, it.name) for it in one.leads.values()]
    leads += [(step.room, step.person, step.topic)] if step else []
    for person, topic in ((person, topic) for at, person, topic in leads if person and at == room):
        name = one.area.everyone[person].name
        yield Button(f"Ask {called(name)} about {topic}", f"ask {name} about {topic}")
    yield from _journeys(one, [at for at, _, _ in leads], room)


def _raids(one: OpenCase, room: str) -> Iterator[Button]:
    """Yield a button for each raid that could go in from here, and for each other door."""
    if one.step:
        return
    places = {it.name: one.door_of(it) for it in guesses.untried(one, "where").values()}
    times = [it.name for it in guesses.untried(one, "when").values()]
    for place in (name for name, door in (places or {"": one.door}).items() if door == room):
        for time in times or [""]:
            named = list(filter(None, (place, time)))
            label, warning = capital(", ".join(named)) or "Go in", RISK * bool(named)
            yield Button(label, " ".join(("raid", *named)), warning=warning)
    yield from _journeys(one, list(places.values()) or [one.door], room)


def _journeys(one: OpenCase, rooms: list[str], here: str) -> Iterator[Button]:
    for title in (
        one.area.rooms[key].title for key in dict.fromkeys(rooms) if key not in ("", here)
    ):
        yield Button(f"Go to {title}", f"travel {title}")


PANELS = (Panel.cached("Angels.Case", _nearest, _case),)
