"""What a builder can type in a draft: while building, and besides that in a playtest."""

from collections.abc import Iterable

from commands.base import Command
from commands.building.blocks import BLOCKS
from commands.building.contents import CONTENTS
from commands.building.fights import FIGHTS
from commands.building.mysteries import MYSTERIES
from commands.building.rooms import ROOMS
from commands.building.stories import STORIES
from commands.character.training import GROWTH, CmdSheet
from commands.cmdset_base import CommandSet
from commands.exploration import look, travel
from commands.groups import IN_PLAY
from commands.social import speech

EDITING = (*ROOMS, *CONTENTS, *FIGHTS, *STORIES, *BLOCKS, *MYSTERIES)
LOOKING_ON = (
    *look.LOOKING,
    *(speech.CmdSay, speech.CmdEmote, speech.CmdTell),
)


class AvatarCmdSet(CommandSet):
    """What a builder's avatar can always type."""

    key = "Avatar"

    def listing(self) -> Iterable[type[Command]]:
        return (*LOOKING_ON, *EDITING)


class PlaytestCmdSet(CommandSet):
    """All of an Angel's, but for those that make them grow. The map stays the builder's."""

    key = "Playtest"

    def listing(self) -> Iterable[type[Command]]:
        left_out = {*GROWTH, travel.CmdMap} - {CmdSheet}
        return [one for one in IN_PLAY if one not in left_out]
