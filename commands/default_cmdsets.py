"""The command sets that Evennia asks for by name. Those of a fight are in `orders`.

None of the stock building commands is here: with `spawn` and `force`, a builder could run Python.
"""

from evennia.commands.cmdset import CmdSet

from commands import account, owner
from commands.admin.sets import ADMIN
from commands.angels import ANGELS
from commands.builder.areas import AREAS
from commands.community import COMMUNITY
from commands.company import CORRESPONDENCE
from commands.creation import CREATION, STEPS
from commands.fallbacks import CmdAmbiguous, CmdUnknown
from commands.groups import IN_PLAY
from commands.help import CmdHelp
from commands.reading import READING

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


class UnloggedinCmdSet(CmdSet):
    key = "Door"

    def at_cmdset_creation(self) -> None:
        self.add(ALWAYS)


class SessionCmdSet(CmdSet):
    key = "Session"
    priority = -20


class AccountCmdSet(CmdSet):
    key = "Account"
    priority = -10

    def at_cmdset_creation(self) -> None:
        self.add([*ALWAYS, *ANGELS, *CREATION, *STEPS, *AREAS])
        self.add([owner.CmdPy, owner.CmdReload, owner.CmdShutdown])
        self.add([account.CmdPassword, *COMMUNITY, *CORRESPONDENCE, *ADMIN])


class CharacterCmdSet(CmdSet):
    key = "Character"

    def at_cmdset_creation(self) -> None:
        self.add(IN_PLAY)
