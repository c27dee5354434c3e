"""What ails an Angel between fights."""

import json
from dataclasses import replace

import pytest

import game as engine
from tests.support.angels import FAIL, PASS, bonus, enter, fights, made, rolls, wins
from world.records import fights as records


@pytest.fixture
def sneezer(game):
    ada = made(game, "mild allergy to smoke")
    enter(ada, "market")
    return ada


@pytest.mark.parametrize("reload", [False, True])
def test_an_ailment_passes_on_time_even_across_a_reload(game, sneezer, reload):
    game.wait(30)
    if reload:
        game.reload(crash=True)
    game.wait(29)
    assert bonus(sneezer, "stealth") == -4 and "sneezing" in sneezer.prompt
    game.wait(1)
    assert "You are no longer sneezing." in sneezer.reads()
    assert bonus(sneezer, "stealth") == 0


def test_logging_out_does_not_shake_an_ailment_off(game, sneezer):
    sneezer.drop()
    game.wait(30)
    ada = game.log_in("Ada")
    assert bonus(ada, "stealth") == -4
    game.wait(30)
    assert "no longer sneezing" in ada.reads()


def test_a_trait_is_set_off_at_most_once_in_two_minutes(game, sneezer):
    game.wait(119)
    assert "sneez" not in sneezer.says("north", "south")
    game.wait(1)
    assert "sneezing for 60 s" in sneezer.says("north", "south")


@pytest.mark.parametrize(("roams", "met"), [(10, True), (11, False)])
def test_a_focus_turns_up_by_chance_but_never_in_a_haven(game, roams, met):
    ada = made(game, "fear of rats")
    rolls(game, roams=roams, nerve=FAIL)
    assert ("uneasy" in ada.says("south")) == met
    game.wait(120)
    assert "Fear" not in ada.says("north")


def test_an_urge_takes_no_more_money_than_there_is(game):
    ada = made(game, "mania for betting")
    rolls(game, nerve=FAIL)
    ada.angel.body.change(replace(ada.angel.body.state, cash=4))
    assert "It costs you $4." in enter(ada, "market")
    assert ada.angel.body.state.cash == 0


def test_an_ailment_lasts_out_a_fight_and_the_export_replays(game, tmp_path):
    ada = made(game, "terror of rats")
    rolls(game, nerve=PASS)
    ada.go("alley")
    game.wait(170)
    game.dice()
    fights(ada, "attack")
    game.wait(20)
    assert "terrified -4" in ada.says("attack", "why")
    (file := tmp_path / "fight.yaml").write_text(records.as_scenario(game.fight))
    live = [event for step in game.fight.steps.all() for event in step.events]
    assert json.loads(json.dumps(engine.replay(file).events[: len(live)])) == live
    wins(ada)
    assert "terrified" not in ada.prompt


def test_a_dose_cures_and_is_spent_only_when_it_does_good(game, sneezer):
    sneezer.holds("antihistamines", place="pack")
    assert "no longer sneezing" in sneezer.says("use antihistamines")
    assert bonus(sneezer, "stealth") == 0
    assert "no need of it" in sneezer.says("use antihistamines")
    game.reload(crash=True)
    assert "(2 left)" in sneezer.says("inventory") and "sneezing" not in sneezer.prompt


def test_an_empty_flask_says_how_to_refill_it(game):
    ada = made(game, "addiction to liquor")
    ada.go("market")
    assert "`buy liquor` refills it" in ada.says("buy liquor", *["use liquor"] * 4)
    assert "15 minutes" in ada.says("buy liquor", "use liquor")


def test_use_says_what_to_do_with_a_thing_that_is_no_dose(game, ada):
    ada.holds("rope", "brick", place="pack")
    assert "It helps by being carried" in ada.says("use rope")
    assert "`look brick`" in ada.says("use brick")
