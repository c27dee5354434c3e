"""Getting about the city."""

from commands.command import Command

TRAVEL: tuple[type[Command], ...] = ()
