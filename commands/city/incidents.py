"""Hearing of incidents."""

from collections.abc import Coroutine

from commands.city.base import PatrolCommand
from game.text.views import View
from world.city.incidents import dispatch


class CmdScanner(PatrolCommand):
    """Listen to the police band, for trouble in your district.

    Usage:
      scanner [off]

    It lists what is going on and how to get there, and then stays on. See `help incidents`.
    """

    key = "scanner"
    aliases = ["radio"]

    def run(self) -> View | Coroutine[object, object, View]:
        if self.wants_it_off:
            return dispatch.switch_scanner(self.caller, False)
        return dispatch.listen(self.caller)


INCIDENTS = (CmdScanner,)
