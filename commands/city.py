"""An Angel's work in the city: incidents, arrests and cases."""

from collections.abc import Coroutine

from commands.base import Command
from game.text.matching import NO, YES, fold
from game.text.views import Line, Tone, View
from world.city import arrests, companions, hints, police
from world.city import views as city_views
from world.city.cases import raids
from world.city.incidents import dispatch


class PatrolCommand(Command):
    """The base of the commands for incidents, arrests and cases."""

    help_category = "Patrol"
    short_forms = False

    @property
    def wants_it_off(self) -> bool:
        if (typed := fold(self.args)) not in ("", *YES, *NO):
            raise self.usage("It is either on or off.")
        return typed in NO


class CmdHint(PatrolCommand):
    """Ask what to do next. There is always an answer."""

    key = "hint"

    def run(self) -> View:
        return [Line(hints.hint(self.caller), Tone.HINT)]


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


class CmdJournal(PatrolCommand):
    """Read where each of your cases stands, and what to do next. See `help cases`."""

    key = "journal"
    aliases = ["quests", "quest"]

    def run(self) -> View:
        return city_views.journal(self.caller)


class CmdRaid(PatrolCommand):
    """Go into a gang's hideout, at the last step of a case.

    Your `journal` says where. Any of your crew who are with you go in too, and each of them adds a
    criminal to every fight. Those whom you beat stay beaten, so rest between rooms, and come back
    if you are carried out. Arresting the boss closes the case.
    """

    key = "raid"

    async def run(self) -> None:
        await raids.go_in(self.caller)


class CmdCompanion(PatrolCommand):
    """Have a student from the dojo go along with you, and fight at your side.

    Usage:
      companion [off]

    Ask at the dojo. She takes no share, and stays until you log out. Incidents are sized to you
    both, but raids are not, and a fight with help earns less experience.
    """

    key = "companion"

    def run(self) -> None:
        (companions.dismiss if self.wants_it_off else companions.call)(self.caller)


class CmdPaper(PatrolCommand):
    """Read the day's paper: who was saved, who was not, and how safe each district is."""

    key = "paper"
    aliases = ["newspaper"]

    def run(self) -> View:
        return city_views.paper()


PATROL = (
    *(CmdHint, CmdScanner, CmdCuff, CmdHandover, CmdBail),
    *(CmdJournal, CmdRaid, CmdCompanion, CmdPaper),
)
