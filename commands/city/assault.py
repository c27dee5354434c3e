"""The command for the assault that ends a season."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.city.raids import entry
from world.city.war import assault


class CmdAssault(PatrolCommand):
    """Play a part in the assault that ends a season of the gang war.

    Usage:
      assault [<part>]

    By itself it lists the parts. Begin one anywhere in the block where the gang is cornered, at any
    hour. It is a short raid of your own, fitted to your strength, and any of your crew who are with
    you go in too. Each room has things to `try` in place of a fight, once each.

    Each part pays ${sorties.part.cash} once in a season, and your first counts on the roll of
    honour.
    """

    key = "assault"

    async def run(self) -> View:
        if not self.args:
            return assault.listing(self.caller)
        if not entry.join_crew(self.caller):
            await assault.go_in(self.caller, fold(self.args))
        return []


ASSAULT = (CmdAssault,)
