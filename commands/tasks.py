"""Using skills outside a fight."""

import re

from commands.command import Command
from game.names import fold
from typeclasses import attempts
from world.areas.compass import COMPASS

_FILLER = re.compile(r"^to | about .*")
_AGAINST = re.compile(r" (?:against|versus|vs\.?) ")


class TaskCommand(Command):
    help_category = "Skills"
    short_forms = False


class CmdTry(TaskCommand):
    """Try to get past an obstacle: a lock, a climb, a computer, a witness or a job.

    Usage:
      try [<obstacle>] [with <skill or stat>]

    It takes your best chance unless you name another way. The exit or the person will do for its
    name. `look` at it first for the odds. See `help obstacles`.
    """

    key = "try"
    aliases = ["ask", "talk", "question", "climb", "pick", "unlock", "open", "hack"]

    def run(self) -> None:
        words = fold(self.args)
        if self.cmdstring == "talk":
            words = words.removeprefix("with ")
        typed, _, means = f" {words}".partition(" with ")
        typed = _FILLER.sub("", typed.strip())
        attempts.attempt(self.caller, COMPASS.get(typed, typed), means)


class CmdSearch(TaskCommand):
    """Go over a room for anything hidden, with whichever of your skills suits best."""

    key = "search"

    def run(self) -> None:
        attempts.search(self.caller)


class CmdCheck(TaskCommand):
    """Test a skill or a stat, where the whole room can see the roll.

    Usage:
      check <skill or stat> [<difficulty>]

    As in `check lockpicking`, `check strength very easy` or `check language spanish -2`. It is for
    role-play, and changes nothing. See `help checks`.
    """

    key = "check"
    aliases = ["roll"]

    def run(self) -> None:
        if not self.args:
            raise self.usage("Check what?")
        attempts.check(self.caller, self.args)


class CmdContest(TaskCommand):
    """Set your skill or stat against someone else's, in the open.

    Usage:
      contest <person> <skill or stat> [against <skill or stat>]

    Both roll, and the larger margin wins. They use the same as you, or whatever naturally meets it,
    such as Notice against Stealth, unless you name another. It is for role-play: it changes
    nothing, and binds nobody.
    """

    key = "contest"

    def run(self) -> None:
        if not self.args:
            raise self.usage("With whom, and at what?")
        typed, *answer = _AGAINST.split(fold(self.args), maxsplit=1)
        attempts.contest(self.caller, typed, "".join(answer))


TASKS = (CmdTry, CmdSearch, CmdCheck, CmdContest)
