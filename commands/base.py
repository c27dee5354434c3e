"""The base of every command here."""

from __future__ import annotations

import inspect
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, Self

from evennia.commands.command import Command as EvenniaCommand
from evennia.utils import logger
from twisted.internet.defer import maybeDeferred
from twisted.python.failure import Failure

from game.text.english import listed
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.runtime import clock

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account
    from typeclasses.characters import Character

FAULT = "Something went wrong on our side, and it has been logged. Please try again."
STAFF_LOCKS = ("cmd:pperm(Builder)", "cmd:pperm(Admin)")

# What a command gives back: a view or nothing, at once or in time.
type Result = View | Coroutine[object, object, View | None] | None


class Command(EvenniaCommand):
    """A command whose `run` returns a view or raises a Refusal. Its docstring is its help page.

    If `run` is a coroutine, the player's next line waits for it, and nobody else's does.
    """

    # Evennia sets these before it runs a command. Before a login there is no account. A command
    # that needs no Angel uses `session`, since its caller may be the account or the session.
    caller: Character
    account: Account
    session: ServerSession
    key: str
    cmdstring: str
    raw_string: str

    # A command that cannot be taken back answers only to its whole name.
    short_forms = True
    # For whoever types something after a command that takes nothing: what they may have meant.
    instead = ""
    # It is talk, or work on a case, so no call is to come unasked on the heels of it.
    absorbing = False

    def __copy__(self) -> Self:
        """Evennia runs a copy of a command. The usual way to make one is by way of pickling."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        return copy

    def access(self, srcobj: object, access_type: str = "cmd", *args: Any, **kwargs: Any) -> bool:
        """Check a lock. Every line asks it of many commands, so the plain cases come first."""
        if access_type == "cmd":
            if self.locks.startswith("cmd:all()"):
                return True
            if self.locks.removesuffix(";") in STAFF_LOCKS and _is_only_a_player(srcobj):
                return False
        return bool(super().access(srcobj, access_type, *args, **kwargs))

    def parse(self) -> None:
        self.args: str = self.args.strip()

    def run(self) -> Result:
        """Do the command, and return what to show."""
        raise NotImplementedError

    def func(self) -> None:
        if puppet := self.session.puppet:
            puppet.typed_at = clock.now()
            if self.absorbing:
                puppet.absorbed_at = clock.now()
        self.session.wait_for(maybeDeferred(self._begin).addCallbacks(self._show, self._explain))

    def _begin(self) -> Result:
        """Call `run`, but refuse arguments to a command whose help page gives no `Usage:`."""
        has_page = self.auto_help and not self.key.startswith("__")
        if self.args and has_page and "Usage:" not in str(self.__doc__):
            text = f"`{self.cmdstring}` takes nothing after it. Type just `{self.cmdstring}`."
            raise Refusal(f"{text} {self.instead}".strip())
        return self.run()

    @property
    def shown(self) -> str:
        """The stamp of the form that it came from, if it has one."""
        return str(self.session.press.stamp) if self.session.press else ""

    def is_outdated(self, stamp: str) -> bool:
        """Whether it came from a form that showed something other than `stamp`."""
        return self.shown not in ("", stamp)

    def usage(self, problem: str) -> Refusal:
        """Return a refusal that quotes the forms under `Usage:` in the docstring."""
        forms = inspect.cleandoc(self.__doc__ or "").split("Usage:\n")[1].split("\n\n")[0]
        ways = " or ".join(f"`{form.strip()}`" for form in forms.splitlines())
        return Refusal(f"{problem} Type {ways}.")

    def _show(self, view: View | None) -> None:
        self.session.reply(view or [])

    def _explain(self, failure: Failure) -> None:
        if isinstance(failure.value, Refusal):
            self.session.reply([Line(str(failure.value), Tone.REFUSAL)])
        else:
            logger.log_err(f"The command '{self.key}' failed.\n{failure.getTraceback()}")
            self.session.reply([Line(FAULT, Tone.REFUSAL)])


class VerbCommand(Command):
    """A command whose next word is a verb: `area check` calls `do_check`, with the `rest`."""

    # The verbs that take nothing after them.
    bare: tuple[str, ...] = ()
    # A verb must be typed in full, where part of one might be a key, a name or speech.
    whole_verbs = False

    def run(self) -> Result:
        typed, _, rest = self.args.partition(" ")
        self.rest = rest.strip()
        if not (verb := self.verb_for(typed)):
            return self.otherwise()
        if self.rest and verb in self.bare:
            raise Refusal(f"`{self.key} {verb}` takes nothing after it. See `help {self.key}`.")
        result: Result = getattr(self, f"do_{verb}")()
        return result

    @property
    def verbs(self) -> list[str]:
        return [name.removeprefix("do_") for name in vars(type(self)) if name.startswith("do_")]

    def verb_for(self, typed: str) -> str | None:
        if self.whole_verbs:
            return fold(typed) if fold(typed) in self.verbs else None
        found = match_names(typed, self.verbs) if typed else []
        return found[0] if len(found) == 1 else None

    def otherwise(self) -> Result:
        """Handle a line with no verb, or with a word that is not one."""
        raise self.no_such_verb(f"See `help {self.key}`.")

    def no_such_verb(self, instead: str) -> Refusal:
        meant = match_names(self.args.partition(" ")[0], self.verbs) or self.verbs
        return Refusal(f"After `{self.key}` comes {listed(meant, 'or')}. {instead}")

    def wanted(self, what: str) -> str:
        """Return the rest of the line, or refuse by naming `what` is missing."""
        if not self.rest:
            raise Refusal(f"That needs {what} after it. `help {self.key}` has the forms.")
        return self.rest


def done(text: str) -> View:
    """Return a line that reports a success, or nothing if there is no text."""
    return [Line(text, Tone.GOOD)] if text else []


def _is_only_a_player(caller: object) -> bool:
    """Whether it is played by an account with no permission but the one that everyone has."""
    account = getattr(caller, "account", None)
    return bool(account and not account.is_superuser and account.permissions.all() == ["player"])
