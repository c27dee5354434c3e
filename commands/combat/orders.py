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
from world.combat import props
from world.combat import start as start_fight
from world.exploration import obstacles
from world.records.rulebooks import live_rules


class OrderCommand(Command):
    """An order in a fight. It hands the whole line to the rules, whose parser reads it."""

    # Whether it can start a fight.
    attacks: bool
    uses_prop: bool
    auto_help = False

    def run(self) -> None:
        if self.args and doors.work(self.caller, self.cmdstring, self.args):
            return
        if not (self.attacks or self.caller.combat):
            if start_fight.opens_with(self.caller, self.raw_string.strip()):
                return
            refuse_outside_a_fight(self.caller, self.key)
        if self.uses_prop:
            props.check_fight(self.caller, self.key, obstacles.try_hint(self.caller))
        # What follows a prop's word may name the prop, which only the rules can tell from a foe.
        target = "" if self.uses_prop else self.args
        start_fight.give_order(self.caller, self.raw_string.strip(), target)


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
    return _class_for(verb.word, verb.aliases, verb.attacks, verb.uses_prop)


@cache
def _class_for(
    word: str, aliases: tuple[str, ...], attacks: bool, uses_prop: bool
) -> type[OrderCommand]:
    details = {"key": word, "aliases": [to_key(word), *aliases], "attacks": attacks}
    details |= {"uses_prop": uses_prop, "short_forms": not uses_prop}
    return type(f"Cmd{word.title().replace(' ', '')}", (OrderCommand,), details)
