"""What is said to a line that is no command, or might be several."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import TYPE_CHECKING, NoReturn

from evennia.commands.cmdhandler import CMD_MULTIMATCH, CMD_NOMATCH, cmdhandler

from commands.base import Command
from commands.building.areas import AREAS
from commands.building.base import Editing
from commands.building.sets import EDITING
from commands.combat.general import CmdAuto
from commands.groups import IN_PLAY
from commands.parser import by_name
from commands.staff.sets import ADMIN
from game.text.english import choices
from game.text.matching import fold, match_phrase, nearest, titled
from game.text.refusal import Refusal
from world import help as guide
from world.areas.compass import COMPASS
from world.areas.live import doors
from world.building import drafts
from world.building.edits import rooms
from world.combat import start as start_fight
from world.exploration import obstacles
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

LONGEST_ECHO = 30
# Below this a guess is mostly wrong, and a wrong one may start a fight.
LIKENESS = 0.75


class Fallback(Command):
    """A command that Evennia runs when the parser finds none, or several."""

    def func(self) -> None:
        """Run a copy. Evennia makes none of this kind, and all players share the one."""
        Command.func(copy(self))


class CmdUnknown(Fallback):
    key = CMD_NOMATCH

    def run(self) -> Editing | None:
        # Only the first word is repeated: the rest may be a password.
        word, angel = self.args.split()[0][:LONGEST_ECHO], self.session.puppet
        if angel and angel.db.digs and (way := COMPASS.get(fold(self.args))):
            angel.check_free()
            return drafts.edit(angel, lambda workspace: rooms.dig(workspace, way, ""))
        if angel and not angel.ghost and doors.work(angel, fold(word), self.args[len(word) :]):
            return None
        if self.session.account:
            self._refuse_out_of_place(fold(word))
        if angel:
            if not angel.combat and start_fight.opens_with(angel, self.args):
                return None
            self._refuse_what_is_known(angel, fold(word))
        elif self.session.account and word.isdigit() and not self.session.account.player.draft:
            cmdhandler(self.session, f"quickstart {self.args}", session=self.session)
            return None
        elif self.session.account and fold(word) in (command.key for command in IN_PLAY):
            raise Refusal(f"`{fold(word)}` is for an Angel in play. `look` shows how to get there.")
        tail = obstacles.try_hint(angel) if angel and self.args.split()[1:] else ""
        if guess := self._guess(word):
            raise Refusal(f"'{word}' is not a command. Did you mean `{guess}`?{tail}")
        if angel:
            raise Refusal(f"'{word}' is not a command. `help` lists them all.{tail}")
        if self.session.account and self.session.account.player.draft:
            raise Refusal(f"'{word}' is not one of the steps. `look` lists them.")
        if self.session.account:
            raise Refusal("First choose an Angel. `quickstart` lists them, and `new` makes one.")
        raise Refusal("First log in: `create <name> <password>`, or `connect <name> <password>`.")

    def _guess(self, word: str) -> str | None:
        angel, commands = self.session.puppet, by_name(self.cmdset, self.caller, self.session)
        names = [name for name in commands if "-" not in name]
        names += angel.location.ways_for(angel) if angel else ()
        guesses = nearest(word, names, likeness=LIKENESS)
        guesses += [name for name in names if len(word) > 1 and name.startswith(fold(word))]
        return guesses[0] if guesses else None

    def _refuse_out_of_place(self, word: str) -> None:
        """Refuse a staff command, a building one outside a draft, or an Angel's inside one."""
        angel, builds = self.session.puppet, self.account.builds
        if word in _names(AREAS):
            raise Refusal("That is for builders. An admin can make you one.")
        if word in _names(ADMIN):
            raise Refusal(
                "That is for admins. `help rulebook` has the figures, and `report` reaches the "
                "staff."
            )
        if builds and word in _names(EDITING):
            raise Refusal(f"`{word}` works inside a draft. `area edit` or `build` takes you there.")
        if not (angel and angel.ghost):
            return
        if reply := guide.for_habit(word, building=True):
            raise Refusal(reply)
        if word in COMPASS:
            raise Refusal(f"There is no exit {COMPASS[word]}. `dig {COMPASS[word]}` makes one.")
        verbs = (name for one in live_rules().help.verbs() for name in (one.word, *one.aliases))
        if word in _names(IN_PLAY) or word in (name.split()[0] for name in verbs):
            raise Refusal(
                f"`{word}` is for an Angel. `playtest` makes you one in here, and `area leave` "
                "takes you back to your own."
            )

    def _refuse_what_is_known(self, angel: Character, word: str) -> None:
        if word in COMPASS:
            angel.check_free()
            raise Refusal(
                f"You cannot go {COMPASS[word]} from here. {angel.location.exits_line(angel)}"
            )
        if reply := guide.for_habit(word):
            raise Refusal(reply)
        if word == CmdAuto.key:
            refuse_outside_a_fight(angel, word)
        every = (*live_rules().help.verbs(), *angel.rules.help.verbs())
        verbs = {
            name: one for one in every if not one.uses_prop for name in (one.word, *one.aliases)
        }
        for name, verb in match_phrase(self.args, verbs)[0].items():
            if angel.combat:
                # The rules have the better answer, and being no command it cannot be accepted.
                angel.combat.rules.parse(angel.combat.fight, angel.combat.name_of(angel), self.args)
            if not verb.learnt:
                refuse_outside_a_fight(angel, name)
            unlearnt = titled(verb.word)
            raise Refusal(f"You have not learnt {unlearnt}. `moves` lists what you can do.")


class CmdAmbiguous(Fallback):
    key = CMD_MULTIMATCH

    def run(self) -> None:
        names = [match[0] for match in self.matches]
        if len(set(names)) < len(names):
            # Several objects have the same command, and Evennia's parser takes a number after it.
            names = [f"{name}-{number}" for number, name in enumerate(names, 1)]
        raise Refusal(f"Which do you mean: {choices(names)}?")


def _names(commands: Iterable[type[Command]]) -> set[str]:
    return {name for one in commands for name in (one.key, *one.aliases)}


def refuse_outside_a_fight(angel: Character, word: str) -> NoReturn:
    """Refuse an order from someone who is not fighting, and say how to start."""
    angel.check_on_feet()
    how = "`spar`" if angel.location.place.ruleset else "`attack` or `spar`"
    hurt = (one for one in angel.location.players if one.out_cold or one.body.vitals.bleeding)
    friend = word == "rescue" and next((one for one in hurt if one is not angel), None)
    instead = f"`aid {friend.key}` sees to their wounds" if friend else f"{how} starts one"
    raise Refusal(f"`{word}` is for fights, and you are not in one. {instead}.")
