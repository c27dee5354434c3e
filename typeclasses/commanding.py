"""Which command sets Evennia merges for a session, an account or a character."""

from typing import Any

from evennia.commands.cmdset import CmdSet
from evennia.commands.cmdsethandler import CmdSetHandler


class _NoObjects(CmdSet):
    """Tells Evennia not to ask the room for commands. Being empty, it is not merged."""

    no_objs = True

    def __bool__(self) -> bool:
        return False


_NO_OBJECTS = _NoObjects()


class Commanding:
    """A mixin that spares Evennia's search of the room unless something there has commands.

    That search checks a lock on everyone present, for every line that anyone types.
    """

    cmdset: CmdSetHandler

    @property
    def is_near_commands(self) -> bool:
        """Whether an object at hand may have commands to offer."""
        return False

    def get_cmdsets(
        self, caller: object, current: CmdSet, **kwargs: Any
    ) -> tuple[CmdSet, list[CmdSet]]:
        """Return a set that gives the options for the search, and the sets to merge."""
        options = self.cmdset.current if self.is_near_commands else _NO_OBJECTS
        return options, list(self.cmdset.cmdset_stack)
