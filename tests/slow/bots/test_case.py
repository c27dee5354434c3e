"""A bot closes a case, with the dice as they fall."""

import pytest

from tests.slow.bots.players import Follower
from tests.slow.bots.screen import HOUR, Screen


@pytest.mark.usefixtures("city")
def test_a_bot_that_follows_the_hints_closes_a_case(game):
    bot = Follower(Screen(game))
    game.patrol()
    while not bot.closed:
        assert bot.screen.now < HOUR, bot.screen.transcript(60)
        bot.step()
    assert bot.screen.player.angel.body.state.career.closed == {"rookery": 1}
