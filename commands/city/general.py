"""Advice, company and the news."""

from commands.city.base import PatrolCommand
from game.text.views import Line, Tone, View
from world.city import companions, hints
from world.city import views as city_views


class CmdHint(PatrolCommand):
    """Ask what to do next. There is always an answer."""

    key = "hint"

    def run(self) -> View:
        return [Line(hints.hint(self.caller), Tone.HINT)]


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
    """Read the day's paper: who did what in the war, who was saved, and what is safe."""

    key = "paper"
    aliases = ["newspaper"]

    def run(self) -> View:
        return city_views.paper()


ADVICE = (CmdHint, CmdCompanion, CmdPaper)
