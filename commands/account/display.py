"""Choosing how the game reads."""

import re

from commands.account.creation import take_step
from commands.base import Command
from game.creation import CreationStep
from game.text.english import choices
from game.text.matching import NO, YES, fold, match_names
from game.text.reading_styles import Style
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import display_settings
from world.records.rulebooks import live_rules

STYLES = {
    Style.CINEMATIC: "Every blow in full prose.",
    Style.BRIEF: "A short line for each blow, and rooms without their descriptions until you look.",
    Style.NUMBERS: "As brief, with Initiative and each roll against what it needed.",
    Style.SCREENREADER: "Short sentences and lists, with no tables, maps or colour.",
}
NARROWEST, WIDEST = 30, 200
AUTO = "auto"


class CmdStyle(Command):
    """Choose how the game reads. It works before you log in, too.

    Usage:
      style [cinematic, brief, numbers or screenreader]

    By itself it says what each is. Your account keeps your choice. In any of them, a big brawl is
    told in full only where it concerns you, and `why` and `replay` have the rest.

    While you are making an Angel, `style hard` also picks how they fight. See `help styles`.
    """

    key = "style"
    help_category = "Account"

    def run(self) -> View:
        typed = fold(self.args)
        found = match_names(re.sub("[ -]", "", typed), list(Style)) if typed else []
        martial = match_names(typed, live_rules().book.styles) if typed else []
        is_making = self.session.account and not self.session.puppet
        if len(found) == 1 and not (is_making and martial):
            display_settings.change(self.session, display_settings.STYLE, str(found[0]))
            return [Line(f"Your style is {found[0]}. {STYLES[Style(found[0])]}", Tone.GOOD)]
        if is_making and (typed or self.account.player.draft):
            return take_step(self.account, CreationStep.STYLE, self.args)
        ways = choices(f"style {one}" for one in Style)
        if martial:
            raise Refusal(f"That is for making an Angel, which `new` begins. Here there is {ways}.")
        if typed:
            raise Refusal(f"There is {ways}.")
        rows = [(f"`style {one}`", about) for one, about in STYLES.items()]
        now = Line(f"Yours is {self.session.style}.", Tone.HINT)
        fighting = take_step(self.account, CreationStep.STYLE, "") if is_making else []
        return [*fighting, Line("Ways of reading", Tone.TITLE), Table((), rows), now]


class CmdTerminal(Command):
    """See what the game makes of your client, or put it right.

    Usage:
      terminal
      terminal colour <on, off or auto>
      terminal unicode <on, off or auto>
      terminal width <columns or auto>

    With `auto`, the game goes by what your client says. With unicode off, accents and other signs
    are spelt in plain ASCII. Your account keeps these. The web page has no need of them.
    """

    key = "terminal"
    aliases = ["client"]
    short_forms = False
    help_category = "Account"

    def run(self) -> View:
        if self.session.protocol_key == "websocket":
            raise Refusal("That is for telnet clients. `style` changes how the page reads.")
        if self.args:
            name, _, typed = (
                fold(self.args).replace("color", display_settings.COLOUR).partition(" ")
            )
            display_settings.change(self.session, name, self._value(name, typed))
        terminal, wishes = self.session.terminal, self.session.wishes
        facts = {
            display_settings.WIDTH: f"{terminal.width} columns",
            display_settings.COLOUR: "on" if terminal.colour else "off",
            display_settings.UNICODE: "on" if terminal.unicode else "off",
        }
        rows = [
            (key.title(), text + " (auto)" * (key not in wishes)) for key, text in facts.items()
        ]
        return [Table((), [("Client", self.session.client), *rows])]

    def _value(self, name: str, typed: str) -> int | bool | None:
        if name not in (display_settings.COLOUR, display_settings.UNICODE, display_settings.WIDTH):
            raise self.usage("It has colour, unicode and width.")
        if typed == AUTO:
            return None
        if name != display_settings.WIDTH:
            if typed not in (*YES, *NO):
                raise Refusal(f"After `terminal {name}` comes on, off or auto.")
            return typed in YES
        if not (re.fullmatch("[0-9]{1,3}", typed) and NARROWEST <= int(typed) <= WIDEST):
            raise Refusal(f"Give a width from {NARROWEST} to {WIDEST}, or `terminal width auto`.")
        return int(typed)


READING = (CmdStyle, CmdTerminal)
