"""The owner's commands, three of them stock ones. Their locks admit only Developers."""

from evennia.commands.default import system

from commands.command import Command
from game.names import fold
from game.views import Line, Tone, View
from typeclasses.building import sharing


class CmdPy(system.CmdPy):
    """Run Python in the Server.

    Usage:
      py <code>

    `self` is you, `here` is your room, and `evennia` is imported. It can do anything that the
    Server can, and the game waits while it runs.
    """


class CmdReload(system.CmdReload):
    """Load the code afresh. Players stay connected, and fights go on.

    Usage:
      reload [<reason>]
    """


class CmdShutdown(system.CmdShutdown):
    """Stop the game. Starting it again takes `street-angels start`.

    Usage:
      shutdown [<announcement>]
    """


class CmdRole(Command):
    """Make someone a builder, or a plain player again.

    Usage:
      role <account> builder
      role <account> player

    A builder can make areas, and publish them within the caps of the rule book. They get no power
    over players, or over anyone else's areas.
    """

    key = "role"
    locks = "cmd:pperm(Developer)"
    help_category = "System"
    short_forms = False

    def run(self) -> View:
        name, _, role = fold(self.args).replace("=", " ").partition(" ")
        if role.strip() not in ("builder", "player"):
            raise self.usage("That takes an account and a role.")
        return [Line(sharing.set_role(self.account, name, role.strip() == "builder"), Tone.GOOD)]
