"""The command sets that Evennia asks for by name. Those of a fight are in `orders`.

None of the stock building commands is here: with `spawn` and `force`, a builder could run Python.
"""

from collections.abc import Iterable
from itertools import chain

from commands import account, owner
from commands.admin.sets import ADMIN
from commands.angels import ANGELS
from commands.builder.areas import AREAS
from commands.command import Command
from commands.community import COMMUNITY
from commands.company import CORRESPONDENCE
from commands.creation import CREATION, STEPS
from commands.fallbacks import CmdAmbiguous, CmdUnknown
from commands.groups import IN_PLAY
from commands.help import CmdHelp
from commands.reading import READING
from commands.sets import CommandSet

ALWAYS = (
    account.CmdCreate,
    account.CmdConnect,
    account.CmdWelcome,
    account.CmdWho,
    account.CmdQuit,
    *READING,
    CmdHelp,
    CmdUnknown,
    CmdAmbiguous,
)


class UnloggedinCmdSet(CommandSet):
    key = "Door"

    def listing(self) -> Iterable[type[Command]]:
        return ALWAYS


class SessionCmdSet(CommandSet):
    key = "Session"
    priority = -20


class AccountCmdSet(CommandSet):
    key = "Account"
    priority = -10

    def listing(self) -> Iterable[type[Command]]:
        yield from chain(ALWAYS, ANGELS, CREATION, STEPS, AREAS)
        yield from (owner.CmdPy, owner.CmdReload, owner.CmdShutdown)
        yield from chain([account.CmdPassword], COMMUNITY, CORRESPONDENCE, ADMIN)


class CharacterCmdSet(CommandSet):
    key = "Character"

    def listing(self) -> Iterable[type[Command]]:
        return IN_PLAY
