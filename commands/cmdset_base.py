"""The base of every command set here."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from evennia.commands.cmdset import CmdSet
from evennia.utils.utils import LimitedSizeOrderedDict

from commands.base import Command

MOST_KEPT = 512

_merged = LimitedSizeOrderedDict(size_limit=MOST_KEPT)


class CommandSet(CmdSet):
    """All who have the same commands share them, and share Evennia's merging of them.

    Otherwise each player's would take a quarter of a megabyte. Evennia runs a copy of a command.
    """

    def listing(self) -> Iterable[type[Command]]:
        return ()

    def at_cmdset_creation(self) -> None:
        listing: Any = tuple(self.listing())
        self._shared = _made(listing)
        self.commands = list(self._shared.commands)
        self.system_commands = list(self._shared.system_commands)

    @property
    def fingerprint(self) -> object:
        return self.key, self._shared

    def __add__(self, other: CmdSet | None) -> CmdSet:
        """Evennia merges a character's sets again whenever a fight adds its own or takes it off."""
        if not other:
            return self
        if (key := (self.fingerprint, other.fingerprint)) not in _merged:
            _merged[key] = super().__add__(other)
        return _merged[key]


@lru_cache(maxsize=MOST_KEPT)
def _made(listing: tuple[type[Command], ...]) -> CmdSet:
    commands = CmdSet()
    commands.add(listing)
    return commands
