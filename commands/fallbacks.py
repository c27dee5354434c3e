"""What is said to a line that is no command, or might be several."""

from typing import Any, NoReturn

from evennia.commands.cmdhandler import CMD_MULTIMATCH, CMD_NOMATCH

from commands.command import Command
from commands.fighter import CmdAuto
from commands.parser import COMPASS, by_name
from game.names import fold, match_phrase, nearest
from game.prose import choices
from game.refusal import Refusal
from world.records.rulebooks import live_rules

LONGEST_ECHO = 30


class CmdUnknown(Command):
    key = CMD_NOMATCH

    def run(self) -> None:
        # Only the first word is repeated: the rest may be a password.
        word, angel = self.args.split()[0][:LONGEST_ECHO], self.session.puppet
        if angel:
            self._refuse_what_is_known(fold(word))
        guess = nearest(word, by_name(self.cmdset, self.caller, self.session))
        if guess:
            instead = f"Did you mean `{guess[0]}`?"
        elif angel:
            instead = "`help` lists them all."
        elif self.session.account:
            instead = "First choose an Angel: `quickstart` lists them."
        else:
            instead = "Type `create <name> <password>`, or `connect <name> <password>`."
        raise Refusal(f"'{word}' is not a command. {instead}")

    def _refuse_what_is_known(self, word: str) -> None:
        angel = self.session.puppet
        if word in COMPASS:
            angel.check_free()
            raise Refusal(f"You cannot go {COMPASS[word]} from here. {angel.location.exits_line()}")
        verbs = {name: one for one in live_rules().verbs() for name in (one.word, *one.aliases)}
        for name, verb in match_phrase(self.args, verbs)[0].items():
            if verb.learnt:
                raise Refusal(f"You have not learnt {verb.word}. `moves` lists what you can do.")
            refuse_outside_a_fight(angel, name)
        if word == CmdAuto.key:
            refuse_outside_a_fight(angel, word)


class CmdAmbiguous(Command):
    key = CMD_MULTIMATCH

    def run(self) -> None:
        raise Refusal(f"Which do you mean: {choices(match[0] for match in self.matches)}?")


def refuse_outside_a_fight(angel: Any, word: str) -> NoReturn:
    angel.check_on_feet()
    raise Refusal(f"`{word}` is for fights, and you are not in one. `attack` or `spar` starts one.")
