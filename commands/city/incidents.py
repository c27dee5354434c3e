"""Hearing of incidents, and asking for help with them."""

from collections.abc import Coroutine

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.building import avatar, incident_playtest
from world.city.incidents import dispatch, scanner, sos


class CmdScanner(PatrolCommand):
    """Listen to the police band, for trouble in your district.

    Usage:
      scanner [off]

    It gives you a call of your own, and the way there. Then it stays on, and sends you the next
    whenever you are at a loose end. See `help calls` and `help incidents`.
    """

    key = "scanner"
    aliases = ["radio"]

    def run(self) -> View | Coroutine[object, object, View]:
        if avatar.is_avatar(self.caller) and fold(self.args) != "off":
            return incident_playtest.begin(self.caller, self.args)
        if self.wants_it_off:
            return scanner.switch(self.caller, False)
        return dispatch.listen(self.caller)


class CmdSos(PatrolCommand):
    """Ask other Angels in on your call.

    Usage:
      sos
      sos crew
      sos <angel>

    By itself it goes to scanners in the district, once in {calls.sos-every} seconds. The first
    {calls.helpers} to `respond` are let in, and those who lend a hand share the pay. It works in
    the middle of a fight. See `help calls`.
    """

    key = "sos"
    aliases = ["backup"]

    def run(self) -> View:
        return sos.send(self.caller, self.args)


class CmdRespond(PatrolCommand):
    """Go to an Angel who has sent you an `sos`.

    Usage:
      respond [<angel>]

    With no name it is the last who asked. You have a share if you fight or `try` a way, and none
    for standing by.
    """

    key = "respond"

    def run(self) -> None:
        sos.respond(self.caller, self.args)


INCIDENTS = CmdScanner, CmdSos, CmdRespond
