"""Using the skills that are not for fighting."""

import re

from commands.base import Command
from game.rulebook.builtin_keys import LOCKPICKING
from game.text.matching import fold
from game.text.refusal import Refusal
from world.areas.compass import COMPASS
from world.areas.live import doors
from world.characters import dice as character_dice
from world.city import arrests, interrogation
from world.city.cases import leads
from world.exploration import npc_dialogue, obstacles, skill_tests
from world.records.careers import SEARCHED

TALKING = ("ask", "talk", "question")
BY_VERB = {"pick": LOCKPICKING, "force": doors.FORCE}

_AGAINST = re.compile(r" (?:against|versus|vs\.?) ")


class TaskCommand(Command):
    """The base of the commands that test a skill outside a fight."""

    help_category = "Skills"
    short_forms = False


class CmdTry(TaskCommand):
    """Try to get past an obstacle: a lock, a climb, a computer, a witness or a job.

    Usage:
      try [<obstacle>] [with <skill or stat>] [with luck]

    It takes your best chance unless you name another way. The exit or the person will do for its
    name. `look` at it first for the odds. See `help obstacles` and `help luck`.

    Fail at one that bars a way, or at a lock, and the next `try` forces it. That always works, but
    it hurts, pays nothing and is heard.

    In a street fight it is your order for the round, and you make no defence. Once a way out is
    open you can `flee` by it, and nobody follows. People, errands and things to be won must wait.

    `talk <person>` and `ask <person> about <topic>` also work on anyone who has something to say,
    `question` on a prisoner, and `open`, `pick` and `force` on doors.
    """

    key = "try"
    aliases = ["ask", "talk", "question", "climb", "pick", "force", "unlock", "open", "hack"]

    def run(self) -> None:
        angel, verb = self.caller, self.cmdstring
        words, lucky = character_dice.split_luck(angel, fold(self.args))
        if verb == "talk":
            words = words.removeprefix("with ")
        typed, _, means = f" {words}".partition(" with ")
        typed, _, topic = f" {typed.strip().removeprefix('to ')}".partition(" about ")
        if (means or topic) and any(one.name == words for one in obstacles.at_hand(angel)):
            # Its name has "with" or "about" in it.
            typed, means, topic = words, "", ""
        typed = COMPASS.get(typed.strip(), typed.strip())
        if verb == "question" and arrests.is_prisoner(angel, typed):
            interrogation.question(angel, typed, lucky)
            return
        if verb in TALKING and not means and npc_dialogue.talk(angel, typed, topic):
            return
        room = angel.location
        if verb in TALKING and not (room.find(typed) or obstacles.in_room(angel, room)):
            angel.check_free()
            raise Refusal(f"Say whom, as in `{verb} <person>`. `look` shows who is here.")
        if typed and (doorway := doors.named(angel, typed)):
            # With the key, or with no lock in the way, there is nothing to pick.
            if not doorway.lock or verb in ("open", "unlock") or doorway.has_key(angel):
                angel.check_free()
                doorway.open(angel)
                return
            typed, means = doorway.way.key, means or BY_VERB.get(verb, "")
        if not (typed and leads.examine(angel, typed)):
            skill_tests.attempt(angel, typed, means, lucky)


class CmdShut(TaskCommand):
    """Shut a door.

    Usage:
      shut <door or direction>

    `close` does the same, and `lock` locks it if you have its key. Walking opens any door that you
    can open. Without the key, you can `pick` or `force` most locks.
    """

    key = "shut"

    def run(self) -> None:
        self.caller.check_free()
        if not doors.work(self.caller, self.key, self.args):
            raise Refusal("There is no such door here. `look` shows what there is.")


class CmdSearch(TaskCommand):
    """Go over a room for anything hidden, or a prisoner for weapons and clues.

    Usage:
      search [<prisoner>] [with luck]

    It uses whichever of your skills suits best.
    """

    key = "search"

    def run(self) -> None:
        angel = self.caller
        typed, lucky = character_dice.split_luck(angel, fold(self.args))
        if angel.location.find(typed) if typed else arrests.prisoners(angel, not_yet=SEARCHED):
            interrogation.search(angel, typed, lucky)
        elif not leads.examine(angel, typed) or (
            not typed and any(one.hidden for one in angel.location.place.obstacles.values())
        ):
            skill_tests.search(angel, lucky)


class CmdCheck(TaskCommand):
    """Test a skill or a stat, where the whole room can see the roll.

    Usage:
      check <skill or stat> [<difficulty>] [with luck]

    As in `check lockpicking`, `check strength very easy` or `check language spanish -2`. It is for
    role-play, and changes nothing but any Luck that you spend on it. In a fight it is your order
    for the round. See `help checks`.
    """

    key = "check"
    aliases = ["roll"]

    def run(self) -> None:
        typed, lucky = character_dice.split_luck(self.caller, self.args)
        if not typed:
            raise self.usage("Check what?")
        skill_tests.check(self.caller, typed, lucky)


class CmdContest(TaskCommand):
    """Set your skill or stat against someone else's, in the open.

    Usage:
      contest <person> <skill or stat> [against <skill or stat>] [with luck]

    Both roll, and the larger margin wins. They use the same as you, or whatever naturally meets it,
    such as Notice against Stealth, unless you name another. It is for role-play: it binds
    nobody, and changes nothing but any Luck that you spend on it.
    """

    key = "contest"

    def run(self) -> None:
        words, lucky = character_dice.split_luck(self.caller, fold(self.args))
        if not words:
            raise self.usage("With whom, and at what?")
        typed, *answer = _AGAINST.split(words, maxsplit=1)
        skill_tests.contest(self.caller, typed, "".join(answer), lucky)


TASKS = (CmdTry, CmdShut, CmdSearch, CmdCheck, CmdContest)
