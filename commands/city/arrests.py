"""Arrests, and the cells."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.characters import dice as character_dice
from world.city import arrests, handovers, interrogation, police


class CmdArrest(PatrolCommand):
    """Cuff, search, question and hand over the criminals whom you or your crew have beaten.

    Usage:
      arrest [<criminal>] [with luck]

    It stops if you have a weapon that the police would find, or if a prisoner offers a `deal`.
    `arrest` again goes on. See `help arrests`.
    """

    key = "arrest"

    def run(self) -> None:
        handovers.arrest(self.caller, *character_dice.split_luck(self.caller, fold(self.args)))


class CmdDeal(PatrolCommand):
    """Let a prisoner go in return for the clue that they have offered.

    You have no pay for that one. To turn it down, `arrest` them.
    """

    key = "deal"

    def run(self) -> None:
        interrogation.take_the_deal(self.caller)
        if arrests.prisoners(self.caller):
            handovers.arrest(self.caller, "")


class CmdCuff(PatrolCommand):
    """Cuff criminals whom you or your crew have beaten, or talked down.

    Usage:
      cuff [<criminal>]

    With no name it means them all. It is the first step of `arrest`, for those who would rather
    `search`, `question` and `handover` one by one. See `help arrests`.
    """

    key = "cuff"
    aliases = ["handcuff"]

    def run(self) -> None:
        arrests.cuff(self.caller, fold(self.args))


class CmdHandover(PatrolCommand):
    """Call the police for your prisoners, and be paid.

    They search you too, so carry no weapon. See `help arrests`.
    """

    key = "handover"
    aliases = ["hand over"]

    def run(self) -> None:
        handovers.hand_over(self.caller)


class CmdBail(PatrolCommand):
    """Buy your way out of a cell, at ${law.bail} for each minute that is left."""

    key = "bail"

    def run(self) -> View:
        return police.bail(self.caller)


ARRESTS = (CmdArrest, CmdDeal, CmdCuff, CmdHandover, CmdBail)
