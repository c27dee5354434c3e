"""What every thing in the game has in common."""

from __future__ import annotations

from functools import cached_property
from types import MethodType
from typing import TYPE_CHECKING, Any

from evennia.commands.cmdsethandler import CmdSetHandler
from evennia.locks.lockhandler import LockHandler
from evennia.objects.models import ContentsHandler
from evennia.objects.objects import DefaultObject, ObjectSessionHandler
from evennia.scripts.scripthandler import ScriptHandler
from evennia.typeclasses.attributes import AttributeHandler, DbHolder
from evennia.typeclasses.tags import TagHandler

from game.text.views import View
from typeclasses.attributes import QuickAttributes
from world.areas import text
from world.areas.plans import Entry
from world.records import sql
from world.records.models import Placement

if TYPE_CHECKING:
    from django.db.models import QuerySet

_MOVE = "UPDATE objects_objectdb SET db_location_id = %s WHERE id = %s"
_HANDLERS = (
    *(AttributeHandler, DbHolder, TagHandler, LockHandler),
    *(CmdSetHandler, ScriptHandler, ContentsHandler, ObjectSessionHandler, MethodType),
)


def unlink(gone: Any) -> None:
    """Drop the handlers of something that is no more, since each makes a cycle with it."""
    for name, part in list(vars(gone).items()):
        if isinstance(part, _HANDLERS):
            del vars(gone)[name]
        if isinstance(part, AttributeHandler):
            # These two make a cycle of their own.
            del part.backend


class Object(QuickAttributes, DefaultObject):
    id: int
    key: str

    def __hash__(self) -> int:
        """Django's own, without the four calls on the way to it."""
        return hash(self.id)

    def show(self, view: View) -> None:
        """Use this and not `msg`, which would read names and speech as markup."""
        for session in self.sessions.all():
            session.show(view)

    def save(self, *args: Any, **kwargs: Any) -> None:
        """A move is one statement. Evennia's way would be a third of the cost of walking."""
        if kwargs == {"update_fields": ["db_location"]}:
            sql.run(_MOVE, self.db_location_id, self.id)
        else:
            super().save(*args, **kwargs)

    def delete(self) -> bool:
        if is_gone := bool(super().delete()):
            unlink(self)
            # A row that it was reached by refers to it, and it to that row.
            self._state.fields_cache.clear()
        return is_gone


class Placed(Object):
    """Something that stands for an entry in an area, and reads its words from there."""

    # The cached properties that come of its entry.
    derived: tuple[str, ...] = ()

    def basetype_setup(self) -> None:
        """It has no locks, and so allows nothing. They would be half the cost of making it."""

    def at_init(self) -> None:
        """Evennia would give an exit a command here. A direction is a form of `go`."""

    @cached_property
    def placement(self) -> Placement:
        placement: Placement = Placement.objects.get(pk=self.id)
        return placement

    @property
    def site(self) -> tuple[str, str]:
        """Its area, and which copy of it."""
        return self.placement.area, self.placement.instance

    @property
    def fellows(self) -> QuerySet[Placement]:
        """The Placements of its site."""
        area, instance = self.site
        return Placement.objects.filter(area=area, instance=instance).defer("entry")

    def written(self, part: str) -> Any:
        """A part of its entry, with its colours."""
        return text.painted(self.placement.entry[part])

    def keep(self, **columns: Any) -> None:
        Placement.objects.filter(pk=self.id).update(**columns)
        self.placement.__dict__.update(columns)

    def take_entry(self, entry: Entry, was: Entry) -> None:
        """Become what `entry` says. If it is new, it `was` nothing."""
        self.keep(entry=entry)
        for name in self.derived:
            self.__dict__.pop(name, None)
