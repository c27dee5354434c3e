"""The three stock commands that the game keeps. They are the owner's alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evennia.commands.default import system

from world.records import audit

if TYPE_CHECKING:
    from typeclasses.accounts import Account


class Owners:
    """A mixin that keeps a command for the owner, since only a superuser passes a failing lock."""

    locks = "cmd:false()"
    # The game's parser finds them, and by their whole names only.
    short_forms = False
    account: Account
    key: str
    raw_string: str

    def at_pre_cmd(self) -> None:
        audit.record(self.account.key, self.key.removeprefix("@"), self.raw_string.strip())


class CmdPy(Owners, system.CmdPy):
    """Run Python in the Server.

    Usage:
      py <code>

    `self` is you, `here` is your room, and `evennia` is imported. It can do anything that the
    Server can, and the game waits while it runs. The line goes into the `audit` log.
    """


class CmdReload(Owners, system.CmdReload):
    """Load the code afresh. Players stay connected, and fights go on.

    Usage:
      reload [<reason>]
    """


class CmdShutdown(Owners, system.CmdShutdown):
    """Stop the game. Starting it again takes `street-angels start`.

    Usage:
      shutdown [<announcement>]
    """
