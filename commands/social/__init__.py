"""Being with other players: channels, mail, crews and the like."""

from commands.command import Command
from commands.company import crews, socials, talk

# For an Angel in play.
COMPANY: tuple[type[Command], ...] = (
    *(crews.CmdCrew, crews.CmdFollow, crews.CmdHeadquarters, crews.CmdLadder),
    socials.CmdSocials,
)
# For an account, with an Angel or without.
CORRESPONDENCE: tuple[type[Command], ...] = (
    *(talk.CmdNewbie, talk.CmdChat, talk.CmdChannel, talk.CmdReply, talk.CmdMail),
    *(talk.CmdIgnore, talk.CmdUnignore, talk.CmdAlias, talk.CmdUnalias),
)
