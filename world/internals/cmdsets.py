"""Two caches of commands: instances that players share, and an index of a merged set by name."""

from collections.abc import Callable
from functools import lru_cache

from evennia.commands.cmdset import CmdSet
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


def per_merged_set[T](work_out: Callable[[CmdSet], T]) -> Callable[[CmdSet], T]:
    """Cache a function of a merged set. Evennia passes the same one again, and never changes it."""
    return lru_cache(maxsize=2 * MOST_KEPT)(work_out)
