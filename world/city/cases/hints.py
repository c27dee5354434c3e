"""The `hint` command's advice on cases."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text.english import capital
from world.areas.gangs import gang_words
from world.areas.live import districts
from world.city.cases import progress as cases

if TYPE_CHECKING:
    from typeclasses.characters import Character


def here(angel: Character) -> Iterator[str]:
    """Yield advice on what a case has to do in this room."""
    if found := cases.here(angel):
        yield f"{found.case.name}. {found.orders(angel)}"


def elsewhere(angel: Character) -> Iterator[str]:
    """Yield advice on cases to go on with, or to open."""
    room, state, open_cases = angel.location, angel.body.state, cases.open_cases(angel)
    yield from (f"{one.case.name}. {one.orders(angel)}" for one in open_cases if one.is_written)
    for area_key, area in districts.every().items():
        if area.case and area_key not in state.career.closed and area.district.gang:
            gang = capital(gang_words(area.district.gang)["gang"])
            there = (
                "Listen to" if area_key == room.placement.area else f"`travel {area.name}`, with"
            )
            yield f"{gang} still run {area.name}. {there} the `scanner`, for a first clue."
    yield from (f"{one.case.name}. {one.orders(angel)}" for one in open_cases)
