"""Getting in and out, and getting a character."""

import re

from commands.command import Command
from game.refusal import Refusal
from game.views import Line, Table, Tone, View
from typeclasses import door
from typeclasses.characters import playing
from typeclasses.staff import moderation
from world import guide

_WORD = r'(?:"([^"]+)"|(\S+))'
_TWO_WORDS = re.compile(rf"{_WORD}\s+{_WORD}")


class DoorCommand(Command):
    help_category = "Account"

    def name_and_password(self) -> tuple[str, str]:
        if self.session.account:
            raise Refusal(
                f"You are logged in already, as {self.session.account.key}. `quit` logs out."
            )
        found = _TWO_WORDS.fullmatch(self.args)
        if not found:
            raise self.usage("That takes a name and a password, one word each.")
        return found[1] or found[2], found[3] or found[4]


class CmdCreate(DoorCommand):
    """Make an account, and log in to it.

    Usage:
      create <name> <password>

    The name is one word. The password needs eight characters or more; if it has spaces, put it in
    double quotes. Telnet is not encrypted, so use one that you use nowhere else.
    """

    key = "create"

    async def run(self) -> None:
        await door.register(self.session, *self.name_and_password())


class CmdConnect(DoorCommand):
    """Log in to your account.

    Usage:
      connect <name> <password>

    The name may be your account's, or that of the Angel whom you want to play.
    """

    key = "connect"
    aliases = ["login"]

    async def run(self) -> None:
        await door.log_in(self.session, *self.name_and_password())


class CmdPassword(Command):
    """Change your password.

    Usage:
      password <old> <new>

    It needs eight characters or more; if it has spaces, put it in double quotes. If you forget it,
    an admin can give you a new one, with `password reset <account>`.
    """

    key = "password"
    short_forms = False
    help_category = "Account"

    async def run(self) -> View:
        if not (found := _TWO_WORDS.fullmatch(self.args)):
            raise self.usage("That takes your old password and a new one.")
        old, new = found[1] or found[2], found[3] or found[4]
        if old == "reset" and self.account.administers:
            return [Line(await moderation.reset_password(self.account, new), Tone.SPEECH)]
        await door.change_password(self.session, old, new)
        return [Line("Your password is changed.", Tone.GOOD)]


class CmdWelcome(Command):
    """Show the opening screen again."""

    key = "look"
    aliases = ["l"]
    help_category = "Account"

    def run(self) -> View:
        view: View = self.session.account.lobby() if self.session.account else guide.WELCOME
        return view


class CmdWho(Command):
    """List the Angels who are playing."""

    key = "who"
    help_category = "Account"

    def run(self) -> View:
        angels = sorted(playing(), key=lambda angel: angel.key.lower())
        rows = [
            (one.key, "" if one.ghost else one.body.sheet.style or "", one.whereabouts)
            for one in angels
        ]
        return [Table(("Angel", "Style", "Where"), rows)] if rows else [Line("No Angel is out.")]


class CmdQuit(Command):
    """Leave the game.

    Your Angel rests while you are away. It is no way out of a fight: they finish that without you.
    """

    key = "quit"
    aliases = ["logout"]
    short_forms = False
    help_category = "Account"

    def run(self) -> None:
        if self.session.puppet and self.session.puppet.combat:
            self.session.show([Line("Your Angel fights on without you.")])
        self.session.sessionhandler.disconnect(self.session, "Goodbye. The streets will keep.")
