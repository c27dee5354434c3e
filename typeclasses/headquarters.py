"""The room and the exit of a headquarters, where they differ from any other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typeclasses.exits import Exit
from typeclasses.rooms import Room
from world.crews import headquarters
from world.crews.headquarters_area import COUCH
from world.records.models import Crew
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character


class Headquarters(Room):
    """A crew's room, where a couch makes rest heal faster."""

    @property
    def healing(self) -> int:
        owns = Crew.objects.get(pk=self.placement.instance).owns
        return max(super().healing, live_rules().book.crews.couch * (COUCH in owns))


class HeadquartersExit(Exit):
    """The way out, back to where each Angel came from. On a map it leads to the dojo."""

    def walk(self, angel: Character) -> None:
        headquarters.go_back(angel)
