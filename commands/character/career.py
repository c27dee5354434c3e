"""Belts, titles and wages."""

from commands.base import Command
from game.text.matching import fold
from game.text.views import View
from world.career import arrest_board, belts, day_job, goals, titles
from world.characters import dice as character_dice


class CareerCommand(Command):
    """The base of the commands for belts, titles and wages."""

    help_category = "Character"
    short_forms = False


class CmdCareer(CareerCommand):
    """Show your standing, your belt, what you have done, and your nearest goals.

    Standing comes of rescues, arrests and cases, and opens each `trial` for a belt. None of it
    fades while you are away.
    """

    key = "career"
    aliases = ["goals", "standing"]

    def run(self) -> View:
        return goals.summary(self.caller)


class CmdTitle(CareerCommand):
    """List the titles and how near you are to each, or wear one after your name.

    Usage:
      title
      title <name>
      title none
    """

    key = "title"
    aliases = ["titles"]

    def run(self) -> View:
        return titles.wear(self.caller, self.args) if self.args else titles.listing(self.caller)


class CmdTrial(CareerCommand):
    """See what your next belt takes, or fight for it.

    Usage:
      trial
      trial begin

    Each belt takes standing, and then a trial won on the dojo's mat. You begin it rested, with
    empty hands and {luck.start} Luck, and you leave as you came, so it can be tried as often as
    you like. Most belts open one of the masters' own techniques, which `teach` lists in the dojo.
    """

    key = "trial"
    aliases = ["belt", "belts"]

    def run(self) -> View | None:
        if not self.args:
            return belts.describe(self.caller)
        if fold(self.args) not in ("begin", "start"):
            raise self.usage("The belts are tried in order.")
        belts.begin(self.caller)
        return None


class CmdWork(CareerCommand):
    """Do a shift at your occupation, and be paid for it.

    Usage:
      work [with luck]

    There is one in each of the city's days, and you go to it from a haven, such as the dojo. It
    tests your best two of the occupation's skills, and pays more for each that you pass. A day
    that you miss costs you nothing.
    """

    key = "work"

    def run(self) -> View:
        rest, lucky = character_dice.split_luck(self.caller, self.args)
        if rest.strip():
            raise self.usage("You have the one occupation.")
        return day_job.do_shift(self.caller, lucky)


class CmdBoard(CareerCommand):
    """Show who has made the most arrests, this week and of all time."""

    key = "board"
    aliases = ["leaderboard"]

    def run(self) -> View:
        return arrest_board.show(self.caller)


CAREER = (CmdCareer, CmdTitle, CmdTrial, CmdWork, CmdBoard)
