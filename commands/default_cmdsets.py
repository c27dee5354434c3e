"""The command sets that Evennia asks for by name. Those of a fight are in `orders`.

None of the stock building commands is here: with `spawn` and `force`, a builder could run Python.
"""

from evennia.commands.cmdset import CmdSet

from commands import account, owner
from commands.fallbacks import CmdAmbiguous, CmdUnknown
from commands.fighter import FIGHTER
from commands.gear import GEAR
from commands.help import CmdHelp
from commands.player import PLAYER
from commands.policies import POLICIES
from commands.replays import REPLAYS

ALWAYS = (
    account.CmdCreate,
    account.CmdConnect,
    account.CmdWelcome,
    account.CmdWho,
    account.CmdQuit,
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
        self.add([*ALWAYS, account.CmdQuickstart])
        self.add([owner.CmdPy, owner.CmdReload, owner.CmdShutdown])


class CharacterCmdSet(CmdSet):
    key = "Character"

    def at_cmdset_creation(self) -> None:
        self.add([*PLAYER, *FIGHTER, *GEAR, *POLICIES, *REPLAYS])
