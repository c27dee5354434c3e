"""Where commands come from: the caller's own sets, and nothing in the room."""

from typing import Any

from evennia.commands.cmdset import CmdSet


class _Options(CmdSet):
    """So Evennia does not ask everyone in the room for commands. Being empty, it is not merged."""

    no_objs = True

    def __bool__(self) -> bool:
        return False


_OPTIONS = _Options()


class Commanding:
    """A session, an account or a character, whose own commands are all that there are."""

    cmdset: Any

    def get_cmdsets(self, caller: Any, current: Any, **kwargs: Any) -> tuple[CmdSet, list[CmdSet]]:
        """Of the first of these, only the options matter."""
        return _OPTIONS, list(self.cmdset.cmdset_stack)
