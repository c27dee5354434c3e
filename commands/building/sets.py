"""What a builder can type in a draft: while building, and besides that in a playtest."""

from collections.abc import Iterable

from commands import looking, speaking, travel
from commands.builder.contents import CONTENTS
from commands.builder.rooms import ROOMS
from commands.builder.stories import STORIES
from commands.command import Command
from commands.groups import IN_PLAY
from commands.growth import GROWTH, CmdSheet
from commands.sets import CommandSet

EDITING = (*ROOMS, *CONTENTS, *STORIES)
LOOKING_ON = (
    *looking.LOOKING,
    *(speaking.CmdSay, speaking.CmdEmote, speaking.CmdTell),
)


class FigureCmdSet(CommandSet):
    key = "Figure"

    def listing(self) -> Iterable[type[Command]]:
        return (*LOOKING_ON, *EDITING)


class PlaytestCmdSet(CommandSet):
    """All of an Angel's, but for those that make them grow. The map stays the builder's."""

    key = "Playtest"
    priority = 1

    def listing(self) -> Iterable[type[Command]]:
        left_out = {*GROWTH, travel.CmdMap} - {CmdSheet}
        return [one for one in IN_PLAY if one not in left_out]
