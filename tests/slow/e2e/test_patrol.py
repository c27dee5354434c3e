"""A newcomer's first arrest, by a bot that reads only what comes over telnet."""

import re

import pytest

from tests.slow.bots.bot import Bot
from tests.support.live import PASSWORD, Client

pytestmark = pytest.mark.smoke


class OverTelnet(Client):
    def ask(self, line):
        """Whatever comes unasked ends in a prompt too, so the reply is read up to a marker."""
        self.send(line, "time")
        return self.until(r"It gets (dark|light) in.*?time\.|for an Angel in play|First choose")

    def wait(self, seconds):
        return self.until(" > ")


def test_a_bot_goes_from_create_to_a_first_arrest_in_under_forty_commands(server):
    bot = Bot(OverTelnet(server.port))
    offer = bot.type(f"create Botany {PASSWORD}")
    bot.type(re.search("`(quickstart) <number>`", offer)[1] + " 1")
    assert "`hint`" in bot.seen
    bot.play_until("for a clean arrest|It is an arrest", most=39)
    assert len(bot.commands) < 40 and "A new case" in bot.seen
