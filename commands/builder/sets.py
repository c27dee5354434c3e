"""What a builder can type in a draft: while building, and besides that in a playtest."""

from evennia.commands.cmdset import CmdSet

from commands import player, travel
from commands.builder.contents import CONTENTS
from commands.builder.rooms import ROOMS
from commands.builder.stories import STORIES
from commands.groups import IN_PLAY
from commands.growth import GROWTH, CmdSheet

EDITING = (*ROOMS, *CONTENTS, *STORIES)
LOOKING_ON = (
    *(player.CmdLook, player.CmdListen, player.CmdSmell, player.CmdGo, player.CmdWhere),
    *(player.CmdSay, player.CmdEmote, player.CmdTell),
)


class FigureCmdSet(CmdSet):
    key = "Figure"

    def at_cmdset_creation(self) -> None:
        self.add([*LOOKING_ON, *EDITING])


class PlaytestCmdSet(CmdSet):
    """All of an Angel's, but for those that make them grow. The map stays the builder's."""

    key = "Playtest"
    priority = 1

    def at_cmdset_creation(self) -> None:
        left_out = {*GROWTH, travel.CmdMap} - {CmdSheet}
        self.add([one for one in IN_PLAY if one not in left_out])
