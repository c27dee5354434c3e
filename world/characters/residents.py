"""What the city's people remember of an Angel, and what its shops charge them."""

from collections.abc import Iterable
from typing import Any

from game.character import gear
from world.areas.live import districts
from world.areas.live.districts import Mood
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules


def with_favours(
    state: CharacterState, area: str, people: Iterable[str], deed: str
) -> CharacterState:
    """`deed` is as in "has not forgotten the fire"."""
    favours = dict.fromkeys((f"{area}/{person}" for person in people), deed)
    return state.gaining(favours=state.career.favours | favours)


def witnesses(room: Any) -> list[str]:
    return [one.occupant.person for one in room.npcs if one.person.grateful]


def remembered(angel: Any, npc: Any) -> str:
    key = f"{npc.placement.area}/{npc.occupant.person}"
    return str(angel.body.state.career.favours.get(key, ""))


def price(angel: Any, kind: str) -> int:
    book, room = live_rules().book, angel.location
    area, factor = room.placement.area, 1.0
    if area in districts.every():
        factor += book.city.markup * {Mood.SAFE: -1, Mood.LAWLESS: 1}.get(districts.mood(area), 0)
    if any(remembered(angel, npc) for npc in room.npcs):
        factor -= book.city.favour
    return round(gear.price(book, angel.body.sheet, kind) * max(0, factor))
