"""A fighter's orders: one command for each verb of the rules, generated from the rule book."""

from functools import cache

from evennia.commands.cmdset import CmdSet

from commands.command import Command
from commands.fallbacks import refuse_outside_a_fight
from commands.fighter import CmdAuto
from game.names import to_key
from game.ruleset import Verb
from typeclasses import doors
from typeclasses.combat import engaging
from world.records.rulebooks import live_rules


class OrderCommand(Command):
    """It hands the whole line to the rules, whose parser also reads scenarios."""

    verb: Verb
    auto_help = False

    def run(self) -> None:
        if self.args and doors.work(self.caller, self.cmdstring, self.args):
            return
        if not (self.verb.attacks or self.caller.combat):
            refuse_outside_a_fight(self.caller, self.verb.word)
        engaging.give_order(self.caller, self.raw_string.strip(), self.args)


class SubskillCmdSet(CmdSet):
    """The subskills that a character knows, and the plain attacks that are open to all."""

    key = "Subskills"
    priority = 1

    def at_cmdset_creation(self) -> None:
        verbs = live_rules().verbs(self.cmdsetobj.body.sheet)
        self.add([_command(verb) for verb in verbs if verb.learnt or verb.attacks])


class FightCmdSet(CmdSet):
    """Every order open to them under this fight's rules. It comes and goes with the fight."""

    key = "Fight"
    priority = 2

    def at_cmdset_creation(self) -> None:
        combat = self.cmdsetobj.combat
        self.add([_command(verb) for verb in combat.rules.verbs(combat.sheet_of(self.cmdsetobj))])
        self.add(CmdAuto)


def _command(verb: Verb) -> OrderCommand:
    command: OrderCommand = _class_for(verb.word, verb.aliases)()
    command.verb = verb
    return command


@cache
def _class_for(word: str, aliases: tuple[str, ...]) -> type[OrderCommand]:
    name = f"Cmd{word.title().replace(' ', '')}"
    return type(name, (OrderCommand,), {"key": word, "aliases": [to_key(word), *aliases]})
