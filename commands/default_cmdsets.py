"""The command sets that Evennia asks for by name. Those of a fight are in `orders`.

None of the stock building commands is here: with `spawn` and `force`, a builder could run Python.
"""

from collections.abc import Iterable
from itertools import chain

from commands.account import login
from commands.account.characters import ANGELS
from commands.account.creation import CREATION, STEPS
from commands.account.display import READING
from commands.account.reports import COMMUNITY
from commands.base import Command
from commands.building.areas import AREAS
from commands.cmdset_base import CommandSet
from commands.groups import IN_PLAY
from commands.help.command import CmdHelp
from commands.no_match import CmdAmbiguous, CmdUnknown
from commands.social.groups import CORRESPONDENCE
from commands.staff import owner
from commands.staff.sets import ADMIN

ALWAYS = (
    login.CmdCreate,
    login.CmdConnect,
    login.CmdWelcome,
    login.CmdWho,
    login.CmdQuit,
    *READING,
    CmdHelp,
    CmdUnknown,
    CmdAmbiguous,
)


class UnloggedinCmdSet(CommandSet):
    """What can be typed before logging in."""

    key = "Unloggedin"

    def listing(self) -> Iterable[type[Command]]:
        return ALWAYS


class SessionCmdSet(CommandSet):
    """Empty. Evennia gives one to every session."""

    key = "Session"
    priority = -20


class AccountCmdSet(CommandSet):
    """What can be typed once logged in, with or without an Angel."""

    key = "Account"
    priority = -10

    def listing(self) -> Iterable[type[Command]]:
        yield from chain(ALWAYS, ANGELS, CREATION, STEPS, AREAS)
        yield from (owner.CmdPy, owner.CmdReload, owner.CmdShutdown)
        yield from chain([login.CmdPassword], COMMUNITY, CORRESPONDENCE, ADMIN)


class CharacterCmdSet(CommandSet):
    """What an Angel in play can always type."""

    key = "Character"

    def listing(self) -> Iterable[type[Command]]:
        return IN_PLAY
