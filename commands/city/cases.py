"""Working on a case, and the raid that ends it."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world import signals
from world.city.cases import raids as case_raids
from world.city.cases import views as case_views
from world.city.raids import entry


class CmdJournal(PatrolCommand):
    """Read where each of your cases stands, and what to do next. See `help cases`."""

    key = "journal"
    aliases = ["quests", "quest"]

    def run(self) -> View:
        return case_views.journal(self.caller)


class CmdRaid(PatrolCommand):
    """Go into a gang's hideout, at the last step of a case.

    Your `journal` says where. Any of your crew who are with you go in too, and each of them adds a
    criminal to every fight. Those whom you beat stay beaten, so rest between rooms, and come back
    if you are carried out. Arresting the boss closes the case.
    """

    key = "raid"

    async def run(self) -> None:
        angel = self.caller
        if not entry.join_crew(angel):
            others = signals.raid_plans.collect(angel, fold(self.args))
            await (entry.begin(angel, others[0]) if others else case_raids.go_in(angel))


CASES = (CmdJournal, CmdRaid)
