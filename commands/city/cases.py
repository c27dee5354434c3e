"""Working on a case, and the raid that ends it."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.city.cases import guesses
from world.city.cases import progress as cases
from world.city.cases import raids as case_raids
from world.city.cases import views as case_views
from world.city.raids import entry
from world.city.war import operations


class CmdJournal(PatrolCommand):
    """Read what you know of a case, and what is still open.

    Usage:
      journal [<case>] [clues]

    It sets out the suspects, places and times, the facts that you have learnt, and the leads that
    are left. The reasoning is yours, though `hint` will do it if you ask. With `clues` it has each
    clue as you got it. By itself it shows the nearest case. Name a crewmate to read theirs.
    See `help cases`.
    """

    key = "journal"
    absorbing = True
    aliases = ["quests", "quest"]

    def run(self) -> View:
        return case_views.journal(self.caller, self.args)


class CmdAccuse(PatrolCommand):
    """Name the culprit in one of your cases, from wherever you are.

    Usage:
      accuse <suspect>

    Your `journal` has the suspects. Use whole words of the name: a slip costs nothing. A wrong
    name never ends the case, but it raises the alarm, and multiplies the pay by {cases.wrong-pay}.
    """

    key = "accuse"
    absorbing = True

    def run(self) -> None:
        guesses.accuse(self.caller, fold(self.args))


class CmdRaid(PatrolCommand):
    """Go into a gang's hideout, to end a case or to stop an operation.

    Usage:
      raid [<place>] [<time>]
      raid <lieutenant>

    For a case, name whichever of those your `journal` asks for, at the room that it gives for
    the place. You need not wait for the hour. A wrong choice costs what a wrong `accuse` does, and
    so does going in with nobody rightly accused.

    Any of your crew who are with you go in too, and each of them adds a criminal to every fight.
    Those whom you beat stay beaten. Arresting the boss closes the case. `help hideouts` has what
    evidence and the alarm do.

    An operation that `turf` lists can be raided from anywhere in its block. That raid is short, and
    fitted to your strength. Arresting the lieutenant pays ${sorties.operation.cash}, or less if you
    fail the fight's objective.
    """

    key = "raid"

    async def run(self) -> None:
        angel = self.caller
        if entry.join_crew(angel):
            return
        typed = fold(self.args)
        if (typed or not cases.here(angel)) and (operation := operations.meant(angel, typed)):
            await operations.go_in(angel, operation)
        else:
            await case_raids.go_in(angel, typed)


CASES = (CmdJournal, CmdAccuse, CmdRaid)
