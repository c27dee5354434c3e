"""Arrests, and the cells."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.city import arrests, police


class CmdCuff(PatrolCommand):
    """Cuff criminals whom you or your crew have beaten, or talked down.

    Usage:
      cuff [<criminal>]

    With no name it means them all. Then `search` and `question` them for clues, and `handover`.
    See `help arrests`.
    """

    key = "cuff"
    aliases = ["arrest", "handcuff"]

    def run(self) -> None:
        arrests.cuff(self.caller, fold(self.args))


class CmdHandover(PatrolCommand):
    """Call the police for your prisoners, and be paid.

    They search you too, so carry no weapon. See `help arrests`.
    """

    key = "handover"
    aliases = ["hand over"]

    def run(self) -> None:
        arrests.hand_over(self.caller)


class CmdBail(PatrolCommand):
    """Buy your way out of a cell, at ${law.bail} for each minute that is left."""

    key = "bail"

    def run(self) -> View:
        return police.bail(self.caller)


ARRESTS = (CmdCuff, CmdHandover, CmdBail)
