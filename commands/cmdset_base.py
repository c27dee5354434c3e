"""The base of every command set here."""

from collections.abc import Iterable

from commands.base import Command
from world.internals.cmdsets import SharedCmdSet


class CommandSet(SharedCmdSet):
    """A set that names its commands in `listing`. All who have the same ones share them."""

    def listing(self) -> Iterable[type[Command]]:
        return ()

    def at_cmdset_creation(self) -> None:
        self.share(tuple(self.listing()))
