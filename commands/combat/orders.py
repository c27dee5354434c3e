"""A fighter's orders: one command for each verb of the rules, generated from the rule book."""

from collections.abc import Iterable
from functools import cache

from commands.base import Command
from commands.cmdset_base import CommandSet
from commands.combat.general import CmdAuto
from commands.no_match import refuse_outside_a_fight
from game.combat.protocol import Verb
from game.text.matching import to_key
from world.areas.live import doors
from world.combat import start as start_fight
from world.records.rulebooks import live_rules


class OrderCommand(Command):
    """An order in a fight. It hands the whole line to the rules, whose parser reads it."""

    # Whether it can start a fight.
    attacks: bool
    auto_help = False

    def run(self) -> None:
        if self.args and doors.work(self.caller, self.cmdstring, self.args):
            return
        if not (self.attacks or self.caller.combat):
            refuse_outside_a_fight(self.caller, self.key)
        start_fight.give_order(self.caller, self.raw_string.strip(), self.args)


class SubskillCmdSet(CommandSet):
    """The subskills that a character knows, and the plain attacks that are open to all."""

    # At the usual priority, so that one of Evennia's menus, at 1, replaces it.
    key = "Subskills"

    def listing(self) -> Iterable[type[Command]]:
        verbs = live_rules().help.verbs(self.cmdsetobj.body.sheet)
        return [_command(verb) for verb in verbs if verb.learnt or verb.attacks]


class FightCmdSet(CommandSet):
    """Every order open to them under this fight's rules. It comes and goes with the fight."""

    key = "Fight"
    priority = 2

    def listing(self) -> Iterable[type[Command]]:
        combat = self.cmdsetobj.combat
        return [*map(_command, combat.rules.help.verbs(combat.sheet_of(self.cmdsetobj))), CmdAuto]


def _command(verb: Verb) -> type[OrderCommand]:
    return _class_for(verb.word, verb.aliases, verb.attacks)


@cache
def _class_for(word: str, aliases: tuple[str, ...], attacks: bool) -> type[OrderCommand]:
    details = {"key": word, "aliases": [to_key(word), *aliases], "attacks": attacks}
    return type(f"Cmd{word.title().replace(' ', '')}", (OrderCommand,), details)
