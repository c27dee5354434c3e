"""The play page's action bar: buttons for the likeliest things to do next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.character import obstacles as rules
from game.text.controls import Button, Controls
from game.text.english import capital
from game.text.matching import fold
from game.text.views import View
from server.gmcp import cases
from world.areas.live import blocks, districts
from world.areas.war_schema import leaders
from world.building import editor_state
from world.career import training
from world.characters import haggling
from world.city import arrests, interrogation, police
from world.city.cases import buttons as case_buttons
from world.city.cases import leads, progress
from world.city.incidents import dispatch, ownership, sos
from world.city.raids.hints import WORTH_SAYING
from world.city.war import ground, plans, seasons, store
from world.exploration.challenges import name_of
from world.exploration.obstacles import Objective
from world.rings import sparring

if TYPE_CHECKING:
    from typeclasses.characters import Character

_ALWAYS = (
    Button("What next?", "hint"),
    Button("Journal", "journal"),
    Button("Turf", "turf"),
    Button("Look", "look"),
    Button("Past fights", "fights"),
    Button("Help", "help"),
)


def actions(angel: Character) -> View:
    """Return the bar, and the nearest case's folds. A fight has its own buttons."""
    if angel.db.editor:
        return editor_state.OFFER
    if angel.ghost:
        words = ("show", "map", "undo", "area check", "playtest", "area leave")
        return [Controls([Button(capital(one), one) for one in words])]
    if angel.combat or angel.beaten:
        return []
    return [Controls(list(_actions(angel))), *cases.buttons(angel)]


def _actions(angel: Character) -> Iterator[Button]:
    room, body = angel.location, angel.body
    for one in sparring.challengers_of(angel):
        yield Button(f"Accept {one.key}'s bout", f"accept {one.key}", leads=True)
        yield Button(f"Decline {one.key}", f"decline {one.key}")
    for call in sos.asked_of(angel):
        if call.room != room:
            yield Button(f"Help {call.owner.key}", f"respond {call.owner.key}", leads=True)
    if not room.admits(angel):
        yield from _one_leading(_work(angel, facing=False))
    elif room.combat:
        sides = {
            one.side: one.name
            for one in room.combat.view.active
            if room.combat.seats[one.name].fighter.is_player
        }
        for name in sides.values() if room.combat.kind.may_be_joined else ():
            yield Button(f"Join {name}", f"join {name}", leads=True)
    elif room.opponents:
        yield from _one_leading(_try(angel, way) for way in room.objectives(angel))
        for one in room.opponents:
            yield Button(
                f"Spar with {one.label}, {one.person.grade}", f"spar {one.label}", leads=True
            )
        yield from (Button("The purses", "spar"), Button("The ladder", "ladder"))
    else:
        yield from _one_leading(_work(angel, facing=bool(room.criminals)))
    if room.is_dojo:
        yield Button("Take a lesson", "spar", leads=not body.state.career.ropes)
        yield Button("Spend money", "fund")
    if _would_haggle(angel):
        yield Button("Haggle", "haggle")
    if body.vitals.bleeding:
        yield Button("Stop the bleeding", "aid me")
    elif body.resting:
        yield Button("Get up", "stand")
    elif body.hurt:
        yield Button("See the doctor", "treat") if room.place.clinic else Button("Rest", "rest")
    if not (room.place.haven or room.criminals_for(angel) or room.combat):
        yield Button("Stop hiding", "hide off") if angel.hidden else Button("Hide", "hide")
    if angel.may_be_coached:
        yield Button("Ask the coach", "coach")
    yield from _ALWAYS


def _would_haggle(angel: Character) -> bool:
    """Whether to offer it: in a shop, or with a teacher to someone who has the skill."""
    room, is_skilled = angel.location, any(map(angel.body.sheet.trained, angel.book.money.haggling))
    return bool(
        room.place.sells or (is_skilled and training.masters(room))
    ) and haggling.may_haggle(angel)


def _one_leading(buttons: Iterable[Button]) -> list[Button]:
    """Return the buttons with only the first of those that could lead still leading."""
    every = list(buttons)
    first = next((one for one in every if one.leads), None)
    return [replace(one, leads=False) if one.leads and one is not first else one for one in every]


def _work(angel: Character, facing: bool) -> Iterator[Button]:
    """Yield the work at hand, in the order that `hint` would advise it.

    One who is `facing` criminals, and is seen, is offered only what can be done in front of them.
    """
    room = angel.location
    ways = [one for one in room.objectives(angel) if one.openly or angel.hidden or not facing]
    of_a_case = [one for one in ways if one.key.startswith(progress.TRIES)]
    others = [one for one in ways if not one.key.startswith(progress.TRIES)]
    # Ropes and a beat come before a fight or an arrest, and so does good evidence.
    is_pressing = bool(angel.body.state.career.ropes or (room.incident and room.incident.beat))
    later = []
    for way in others:
        if is_pressing or (way.way and (_chance(angel, way) or 0) >= WORTH_SAYING):
            yield _try(angel, way)
        else:
            later.append(way)
    if facing:
        word = "ambush" if angel.hidden else "attack"
        yield Button(capital(word), word, leads=True)
    else:
        yield from _arrest(angel)
    yield from (_try(angel, way) for way in (*later, *of_a_case))
    if facing:
        yield Button("Size them up", "consider")
        yield from [Button("Call for help", "sos")] * bool(ownership.call_for(room.incident))
        return
    for one in leads.in_room(angel):
        if one.lead.person and not one.lead.tasks:
            yield replace(case_buttons.for_lead(one.case, one.lead, is_there=True), leads=True)
    if police.time_left(angel):
        yield Button("Pay the bail", "bail")
    elif districts.gang_of(room.placement.area) and not is_pressing:
        yield from _patrol(angel)


def _chance(angel: Character, way: Objective) -> float | None:
    """Return the Angel's best chance at a way, or None if it takes no roll."""
    if not way.obstacle.ways:
        return None
    best = way.way or rules.ways(angel.book, angel.body.doer, way.obstacle)[0]
    return best.check.chance(angel.book) if best.check else 0


def _try(angel: Character, way: Objective) -> Button:
    name, chance = name_of(way), _chance(angel, way)
    if way.obstacle.passed is leads.EXAMINED:
        return Button(f"Look into {name}", f"try {name}", leads=True)
    resort = f"last resort: {way.price}" if way.price else "last resort"
    odds = resort if chance is None else f"{chance:.0%}"
    return Button(f"Try {name} ({odds})", f"try {name}", leads=True)


def _arrest(angel: Character) -> Iterator[Button]:
    if interrogation.bargainer(angel):
        yield Button("Take the deal", "deal", leads=True)
        yield Button("Arrest them anyway", "arrest")
    elif arrests.cuffable(angel):
        yield Button("Arrest them", "arrest", leads=True)
    elif arrests.prisoners(angel):
        for thing in police.own_weapons(angel)[:1]:
            yield Button(f"Drop the {thing.noun()}", f"drop {thing.noun()}", leads=True)
        yield Button("Finish the arrest", "arrest", leads=True)


def _patrol(angel: Character) -> Iterator[Button]:
    for call in dispatch.calls_to_answer(angel):
        if call.room != angel.location:
            label = f"Go to {call.incident.script.name} at {call.room.street.key}"
            yield Button(label, f"travel {call.room.key}", leads=True)
    yield Button("Scanner", "scanner")
    yield from [Button("The assault", "assault")] * bool(seasons.assault())
    yield from _operation(angel)


def _operation(angel: Character) -> Iterator[Button]:
    """Yield a button for one operation that the Angel knows of: any in this block comes first."""
    if not (known := plans.known_to(angel) if store.war().operations else []):
        return
    block = None if angel.location.is_private else ground.block_of(angel.location)
    one = min(known, key=lambda one: one.block != block)
    name = leaders().lieutenants[one.lieutenant].name
    if one.block == block:
        yield Button(f"Raid {name}", f"raid {fold(name)}", leads=True)
    elif (there := blocks.every().get(one.block)) and (door := blocks.room_in(there)):
        yield Button(f"Go and stop {name}", f"travel {door.key}")
