"""What the city's people remember of an Angel, and what its shops charge them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.character import gear
from world.areas.live import districts
from world.areas.live.districts import Mood
from world.characters import haggling
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room


def with_favours(
    state: CharacterState, area: str, people: Iterable[str], favour: str
) -> CharacterState:
    """Return a state in which these people of an area owe the Angel a favour.

    `favour` is the end of a sentence such as "has not forgotten the fire".
    """
    favours = dict.fromkeys((f"{area}/{person}" for person in people), favour)
    return state.gaining(favours=state.career.favours | favours)


def witnesses(room: Room) -> list[str]:
    """Return the keys of the people in a room who would be grateful for a rescue."""
    return [one.occupant.person for one in room.npcs if one.person.grateful]


def remembered(angel: Character, npc: NPC) -> str:
    """Return the favour that an NPC owes this Angel, or ""."""
    key = f"{npc.placement.area}/{npc.occupant.person}"
    return str(angel.body.state.career.favours.get(key, ""))


def price(angel: Character, kind: str) -> int:
    """Return what an item costs this Angel here, after the mood, any favour and any haggling."""
    book, room = live_rules().book, angel.location
    area, factor = room.placement.area, 1.0
    if area in districts.every():
        factor += book.city.markup * {Mood.SAFE: -1, Mood.LAWLESS: 1}.get(districts.mood(area), 0)
    if any(remembered(angel, npc) for npc in room.npcs):
        factor -= book.city.favour
    return round(gear.price(book, angel.body.sheet, kind) * max(0, factor) * haggling.factor(angel))
