"""Haggling, in shops and with teachers."""

from game.rulebook import shipped
from server.gmcp import action_bar
from world.characters import residents

RULES = shipped().money
PASS, FAIL = {"test": 2}, {"test": 20}


def cost(player, line):
    had = player.angel.body.state.cash
    player.type(line)
    return had - player.angel.body.state.cash


def test_a_pass_lowers_one_shops_prices_for_one_angel_for_a_while(game, ada, bob):
    for one in (ada, bob):
        one.go("market")
    usual = residents.price(ada.angel, "rope")
    assert "Haggle" in str(action_bar.actions(ada.angel))
    game.dice(PASS)
    assert "name nothing" in ada.says("haggle rope")
    assert "25% lower" in ada.says("haggle")
    assert "Haggle" not in str(action_bar.actions(ada.angel))
    assert (cost(ada, "buy rope"), cost(bob, "buy rope")) == (round(usual * 0.75), usual)
    ada.go("clinic")
    assert residents.price(ada.angel, "rope") == usual
    ada.angel.location = bob.angel.location
    game.clock.advance(RULES.haggle_lasts)
    assert residents.price(ada.angel, "rope") == usual


def test_a_failure_raises_a_teachers_fees_and_is_not_tried_again(game, ada):
    game.dice(FAIL)
    assert "10% higher" in ada.says("haggle")
    game.dice(PASS)
    game.reload()
    assert "had your say" in ada.says("haggle")
    assert "dodge ($28)" in ada.says("teach")
    assert cost(ada, "teach me dodge") == 28
    ada.go("bridge")
    assert "Nothing is sold or taught here" in ada.says("haggle")
