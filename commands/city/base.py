"""The base of the commands for work in the city."""

from commands.base import Command
from game.text.matching import NO, YES, fold


class PatrolCommand(Command):
    """The base of the commands for incidents, arrests and cases."""

    help_category = "Patrol"
    short_forms = False

    @property
    def wants_it_off(self) -> bool:
        if (typed := fold(self.args)) not in ("", *YES, *NO):
            raise self.usage("It is either on or off.")
        return typed in NO
