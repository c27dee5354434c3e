"""The live city as the war's rules see it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.war.state import Block, City
from world.areas.gangs import gangs
from world.areas.live import blocks, districts
from world.areas.war_schema import lieutenants_of, operations_of
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.rooms import Room


@dataclass
class _Survey:
    of: Mapping[str, blocks.CityBlock] | None = None
    city: City = field(default_factory=lambda: City({}, {}, {}))


_survey = Store(_Survey)


def city_of(laid_out: Mapping[str, blocks.CityBlock], danger: Mapping[str, float]) -> City:
    """Return a city of these blocks. The gang of the least dangerous district comes first."""
    return City(
        {
            one.id: Block(one.id, one.area_key, one.gang, one.first_holder or "", one.neighbours)
            for one in sorted(laid_out.values(), key=lambda one: danger[one.area_key])
        },
        {gang: list(lieutenants_of(gang)) for gang in gangs().gangs},
        {gang: list(operations_of(gang)) for gang in gangs().gangs},
    )


def city() -> City:
    """Return the live city. It is the same object until a district changes."""
    survey, laid_out = _survey(), blocks.every()
    if survey.of is not laid_out:
        danger = {key: area.district.danger for key, area in districts.every().items()}
        survey.of, survey.city = laid_out, city_of(laid_out, danger)
    return survey.city


def block_of(room: Room) -> str | None:
    """Return the id of the block that a room is in. A private scene is in that of its street."""
    found = blocks.of(room.street)
    return found.id if found else None


def name_of(block: str) -> str:
    """Return a block's name, or words for one whose district has been withdrawn."""
    found = blocks.every().get(block)
    return found.name if found else "a part of town that has since been pulled down"
