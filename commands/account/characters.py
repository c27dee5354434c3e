"""Getting an Angel, and changing from one to another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from commands.base import Command
from game.rulebook.builtin_keys import MARTIAL_MOVEMENT
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from typeclasses.accounts import angels_on_offer
from world.characters import creation, weapon_sources
from world.characters.pregens import Pregen, ready_made

if TYPE_CHECKING:
    from typeclasses.characters import Character

MOVEMENT = Line(
    "`luck movement` lets your Martial Movement spend Luck on not being hit.", Tone.HINT
)


class AngelCommand(Command):
    """The base of the commands that make, choose and retire Angels."""

    help_category = "Account"
    short_forms = False

    def numbered(self, number: str) -> Pregen:
        angels = {str(place): angel for place, angel in enumerate(ready_made(), 1)}
        titles = {angel.title: angel for angel in ready_made()}
        named = [titles[title] for title in match_names(number, titles) if number.isalpha()]
        if number not in angels and len(named) != 1:
            raise self.usage(f"Choose by number, from 1 to {len(angels)}.")
        return angels.get(number) or named[0]

    def welcome(self, angel: Character, rebuilt: bool) -> View:
        news = "a new person" if rebuilt else "the newest Street Angel"
        self.session.show([Line(f"You are {angel.key}, {news}.", Tone.GOOD), BLANK])
        self.account.play(self.session, angel)
        hint = "Type `spar` for your first lesson. It is harmless. If ever lost, type `hint`."
        if rebuilt:
            hint = "`sheet` shows what you have become. Your experience is yours to `train` again."
        policies = angel.body.preferences.policies
        moves = angel.body.sheet.trained(MARTIAL_MOVEMENT) and "movement" not in policies.luck
        return [
            BLANK,
            *weapon_sources.reminders(angel),
            *[MOVEMENT] * bool(moves),
            Line(hint, Tone.HINT),
        ]


class CmdQuickstart(AngelCommand):
    """Choose a ready-made Angel as your character.

    Usage:
      quickstart
      quickstart <number> [<name>]

    By itself it lists them. Your Angel takes the name of your account unless you give another.
    `help styles` says more of how each fights. If it turns out not to suit you, `rebuild`.
    """

    key = "quickstart"

    def run(self) -> View:
        if not self.args:
            return angels_on_offer()
        number, _, name = self.args.partition(" ")
        had = self.account.angels
        angel = creation.quickstart(self.account, self.session, self.numbered(number), name.strip())
        return self.welcome(angel, rebuilt=angel in had)


class CmdNew(AngelCommand):
    """Make an Angel of your own, or go on with one that you began.

    Usage:
      new [<number>]

    With a number, you begin from that one of the `quickstart` Angels. Any Angel whom you are
    playing goes off to rest. See `help creation`.
    """

    key = "new"
    aliases = ["chargen", "charcreate"]

    def run(self) -> View:
        creation.begin(self.account, self.session, self.numbered(self.args) if self.args else None)
        view: View = self.account.lobby()
        return view


class CmdRebuild(AngelCommand):
    """Make your ready-made Angel over again, once.

    You go back to the steps of `help creation`, and can change anything, or take another
    `quickstart` number. You keep your things, money, Luck, lessons and fights, and get back all
    the experience that you have earned. Nothing changes until you are `done`.
    """

    key = "rebuild"

    def run(self) -> View:
        if not self.session.puppet:
            raise Refusal("First `play` the Angel whom you want to rebuild.")
        creation.begin_rebuild(self.account, self.session, self.session.puppet)
        view: View = self.account.lobby()
        return view


class CmdAngels(AngelCommand):
    """List your Angels. An account may have {creation.characters}."""

    key = "angels"
    aliases = ["characters"]

    def run(self) -> View:
        view: View = self.account.roster() if self.account.angels else angels_on_offer()
        return view


class CmdPlay(AngelCommand):
    """Change to another of your Angels.

    Usage:
      play [<name>]

    The one whom you leave rests meanwhile. You cannot change in the middle of a fight.
    """

    key = "play"
    aliases = ["ic"]

    def run(self) -> None:
        angel = self.account.angel_called(self.args)
        if angel is self.session.puppet:
            raise Refusal(f"You are playing {angel.key} already. `angels` lists the others.")
        self.account.step_out(self.session)
        self.session.show([Line(f"You are {angel.key}.", Tone.GOOD), BLANK])
        self.account.play(self.session, angel)


class CmdRetire(AngelCommand):
    """Give up one of your Angels for ever.

    Usage:
      retire <name> for good

    Their things are left in the dojo. Their money, experience and fights go with them. You may
    retire one in {creation.retire-hours} hours.
    """

    key = "retire"

    def run(self) -> View:
        typed = fold(self.args)
        angel = self.account.angel_called(typed.removesuffix("for good").strip())
        if typed != f"{fold(angel.key)} for good":
            raise Refusal(
                f"That cannot be undone. If you mean it, type `retire {angel.key} for good`."
            )
        gone = Line(f"{angel.key} bows to the dojo one last time, and is gone.")
        self.account.retire(self.session, angel)
        return [gone] if self.session.puppet else [gone, BLANK, *self.account.lobby()]


ANGELS = (CmdQuickstart, CmdNew, CmdRebuild, CmdAngels, CmdPlay, CmdRetire)
