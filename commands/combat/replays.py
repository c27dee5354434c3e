"""Commands that look back at fights. None of them costs a round."""

import re

from commands.base import Command
from game.text.refusal import Refusal
from game.text.views import View
from world.combat import coach, history

# Any longer would not fit the database's whole numbers.
_NUMBER = re.compile(r"#?([0-9]{1,18})")


class ReplayCommand(Command):
    """The base of the commands that look back at a fight."""

    help_category = "Fighting"

    @property
    def words(self) -> list[str]:
        """The words after the command, less any `round`: `why round 3` is `why 3`."""
        return [word for word in self.args.lower().split() if word != "round"]

    def numbers(self, words: list[str], most: int, problem: str) -> list[int]:
        numbers = [int(found[1]) for word in words if (found := _NUMBER.fullmatch(word))]
        if not 0 < len(numbers) == len(words) <= most:
            raise self.usage(problem)
        return numbers


class CmdFights(ReplayCommand):
    """List the fights that you have been in, the latest first.

    Usage:
      fights [<page>]

    Each is kept for {timing.keep-days} days after it ends, and `replay` tells it again. For how to
    fight, see `help fighting`.
    """

    key = "fights"
    # Whatever is short for this is also short for `fight`, which attacks.
    short_forms = False

    def run(self) -> View:
        (page,) = self.numbers(self.words or ["1"], 1, "A page is a number.")
        return history.listing(self.caller, page)


class CmdReplay(ReplayCommand):
    """Read one of your fights again, save it as a file, or share it.

    Usage:
      replay <number> [<round>]
      replay <number> save
      replay <number> share
      replay <number> unshare

    `fights` gives the numbers. A long fight comes a few rounds at a time, from the round that you
    name. Only those who were in a fight, and the game's admins, can see it.

    `save` gives you a link to the fight as a scenario file, which plays out the same on any
    computer that has the game. `share` gives a link at which anyone can step through it in a
    browser, until you `unshare` it. For either, the fight must be over.
    """

    key = "replay"

    def run(self) -> View:
        problem = "Give a fight's number, as `fights` lists it."
        actions = {"save": history.save, "share": history.share, "unshare": history.unshare}
        for verb in actions.keys() & self.words:
            (number,) = self.numbers([word for word in self.words if word != verb], 1, problem)
            return actions[verb](self.caller, number)
        number, *round = self.numbers(self.words, 2, problem)
        return history.replay(self.caller, number, round[0] if round else 1)


class CmdWhy(ReplayCommand):
    """Explain every roll of a round.

    Usage:
      why
      why <round>
      why <fight> <round>

    By itself it explains the last round that you saw. A round alone is of the fight that you are
    in, or else of the one that you last replayed or fought. `fights` gives the fights' numbers.

    Each roll shows what was needed and why, what was rolled, and how the damage was worked out.
    See also `help rolls`.
    """

    key = "why"

    def run(self) -> View:
        # A question, such as `why did I miss`, is about the last round.
        if any(map(str.isdigit, self.args)):
            *fight, round = self.numbers(self.words, 2, "Give a round, or a fight and a round.")
            return history.explain(self.caller, fight[0] if fight else None, round)
        if not self.caller.recap:
            raise Refusal("There is no round to explain yet. `spar` or `attack` starts a fight.")
        view: View = self.caller.recap.explain()
        return view


class CmdCoach(ReplayCommand):
    """Hear which rounds of a fight mattered most, and what would have been better.

    Usage:
      coach [<fight number>]

    By itself it is about your latest fight, and `fights` gives the numbers of the others. It takes
    a few seconds, and you can do as you like meanwhile.

    The coach knows only what you could see: a feint that fooled you fools it too, and it rolls its
    own dice. It plays a doubtful round out a hundred times or more, with your order and with
    others, and fights on well from there. It names at most two rounds, and only where the
    difference is too large to be chance. A win counts only with the objective met.

    It does not judge bouts under other rules.
    """

    key = "coach"
    # What is short for this has always meant `consider`, `contest` or `counter`.
    short_forms = False

    def run(self) -> View:
        words = [word for word in self.args.lower().split() if word != "fight"]
        problem = "Give a fight's number, as `fights` lists it, or nothing for your latest."
        return coach.ask(self.caller, self.numbers(words, 1, problem)[0] if words else None)


REPLAYS = (CmdWhy, CmdFights, CmdReplay, CmdCoach)
