"""The trials."""

import pytest

from game.rulebook import shipped
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from tests.world.career import odds
from world.areas.live import sync as live_areas
from world.career.belt_trial_text import room_of, trials
from world.combat.lesson_tips import lesson

BELTS = tuple(shipped().belts)


def fight_out(player):
    said = ""
    for _ in range(30):
        if player.angel.combat:
            said = player.says("attack")
    assert not player.angel.combat
    return said


def test_every_belt_has_a_trial_and_a_mat_that_is_no_drill():
    assert tuple(trials()) == BELTS
    assert set(odds.MAT.rooms) - set(lesson().drills) == set(map(room_of, BELTS))


def test_a_trial_takes_standing_and_the_dojo(ada, grant):
    assert "150, and you have 0" in ada.says("trial")
    assert "takes 150 standing" in ada.says("trial begin")
    assert "tried in order" in ada.says("trial black")
    grant(ada, standing=150)
    assert "held in the dojo" in ada.says("south", "trial begin")


def test_the_belts_are_won_in_order(game, ada, bob, grant):
    game.change_rules({"house.objectives": False})
    grant(ada, standing=20_000)
    game.dice(FRAIL, Ada=DEADLY)
    said = {}
    for belt in BELTS:
        ada.type("trial begin")
        said[belt] = fight_out(ada)
        assert f"You have won the {belt} belt." in said[belt]
        assert ada.angel.location == live_areas.dojo()
    assert "`teach me inch punch`" in said["orange"]
    assert "`title beginner`" in said["black"]
    assert "Ada has won the black belt" in bob.reads()
    assert "every belt" in ada.says("trial begin")
    assert "Belt Black" in ada.says("sheet")


def up_to(belt, player, grant):
    grant(player, standing=20_000, belts=BELTS[: BELTS.index(belt)])
    player.type("trial begin")


def test_a_bout_that_is_won_without_its_objective_wins_no_belt(game, ada, grant):
    game.dice(FRAIL, Ada=DEADLY)
    up_to("orange", ada, grant)
    told = fight_out(ada)
    assert "the bout was not the test" in told and "What it asked was this: " in told
    assert "orange" not in ada.angel.body.state.career.belts


def test_a_failed_objective_ends_the_trial_at_once_and_says_what_it_was(game, ada, grant):
    game.dice(HARMLESS)
    up_to("brown", ada, grant)
    about = shipped().objectives[ada.angel.combat.view.objective.key].about
    told = ada.says("kick", "kick")
    assert about in told and "never make the same attack twice" in told
    assert not ada.angel.combat and "brown" not in ada.angel.body.state.career.belts
    assert about in ada.says("trial")


def test_the_hint_leaves_the_trial_alone_for_a_while_after_a_try(ada, grant):
    grant(ada, standing=150, rescues=1, scanner=True)
    assert "`trial`" in ada.says("hint")
    assert "`trial`" not in ada.says("trial begin", "yield", "hint")


def test_a_loss_costs_nothing_and_weapons_stay_off_the_mat(game, ada, grant):
    grant(ada, standing=150)
    ada.holds("sword")
    body = ada.angel.body
    before = body.state, body.gear
    game.dice(DEADLY, Ada=FRAIL)
    ada.type("trial begin")
    assert not list(ada.angel.combat.view_of(ada.angel).gear)
    assert "tries again" in fight_out(ada)
    assert "tries again" in ada.says("trial begin", "yield")
    assert (body.state, body.gear) == before


def test_a_trial_and_its_belt_outlive_a_crash(game, ada, grant):
    grant(ada, standing=150)
    game.dice(FRAIL, Ada=DEADLY)
    ada.type("trial begin")
    game.reload(crash=True)
    fight_out(ada)
    game.reload(crash=True)
    assert ada.angel.body.state.career.belts == ("yellow",)


@pytest.mark.parametrize("belt", BELTS)
def test_every_style_can_win(belt):
    for number in (1, 2, 3):
        assert any(odds.passes(odds.candidate(number, belt), belt, seed) for seed in range(20))
