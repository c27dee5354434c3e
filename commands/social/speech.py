"""Speech, and what stands in for it."""

from commands.base import Command
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import View
from world.social import channels, speech


class CmdSay(Command):
    """Speak to everyone in the room.

    Usage:
      say <words>
    """

    key = "say"
    absorbing = True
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
    absorbing = True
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
    absorbing = True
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
    absorbing = True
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
    absorbing = True
    aliases = ["page"]
    help_category = "World"

    def run(self) -> View:
        typed, _, words = self.args.partition(" ")
        if not words:
            raise self.usage("Tell whom what?")
        name, angel = fold(f"{typed} {words.split()[0]}"), self.session.puppet
        if angel and any(fold(one.label) == name for one in angel.location.npcs):
            raise Refusal(f"A tell is for a player. Here, `talk {name}` or `say` it.")
        return channels.tell(self.account, typed, words)


SPEAKING = (CmdSay, CmdSign, CmdWrite, CmdEmote, CmdTell)
