"""A bot closes a case, with the dice as they fall."""

from itertools import count

import pytest

from tests.slow.bots.bot import AtTheTable, Regular


@pytest.mark.usefixtures("city")
def test_a_bot_that_follows_the_hints_closes_a_case(game, ada, monkeypatch):
    monkeypatch.setattr("world.records.fights.new_seed", count().__next__)
    game.patrol()
    bot = Regular(AtTheTable(game, ada))
    bot.play_until("Case closed", most=800)
    assert ada.angel.body.state.career.closed == {"rookery": 1}
    assert "went wrong on our side" not in bot.seen
