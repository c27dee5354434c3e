"""Looking about, and walking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evennia.commands.cmdhandler import cmdhandler
from evennia.objects.objects import DefaultObject

from commands.base import Command
from game.rulebook.builtin_keys import HEARING, SMELL
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Table, View
from world import markup
from world.areas.compass import COMPASS
from world.characters import evennia_objects, weapon_sources
from world.city.cases import leads
from world.exploration import directions, room_view, side_ways

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession


class CmdLook(Command):
    """Look at the room, or at someone or something in it.

    Usage:
      look [<person, thing or direction>]
    """

    key = "look"
    aliases = ["l", "examine", "x", "read"]
    help_category = "World"

    def run(self) -> View:
        room, typed = self.caller.location, fold(self.args).removeprefix("at ")
        if typed in ("me", "self"):
            typed = self.caller.key
        if typed and (one := self._object(COMPASS.get(typed, typed))):
            return markup.to_view(self.caller.at_look(one))
        if typed and typed not in COMPASS and leads.examine(self.caller, typed):
            return []
        view: View = (
            room_view.look_at(room, COMPASS.get(typed, typed), self.caller)
            if typed
            else room.appearance(self.caller)
        )
        return view

    def _object(self, typed: str) -> DefaultObject | None:
        """Return the plain Evennia object or exit that is meant, if it is one."""
        angel, room = self.caller, self.caller.location
        near = room.filter_visible(room.other_exits, angel)
        near += [*evennia_objects.held_by(room, angel), *evennia_objects.held_by(angel, angel)]
        if not near:
            return None
        names = [*room.ways, *room.place.details, *(one.key for one in room.people)]
        return evennia_objects.find(typed, near, [*names, *room.lying, *angel.gear])


class CmdListen(Command):
    """Hear what the room sounds like."""

    key = "listen"
    short_forms = False
    help_category = "World"

    def run(self) -> View:
        return room_view.sense(self.caller, HEARING)


class CmdSmell(Command):
    """Find out what the room smells of."""

    key = "smell"
    aliases = ["sniff"]
    short_forms = False
    help_category = "World"

    def run(self) -> View:
        return room_view.sense(self.caller, SMELL)


class CmdGo(Command):
    """Walk to the next room, or list the ways out.

    Usage:
      go [<direction>]

    The direction alone will do, and so will its first letter: `south`, or `s`.
    """

    key = "go"
    aliases = ["exits"]
    help_category = "World"

    def claims(self, line: str, session: ServerSession) -> bool:
        """Whether the line is a direction with an exit, so that exits need no commands."""
        direction = _direction(line)
        if not (direction and session.puppet):
            return False
        room = session.puppet.location
        if direction in room.ways or direction in room.side_ways(session.puppet):
            return True
        return any(one.key == direction for one in room.other_exits)

    def run(self) -> View:
        room, typed = self.caller.location, fold(self.args)
        bare = _direction(self.raw_string)
        if bare and typed:
            raise Refusal(f"A direction takes nothing after it. Type just `{bare}`.")
        # Given bare, a secret exit refuses in the words that a missing one would.
        ways = room.ways if bare else room.ways_for(self.caller)
        if way := ways.get(bare or COMPASS.get(typed, "")):
            way.at_traverse(self.caller, way.destination)
            return []
        scenes = room.side_ways(self.caller)
        if scene := scenes.get(bare or COMPASS.get(typed, "")):
            side_ways.enter(self.caller, scene)
            return []
        others = room.filter_visible(room.other_exits, self.caller)
        if (wanted := bare or COMPASS.get(typed, typed)) and (
            other := evennia_objects.find(wanted, others)
        ):
            cmdhandler(self.session, "", cmdobj=other.exit_command(obj=other), session=self.session)
            return []
        if typed:
            raise Refusal(f"You cannot go that way. {room.exits_line(self.caller)}")
        rows = [(direction, way.destination.key) for direction, way in ways.items()]
        rows += [(direction, scene.key) for direction, scene in scenes.items()]
        rows += [(one.key, one.destination.key) for one in others]
        return [Table((), rows)] if rows else [Line(room.exits_line(self.caller))]


def _direction(line: str) -> str | None:
    return COMPASS.get(fold(line).partition(" ")[0])


class CmdWhere(Command):
    """Say in words where you are, or how to get somewhere.

    Usage:
      where [<place or weapon>]

    By itself it says where each exit leads, and the way to the dojo, a doctor and a shop. With
    the name of a place, it gives the shortest way there that is open to you. With a weapon, it
    says where one is to be had.
    """

    key = "where"
    aliases = ["directions"]
    help_category = "World"

    def run(self) -> View:
        typed = fold(self.args).removeprefix("is ").removesuffix("?")
        if typed in ("", "am i"):
            return directions.surroundings(self.caller)
        weapon = weapon_sources.named(typed)
        if weapon in weapon_sources.trained_in(self.caller):
            return weapon_sources.sources(weapon)
        try:
            return directions.directions(self.caller, typed)
        except Refusal:
            if not weapon:
                raise
        return weapon_sources.sources(weapon)


LOOKING = (CmdLook, CmdListen, CmdSmell, CmdGo, CmdWhere)
