"""Looking, talking and resting."""

from typing import Any

from commands.command import Command
from game.healing import weekly
from game.names import fold
from game.refusal import Refusal
from game.rulebook.known import HEARING, SMELL
from game.views import Line, Table, View
from typeclasses import bearings, care, scenes, speech
from typeclasses.company import talk
from world.areas.compass import COMPASS
from world.records.rulebooks import live_rules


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
            scenes.look_at(room, COMPASS.get(typed, typed), self.caller)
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
        return scenes.sense(self.caller, HEARING)


class CmdSmell(Command):
    """Find out what the room smells of."""

    key = "smell"
    aliases = ["sniff"]
    short_forms = False
    help_category = "World"

    def run(self) -> View:
        return scenes.sense(self.caller, SMELL)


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
        # Given bare, a secret exit refuses in the words that a missing one would.
        ways = room.ways if bare else room.ways_for(self.caller)
        if way := ways.get(bare or COMPASS.get(typed)):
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
      where [<place>]

    By itself it says where each exit leads, and the way to the dojo, a doctor and a shop. With
    the name of a place, it gives the shortest way there that is open to you.
    """

    key = "where"
    aliases = ["directions"]
    help_category = "World"

    def run(self) -> View:
        typed = fold(self.args).removeprefix("is ").removesuffix("?")
        if typed in ("", "am i"):
            return bearings.surroundings(self.caller)
        return bearings.directions(self.caller, typed)


class CmdSay(Command):
    """Speak to everyone in the room.

    Usage:
      say <words>
    """

    key = "say"
    aliases = ["'", '"']
    help_category = "World"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Say what?")
        speech.say(self.caller, self.args)


class CmdSign(Command):
    """Speak in sign language. Only those who know it understand.

    Usage:
      sign <words>

    The deaf and the mute all do. Anyone else can `train language sign`.
    """

    key = "sign"
    short_forms = False
    help_category = "World"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Sign what?")
        speech.sign(self.caller, self.args)


class CmdWrite(Command):
    """Hold up a note, for everyone in the room who can read.

    Usage:
      write <words>
    """

    key = "write"
    short_forms = False
    help_category = "World"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Write what?")
        speech.write(self.caller, self.args)


class CmdEmote(Command):
    """Show everyone in the room what you are doing.

    Usage:
      emote <action>

    It is shown after your name, so `emote bows.` reads "Ada bows."
    """

    key = "emote"
    aliases = ["pose", ":"]
    help_category = "World"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Do what?")
        speech.emote(self.caller, self.args)


class CmdTell(Command):
    """Speak to one player, wherever they are.

    Usage:
      tell <player> <words>

    It is between players, so it works whatever their Angels can hear, say or read. They can
    `reply`. For someone who is away, there is `mail`.
    """

    key = "tell"
    aliases = ["page"]
    help_category = "World"

    def run(self) -> View:
        typed, _, words = self.args.partition(" ")
        if not words:
            raise self.usage("Tell whom what?")
        return talk.tell(self.account, typed, words)


class CmdRest(Command):
    """Sit down and get your Hit Points back.

    Every {healing.week} seconds brings back {healing.rest}, or {healing.tended} in the dojo. You
    can talk and look about meanwhile. Walking, fighting or `stand` ends it.
    """

    key = "rest"
    aliases = ["sit", "sleep"]
    help_category = "Character"

    def run(self) -> View:
        self.caller.rest()
        book = live_rules().book
        healing = weekly(book, self.caller.body.sheet, self.caller.location.healing)
        week = book.healing.week
        return [Line(f"You sit down to rest, and will regain {healing} HP every {week} seconds.")]


class CmdStand(Command):
    """Get up from resting."""

    key = "stand"
    aliases = ["stand up", "get up", "wake"]
    help_category = "Character"

    def run(self) -> View:
        self.caller.check_on_feet()
        if not self.caller.body.resting:
            raise Refusal("You are already on your feet.")
        self.caller.stop_resting()
        return [Line("You get to your feet.")]


class CmdAid(Command):
    """Tend to your own wounds, or to another Angel's.

    Usage:
      aid [<player>]

    With no name it means anyone who is down, or else yourself.
    """

    key = "aid"
    aliases = ["first aid", "bandage", "revive"]
    help_category = "Character"

    def run(self) -> None:
        care.aid(self.caller, fold(self.args))


class CmdTreat(Command):
    """Have the clinic's doctor see to you.

    It is free. It stops any bleeding and gives back {healing.hospital} Hit Points, unless you have
    had First Aid since you were last hurt.
    """

    key = "treat"
    aliases = ["heal"]
    help_category = "Character"

    def run(self) -> None:
        care.treat(self.caller)


PLAYER = (
    *(CmdLook, CmdListen, CmdSmell, CmdGo, CmdWhere, CmdSay, CmdSign, CmdWrite, CmdEmote, CmdTell),
    *(CmdRest, CmdStand, CmdAid, CmdTreat),
)
