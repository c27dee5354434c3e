"""What every thing in the game has in common."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from evennia.objects.objects import DefaultObject

from game.text.views import View
from world import markup
from world.areas import text
from world.areas.plans import Entry
from world.internals import garbage, tables
from world.records.models import Placement

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from typeclasses.characters import Character

# Every room, exit and NPC runs this as it is loaded, and the ORM is slow to write it.
_PLACEMENT = "SELECT * FROM records_placement WHERE thing_id = %s"
NO_AREA = ""
_OPEN_TO_ALL = ("view", "call", "traverse")


class Object(DefaultObject):
    """The base of everything in the world, and the typeclass of a plain `create_object`."""

    id: int
    key: str

    def __hash__(self) -> int:
        """Django's own, without the four calls on the way to it."""
        return hash(self.id)

    def show(self, view: View) -> None:
        """Show a view to whoever plays this. Unlike `msg`, it reads no markup in the text."""
        for session in self.sessions.all():
            session.show(view)

    def notice(self, view: View) -> None:
        """Show someone else's small doing, which changes nothing of theirs but the scene."""
        for session in self.sessions.all():
            session.show(view, scene_only=True)

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Save it. A move, which is by far the commonest, takes a short cut."""
        if kwargs == {"update_fields": ["db_location"]}:
            tables.save_location(self)
        else:
            super().save(*args, **kwargs)

    def delete(self) -> bool:
        if is_gone := bool(super().delete()):
            garbage.free_object(self)
        return is_gone


class Described(Object):
    """A room, an exit or a person, whose look is a view. Evennia's hooks give that view as text."""

    def appearance(self, looker: Character) -> View:
        """Return what `look` shows."""
        raise NotImplementedError

    def return_appearance(self, looker: DefaultObject, **kwargs: Any) -> str:
        if getattr(looker, "is_player", False):
            return markup.from_view(self.appearance(looker))
        return str(super().return_appearance(looker, **kwargs))


class Placed(Described):
    """Something that stands for an entry in an area, and reads its words from there.

    A room or an exit from `create_object` has no entry, and makes do with an empty one.
    """

    # The cached properties that come of its entry.
    derived: tuple[str, ...] = ()

    def basetype_setup(self) -> None:
        """Store no locks, which would be half the cost of making it: see `access`."""

    def access(
        self,
        accessing_obj: DefaultObject,
        access_type: str = "read",
        default: bool = False,
        *args: Any,
        **kwargs: Any,
    ) -> bool:
        """Check a lock. Where none is set, anyone may look or walk, and builders may examine."""
        if access_type in ("view", "search") and self.is_hidden_from(accessing_obj):
            return False
        if access_type == "examine":
            default = self.locks.check_lockstring(accessing_obj, "examine:perm(Builder)")
        default = default or access_type in _OPEN_TO_ALL
        return bool(super().access(accessing_obj, access_type, default, *args, **kwargs))

    def is_hidden_from(self, looker: DefaultObject) -> bool:
        """Whether Evennia's `search` and `look` should pass it over, as the game's own do."""
        return False

    @property
    def has_commands(self) -> bool:
        return any(one.commands for one in self.cmdset.cmdset_stack)

    def at_init(self) -> None:
        """Do nothing. Evennia would load an exit's command sets here, to clear them."""

    @cached_property
    def placement(self) -> Placement:
        """Its row in the table of what areas have placed, or else one that is never saved."""
        placement: Placement | None = next(iter(Placement.objects.raw(_PLACEMENT, [self.id])), None)
        entry = {"place": {}, "home": "", "criminals": 0}
        return placement or Placement(thing_id=self.id, area=NO_AREA, key=str(self.id), entry=entry)

    @property
    def site(self) -> tuple[str, str]:
        """Its area, and which copy of it."""
        return self.placement.area, self.placement.instance

    @property
    def site_placements(self) -> QuerySet[Placement]:
        """The Placements of its site."""
        area, instance = self.site
        return Placement.objects.filter(area=area, instance=instance).defer("entry")

    def written(self, part: str) -> Any:
        """Return a part of its entry, with its colours."""
        return text.painted(self.placement.entry[part])

    def update_placement(self, **columns: Any) -> None:
        """Change columns of its `placement`, and save them."""
        Placement.objects.filter(pk=self.id).update(**columns)
        self.placement.__dict__.update(columns)

    def take_entry(self, entry: Entry, was: Entry) -> None:
        """Become what `entry` says. If it is new, it `was` nothing."""
        self.update_placement(entry=entry)
        for name in self.derived:
            self.__dict__.pop(name, None)
