"""Being with other players: channels, mail, crews and the like."""

from commands.command import Command

COMPANY: tuple[type[Command], ...] = ()
