"""Between a player and the staff: the news, and reports."""

import re

from commands.base import Command
from game.text.views import Line, Tone, View
from world.accounts import news
from world.staff import tickets


class CommunityCommand(Command):
    """The base of the commands for news and reports."""

    help_category = "Account"
    short_forms = False


class CmdNews(CommunityCommand):
    """Catch up on the gang war, the staff's announcements, and changes to the rules.

    Usage:
      news [<page>]
    """

    key = "news"

    def run(self) -> View:
        if not re.fullmatch("([1-9][0-9]{0,2})?", self.args):
            raise self.usage("A page is a number.")
        return news.page(self.account, int(self.args or 1))


class CmdReport(CommunityCommand):
    """Tell the staff about another player, or about anything else that worries you.

    Usage:
      report <who, and what happened>

    Only admins can read it. It goes with where you are, who is there, and the number of your last
    fight. You will get an answer. For a fault in the game, use `bug`.
    """

    key = "report"

    def run(self) -> View:
        if not self.args:
            raise self.usage("Say what happened.")
        return [
            Line(tickets.submit(self.account, self.session.puppet, self.key, self.args), Tone.GOOD)
        ]


class CmdBug(CmdReport):
    """Tell the staff of a fault in the game.

    Usage:
      bug <what you did, and what went wrong>

    It goes with where you are, and the number of your last fight. You will get an answer.
    """

    key = "bug"
    aliases = ["typo"]


COMMUNITY = (CmdNews, CmdReport, CmdBug)
