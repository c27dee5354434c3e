"""Getting in and out, and getting a character."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from commands.base import Command
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world import help as guide
from world.accounts import login, resume_tokens
from world.social import who
from world.staff import moderation

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

_WORD = r'(?:"([^"]+)"|(\S+))'
# A last word that has spaces may have quotation marks inside it too.
_LAST = rf'(?:{_WORD}|"(.+)")'
_ONE_WORD, _TWO_WORDS = re.compile(_WORD), re.compile(rf"{_WORD}\s+{_LAST}")


def _words(found: re.Match[str]) -> list[str]:
    return [word for word in found.groups() if word]


async def _hidden(session: ServerSession, question: str) -> str:
    if not (typed := await session.secret(question)):
        raise Refusal("No password was given, so nothing has been done.")
    return _words(found)[0] if (found := re.fullmatch(_LAST, typed)) else typed


async def _known(session: ServerSession) -> str:
    return await _hidden(session, "Password")


async def _chosen(session: ServerSession, question: str = "Choose a password") -> str:
    """Ask for a new password twice, since a slip that nobody saw would shut its owner out."""
    password = await _hidden(session, question)
    if password != await _hidden(session, "The same again"):
        raise Refusal(
            "Those two were not the same, so nothing has been done. Give the command once more."
        )
    return password


class LoginCommand(Command):
    """The base of the commands that take a name and a password."""

    help_category = "Account"

    async def name_and_password(self, ask: Callable[[ServerSession], Awaitable[str]]) -> list[str]:
        if self.session.account:
            raise Refusal(
                f"You are logged in already, as {self.session.account.key}. `quit` logs out."
            )
        if (found := _ONE_WORD.fullmatch(self.args)) and self.session.can_hide:
            self.session.reply([Line(f"Now the password for `{self.key}`, or nothing to give up.")])
            return [*_words(found), await ask(self.session)]
        if not (found := _TWO_WORDS.fullmatch(self.args)):
            raise self.usage("That takes a name and a password, one word each.")
        return _words(found)


class CmdCreate(LoginCommand):
    """Make an account, and log in to it.

    Usage:
      create <name> <password>
      create <name>

    The name is one word. The password needs eight characters or more; if it has spaces, put it in
    double quotes. Telnet is not encrypted, so use one that you use nowhere else. Leave it off, and
    you are asked for it unseen, twice.
    """

    key = "create"

    async def run(self) -> None:
        await login.register(self.session, *await self.name_and_password(_chosen))


class CmdConnect(LoginCommand):
    """Log in to your account.

    Usage:
      connect <name> <password>
      connect <name>

    The name may be your account's, or that of the Angel whom you want to play. Leave the password
    off, and you are asked for it unseen.
    """

    key = "connect"
    aliases = ["login"]

    async def run(self) -> None:
        await login.log_in(self.session, *await self.name_and_password(_known))


class CmdPassword(Command):
    """Change your password.

    Usage:
      password
      password <old> <new>

    By itself it asks for both unseen, and for the new one twice. That needs eight characters or
    more; if it has spaces, put it in double quotes. If you forget it, an admin can give you
    another, with `password reset <account>`.
    """

    key = "password"
    short_forms = False
    help_category = "Account"

    async def run(self) -> View:
        if not self.args and self.session.can_hide:
            old = await _hidden(self.session, "Old password")
            new = await _chosen(self.session, "New password")
        elif found := _TWO_WORDS.fullmatch(self.args):
            old, new = _words(found)
        else:
            raise self.usage("That takes your old password and a new one.")
        if self.args and old == "reset" and self.account.administers:
            return [Line(await moderation.reset_password(self.account, new), Tone.SPEECH)]
        await login.change_password(self.session, self.account, old, new)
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
    """List the Angels who are playing, and those who were here lately, with their arrests.

    Usage:
      who [<page>]
    """

    key = "who"
    help_category = "Account"

    def run(self) -> View:
        page = re.fullmatch("[1-9][0-9]{0,3}", self.args)
        if self.args and not page:
            raise self.usage("It lists everyone, a page at a time.")
        return who.who(int(page[0]) if page else 1)


class CmdQuit(Command):
    """Leave the game.

    Your Angel rests while you are away. It is no way out of a fight: they finish that without you.
    """

    key = "quit"
    aliases = ["logout"]
    short_forms = False
    help_category = "Account"

    def run(self) -> None:
        farewell = "Goodbye. The streets will keep."
        if self.session.puppet and self.session.puppet.combat:
            farewell = f"Your Angel fights on without you. {farewell}"
        if self.session.account:
            resume_tokens.revoke_all(self.session.account)
        self.session.sessionhandler.disconnect(self.session, farewell)
