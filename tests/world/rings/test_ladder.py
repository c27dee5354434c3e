import pytest

from tests.support.harness import HARMLESS
from tests.support.states import with_columns
from world.rings import ladder


@pytest.fixture
def bout(game, ada, bob):
    game.dice(HARMLESS)
    ada.type("spar bob")
    bob.type("accept", "attack")
    ada.type("attack", "attack")


def test_a_bout_moves_both_ratings_and_pays_nothing(game, ada, bob, bout):
    game.reload()
    before = ada.angel.body.state
    assert "rated 984 (-16)" in bob.says("yield")
    assert "1 Ada 1016 1 0 0 2 Bob 984 0 0 1" in ada.says("ladder")
    assert with_columns(ada.angel.body.state, waits={}) == before


def test_a_result_is_counted_once_though_the_server_stops_on_it(game, ada, bob, bout):
    with game.monkeypatch.context() as patch:
        patch.setattr(ladder, "catch_up", lambda: None)
        bob.type("yield")
    game.reload(crash=True)
    assert "Ada 1016 1 0 0" in ada.says("ladder", "ladder")


def test_a_bout_that_someone_joins_does_not_count(game, ada, bob, bout):
    cy = game.angel("Cy")
    cy.type("join ada", "attack")
    bob.type("yield")
    assert game.fight.over and "empty pegs" in ada.says("ladder")


def test_nor_does_one_that_is_broken_off(ada, bob, bout):
    bob.angel.combat.dismiss(bob.angel)
    assert "empty pegs" in ada.says("ladder")


def beats(winner, loser):
    winner.game.wait(1)
    winner.type(f"spar {loser.angel.key}")
    loser.type("accept", "attack")
    winner.type("attack", "attack")
    return loser.says("yield")


def test_newcomers_lift_nobody_far(game, ada):
    game.dice(HARMLESS)
    told = [beats(ada, game.angel(f"Spare{number}")) for number in range(5)]
    assert "1 Ada 1032 3 0 0" in ada.says("ladder")
    assert "only from Angels of 100 standing" in told[-1]


def test_one_player_gives_up_points_to_another_three_times_a_day(game, ada, bob):
    game.dice(HARMLESS)
    bob.angel.body.change(bob.angel.body.state.gaining(standing=100))
    assert ["now rated" in beats(ada, bob) for _ in range(4)] == [True] * 3 + [False]
    assert "now rated" in beats(bob, ada)
    game.clock.advance(24 * 60 * 60)
    assert "now rated" in beats(ada, bob)


def test_a_bout_that_is_yielded_unfought_does_not_count(game, ada, bob):
    game.dice(HARMLESS)
    ada.type("spar bob")
    bob.type("accept", "wait")
    ada.type("attack", "attack")
    assert "given up unfought" in bob.says("yield")
    assert "empty pegs" in ada.says("ladder")
