"""What these commands have in common."""

from typing import Any

from commands.base import Command
from game.text.refusal import Refusal


class CompanyCommand(Command):
    help_category = "Together"
    short_forms = False

    @property
    def angel(self) -> Any:
        """The caller, unless it is the avatar of a builder's playtest."""
        if self.caller not in self.account.angels:
            raise Refusal("That is for your own Angel. `area leave` takes you back to them.")
        return self.caller
