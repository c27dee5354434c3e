"""What these commands have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from commands.base import Command
from game.text.refusal import Refusal

if TYPE_CHECKING:
    from typeclasses.characters import Character


class CompanyCommand(Command):
    """The base of the commands for crews and for playing together."""

    help_category = "Together"
    short_forms = False

    @property
    def angel(self) -> Character:
        """The caller. A builder's avatar in a playtest is refused."""
        if self.caller not in self.account.angels:
            raise Refusal("That is for your own Angel. `area leave` takes you back to them.")
        return self.caller
