"""When a round is played."""

import re

import pytest

from tests.support.harness import HARMLESS


@pytest.fixture
def alone(game, ada):
    """Ada is in the alley, one round into a fight in which nobody can land a blow."""
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("spin thug 2")


@pytest.fixture
def together(game, alone, ada, bob):
    bob.go("alley")
    bob.type("join")
    ada.read()


def test_a_player_alone_gets_the_round_at_once(game, alone, ada):
    assert "Round 2" in ada.type("attack")


def test_a_player_alone_has_a_minute(game, alone):
    game.wait(59)
    assert len(game.rounds) == 1
    game.wait(1)
    assert len(game.rounds) == 2


@pytest.mark.parametrize("line", ["odds", "say hm", "nonsense", "north"])
def test_any_line_restarts_that_minute(game, alone, ada, line):
    game.wait(50)
    ada.type(line)
    game.wait(59)
    assert len(game.rounds) == 1
    game.wait(1)
    assert len(game.rounds) == 2


def test_a_round_waits_for_every_player_and_no_longer(game, together, ada, bob):
    assert ada.says("kick") == "Your order is `simple kick thug 2`. Waiting for Bob, 10 s at most."
    assert len(game.rounds) == 1
    assert "Round 2" in bob.type("attack")
    assert "Round 2" in ada.read()


def test_a_friend_reads_an_order_and_nothing_more_until_the_round(together, ada, bob):
    ada.type("jump")
    assert bob.read() == "Ada's order is `jump kick thug 2`."


def test_an_order_can_be_changed_until_the_round(game, together, ada, bob):
    ada.type("kick", "defend")
    bob.type("attack")
    assert game.rounds[-1]["Ada"] == "defend"


def test_with_company_the_deadline_is_ten_seconds_whatever_is_typed(game, together, ada, bob):
    bob.type("attack")
    game.wait(9)
    ada.type("odds", "auto off")
    assert len(game.rounds) == 1
    game.wait(1)
    assert len(game.rounds) == 2


def test_nobody_who_comes_in_puts_the_round_back(game, together, ada):
    cy, ann = game.angel("Cy"), game.admin("Ann", "gm watch Ada")
    cy.go("alley")
    assert "10 s at most" in ada.says("kick")
    game.wait(4)
    ann.type("gm add thug")
    game.wait(4)
    assert "This one has 2 s left" in cy.says("join")
    game.wait(2)
    assert len(game.rounds) == 2
    game.wait(10)
    assert "Your training has taken over" not in cy.reads()


@pytest.mark.parametrize(("thought", "left"), [(30, 10), (56, 4)])
def test_company_shortens_a_lone_players_minute_and_never_adds_to_it(
    game, alone, bob, thought, left
):
    bob.go("alley")
    game.wait(thought)
    bob.type("join")
    game.wait(left - 1)
    assert len(game.rounds) == 1
    game.wait(1)
    assert len(game.rounds) == 2


def test_whoever_gave_no_order_carries_on_and_is_told(game, together, ada):
    game.wait(10)
    assert game.rounds[-1]["Ada"] == "spin kick thug 2"
    assert "You gave no order in time" in ada.read()


def test_after_two_missed_deadlines_the_rest_play_at_their_own_pace(game, together, ada, bob):
    for _ in range(2):
        assert "Waiting for Ada" in bob.type("attack")
        game.wait(10)
    assert "Your training has taken over" in ada.read()
    assert "auto" in ada.prompt
    assert "Round 4" in bob.type("attack")


def test_an_order_in_between_clears_the_count_of_missed_deadlines(game, together, ada, bob):
    game.wait(10)
    ada.type("attack")
    bob.type("attack")
    game.wait(10)
    assert "Waiting for Ada" in bob.type("attack")


def test_on_auto_a_round_passes_every_three_seconds(game, alone, ada):
    ada.type("auto")
    game.wait(11)
    assert len(game.rounds) == 1 + 3


def test_any_order_takes_control_back(game, alone, ada):
    ada.type("auto", "attack")
    game.wait(30)
    assert len(game.rounds) == 2
    assert "auto" not in ada.prompt


def test_going_on_auto_frees_those_who_were_waiting(game, together, ada, bob):
    bob.type("attack")
    assert "Round 2" in ada.type("auto")


def test_nobody_waits_for_a_lost_connection(game, together, ada, bob):
    bob.type("attack")
    ada.drop()
    assert "Round 2" in bob.read()
    assert re.search(r"Ada \(unhurt.*\) is fighting", bob.type("look"))


def test_logging_in_again_takes_the_fighter_back(game, alone, ada):
    ada.drop()
    game.wait(6)
    ada = game.log_in("Ada")
    assert "You are still in a fight" in ada.read()
    game.wait(30)
    assert len(game.rounds) == 3
    assert "Round 4" in ada.type("defend")


def test_a_lesson_has_no_deadline(game, ada):
    ada.type("spar")
    game.wait(600)
    assert game.rounds == []


def test_a_refused_order_costs_no_round(game, alone, ada):
    for order in ("stand", "escape", "sweep", "attack nobody", "kick thug 1, thug 2"):
        assert "Round" not in ada.type(order)
    assert len(game.rounds) == 1


def test_a_choke_keeps_itself_going(game):
    cy = game.angel("Cy", number=3)
    game.dice(HARMLESS | {"escape": 20}, Cy={"initiative": 10, "attack": 2})
    cy.go("underpass")
    assert "you need only hold on" in cy.type("choke")
    assert re.search(r"^attack .* ends your hold", cy.type("odds"), flags=re.MULTILINE)
    game.wait(9)
    assert game.fight.over
    assert "you have won" in cy.read()


def test_reloads_do_not_change_the_pace(game, alone, ada):
    ada.type("auto")
    for _ in range(3):
        game.reload()
    game.wait(9)
    assert len(game.rounds) == 1 + 3
