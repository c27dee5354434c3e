"""What every thing in the game has in common."""

from functools import cached_property

from evennia.objects.objects import DefaultObject

from game.views import View
from world import areas
from world.areas.format import Area
from world.records.models import Placement


class Object(DefaultObject):
    def show(self, view: View) -> None:
        """Use this and not `msg`, which would read names and speech as markup."""
        for session in self.sessions.all():
            session.show(view)


class Placed(Object):
    """Something that stands for an entry in an area, and reads its words from there."""

    @cached_property
    def placement(self) -> Placement:
        placement: Placement = Placement.objects.get(pk=self.id)
        return placement

    @property
    def area(self) -> Area:
        return areas.shipped(self.placement.area)
