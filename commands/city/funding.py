"""Spending money on the work."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.city import funding


class CmdFund(PatrolCommand):
    """Pay for help with your arrests and raids, or give a district a night shelter.

    Usage:
      fund [<name>]

    By itself it lists what there is, and the prices. Each is paid for once, and is yours for good.
    """

    key = "fund"
    aliases = ["donate", "retainers"]

    def run(self) -> View:
        if typed := fold(self.args):
            return funding.fund(self.caller, typed)
        return funding.prospectus(self.caller)
