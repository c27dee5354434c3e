"""What criminals do about an Angel who stands, sits or potters about in front of them."""

import pytest

from game.character.gear import Thing
from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.patrolling import win
from tests.support.states import with_columns
from tests.world.city.test_cases import face_a_guard, up_to_the_raid
from world.records import items

BOOK = shipped()
PATIENCE, WARNING = BOOK.patrol.patience, BOOK.patrol.last_warning


@pytest.fixture
def seen(game, ada):
    """Ada is hurt, and in front of the mugger, with a stick at her feet."""
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=15))
    items.make(game.thing("underpass").id, Thing("stick"))
    game.dice(HARMLESS)
    ada.go("underpass")


def grow_up(player):
    player.angel.body.change(player.angel.body.state.gaining(standing=BOOK.patrol.newcomer))


@pytest.mark.parametrize("line", ["rest", "aid me", "get stick", "wield stick", "search"])
def test_whoever_looks_away_is_attacked_and_has_not_done_it(ada, seen, line):
    grow_up(ada)
    assert "That brings the mugger down on you." in ada.says(line)
    assert ada.angel.combat and not ada.angel.body.resting and not list(ada.angel.gear.hands)


def test_a_newcomer_is_warned_once_in_each_visit_even_across_a_reload(game, ada, seen):
    assert "do that again, and it is a fight" in ada.says("rest")
    assert "do that again" in ada.says("east", "west", "rest")
    assert not (ada.angel.combat or ada.angel.body.resting)
    game.reload(crash=True)
    assert "down on you" in ada.says("rest")


def test_a_slip_of_the_keys_provokes_nobody(ada, seen):
    grow_up(ada)
    ada.type("get zebra", "try zebra", "aid zebra", "look", "consider", "odds", "talk mugger")
    assert not ada.angel.combat


def test_one_who_is_hidden_can_take_things_but_not_rest(ada, seen):
    grow_up(ada)
    assert "You pick up" in ada.says("east", "hide", "west", "get stick")
    assert "down on you" in ada.says("rest")


def test_on_the_street_one_may_stand_and_read_for_ever(game, ada, seen):
    game.wait(600)
    assert not ada.angel.combat and ada.reads() == ""


def test_a_rest_ends_when_the_post_is_filled_again(game, ada, seen):
    win(game, ada)
    game.wait(55)
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=2))
    ada.type("rest")
    game.wait(8)
    assert "There is no resting in front of the mugger." in ada.reads()
    assert not (ada.angel.body.resting or ada.angel.combat)


def test_the_hint_for_the_badly_hurt_is_the_way_out(ada, seen):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=3))
    assert "`east` takes you out of their sight" in ada.says("hint")


@pytest.fixture
def raiding(city, game, ada):
    """Ada has just walked in on some guards, in a raid."""
    up_to_the_raid(game, ada, "rookery")
    ada.type("raid")
    onward, back = face_a_guard(ada)
    game.dice(HARMLESS)
    ada.angel.move_to(back.destination)
    ada.angel.move_to(onward.location)
    ada.read()
    return back


@pytest.mark.parametrize("crash", [False, True])
def test_a_raids_guards_warn_and_then_attack(game, ada, raiding, crash):
    ada.type("consider", "odds")
    game.wait(PATIENCE - 1)
    if crash:
        game.reload(crash=True)
    assert "seconds to `attack`" not in ada.reads()
    game.wait(1)
    assert f"You have {WARNING} seconds to `attack`, or to leave." in ada.reads()
    if crash:
        game.reload(crash=True)
    game.wait(WARNING - 1)
    assert not ada.angel.combat
    game.wait(1)
    assert "You are set upon" in ada.reads() and ada.angel.combat


def test_they_let_alone_one_who_leaves_or_is_hidden(game, ada, raiding):
    ada.angel.hidden = True
    game.wait(3 * PATIENCE)
    assert not ada.angel.combat and ada.reads() == ""
    ada.angel.hidden = False
    game.wait(PATIENCE)
    ada.angel.move_to(game.thing("dojo"))
    game.wait(3 * PATIENCE)
    assert not ada.angel.combat
