"""The three stock commands that this game keeps. Their locks admit only Developers."""

from evennia.commands.default import system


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
