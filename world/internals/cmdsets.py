"""Commands that players share, sets that are merged only if need be, and an index of one."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from evennia.commands.cmdset import CmdSet
from evennia.commands.cmdsethandler import CmdSetHandler
from evennia.commands.command import Command

MOST_KEPT = 512


class SharedCmdSet(CmdSet):
    """A set whose command instances are shared by all who have the same commands.

    That is safe because Evennia runs a copy of a command. They also share Evennia's merging.
    """

    def share(self, classes: tuple[Callable[[], Command], ...]) -> None:
        """Fill this set with the shared instances of these commands."""
        self._shared = _instances(classes)
        self.commands = list(self._shared.commands)
        self.system_commands = list(self._shared.system_commands)

    @property
    def fingerprint(self) -> object:
        """The key to Evennia's cache of merged sets. Its own would differ for each player."""
        return type(self), self._shared


@lru_cache(maxsize=MOST_KEPT)
def _instances(classes: tuple[Callable[[], Command], ...]) -> CmdSet:
    commands = CmdSet()
    commands.add(classes)
    return commands


class LazyCmdSetHandler(CmdSetHandler):
    """Merges its stack when the result is read, and not each time that a set comes or goes.

    To run a command Evennia merges the stack for itself, so the result is seldom read.
    """

    def update(self, init_mode: bool = False) -> None:
        if init_mode:
            super().update(init_mode)
        else:
            self.__dict__.pop("current", None)
            self.__dict__.pop("mergetype_stack", None)

    @cached_property
    def current(self) -> CmdSet:
        super().update()
        return self.current

    @cached_property
    def mergetype_stack(self) -> list[str]:
        super().update()
        return self.mergetype_stack


def per_merged_set[T](work_out: Callable[[CmdSet], T]) -> Callable[[CmdSet], T]:
    """Cache a function of a merged set. Evennia passes the same one again, and never changes it."""
    return lru_cache(maxsize=2 * MOST_KEPT)(work_out)
