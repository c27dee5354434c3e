"""The social commands, grouped by the command set that has them."""

from commands import crews
from commands.base import Command
from commands.social import channels, socials

# For an Angel in play.
COMPANY: tuple[type[Command], ...] = (
    *(crews.CmdCrew, crews.CmdFollow, crews.CmdHeadquarters, crews.CmdLadder),
    socials.CmdSocials,
)
# For an account, with an Angel or without.
CORRESPONDENCE: tuple[type[Command], ...] = (
    *(
        channels.CmdNewbie,
        channels.CmdChat,
        channels.CmdChannel,
        channels.CmdReply,
        channels.CmdMail,
    ),
    *(channels.CmdIgnore, channels.CmdUnignore, channels.CmdAlias, channels.CmdUnalias),
)
