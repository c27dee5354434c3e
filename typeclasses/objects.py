"""What every thing in the game has in common."""

from collections.abc import Iterable
from functools import cached_property

from evennia.objects.objects import DefaultObject

from game.prose import called, listed
from game.views import View
from world import areas
from world.areas.format import Area
from world.records.models import Placement


def names_of(things: Iterable[DefaultObject], last: str = "and") -> str:
    """As they stand in a sentence: `the lookout, thug 2 and Ada`."""
    return listed((called(thing.key) for thing in things), last)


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
