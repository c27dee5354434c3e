"""Looking about, and walking."""

from typing import Any

from commands.base import Command
from game.rulebook.builtin_keys import HEARING, SMELL
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Table, View
from world.areas.compass import COMPASS
from world.characters import weapon_sources
from world.exploration import directions, room_view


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
        view: View = (
            room_view.look_at(room, COMPASS.get(typed, typed), self.caller)
            if typed
            else room.appearance(self.caller)
        )
        return view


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

    def claims(self, line: str, session: Any) -> bool:
        """A direction, where there is an exit. So exits need no commands of their own."""
        direction = _direction(line)
        return bool(direction and direction in session.puppet.location.ways)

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
        if typed:
            raise Refusal(f"You cannot go that way. {room.exits_line(self.caller)}")
        rows = [(direction, way.destination.key) for direction, way in ways.items()]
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
