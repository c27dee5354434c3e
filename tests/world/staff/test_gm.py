"""The Gamemaster's tools."""

import pytest

import game as engine
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from typeclasses.temporary_npcs import TemporaryNPC
from world.records import fights
from world.staff.gm_fights import LONGEST_PAUSE


@pytest.fixture
def brawl(game, ann, ada):
    """Ada is a round into the alley, and Ann is watching from the dojo."""
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack thug 1")
    ann.type("gm watch Ada")
    return ada.angel.combat


def test_a_watcher_reads_each_round_from_elsewhere_with_everyones_numbers(ann, ada, brawl):
    assert "Ada" in ann.says("gm fights") and "watch" not in ada.says("attack")
    told = ann.reads()
    assert "Round 2" in told and "thug 1 criminals HP 28/28" in told
    ann.type("gm watch off")
    ada.type("attack")
    assert ann.read() == ""


def test_a_paused_fight_waits_through_a_restart_and_steps_one_round_at_a_time(
    game, ann, ada, brawl
):
    ann.type("gm pause")
    assert "has paused the fight" in ada.says("spin kick")
    game.reload()
    game.wait(120)
    assert len(game.rounds) == 1
    assert "Round 2" in ann.says("gm step Ada")
    assert game.rounds[-1]["Ada"] == "spin kick thug 1"
    ann.type("gm step", "gm step", "gm step")
    game.wait(120)
    assert len(game.rounds) == 5 and ada.angel.combat.is_steering(ada.angel)
    ann.type("gm resume")
    assert "Round 6" in ada.says("attack")


def test_a_pause_runs_out(game, ann, ada, brawl):
    ann.type("gm pause")
    ada.type("attack")
    game.clock.advance(LONGEST_PAUSE)
    assert "The fight goes on. Round 2" in ada.reads()


def test_an_ended_fight_lets_everyone_go_with_no_reward(game, ann, ada, brawl):
    cash = ada.angel.body.state.cash
    ann.type("gm pause", "gm end")
    assert "has ended the fight" in ada.reads() and game.fight.over
    assert not (ada.angel.combat or ada.angel.beaten) and ada.angel.body.state.cash == cash


def test_an_added_npc_fights_outlasts_a_restart_and_is_gone_afterwards(game, ann, ada, brawl):
    assert "with the criminals" in ann.says("gm add gunman")
    assert "with the angels" in ann.says("gm add boxer with Ada")
    game.reload()
    ada.type("attack")
    assert {"gunman", "boxer"} < set(game.rounds[-1])
    ann.type("gm end Ada")
    game.wait(10)
    assert not TemporaryNPC.objects.all() and "gunman" not in ada.says("look")


def test_players_and_npcs_are_put_in_and_taken_out(game, ann, ada, bob, brawl):
    assert "does not side with criminals" in ann.says("gm add Bob with thug 1")
    ann.type("gm add Bob", "gm remove thug 2", "gm remove Ada")
    assert list(brawl.seats) == ["thug 1", "Bob"] and bob.angel.location == brawl.room
    assert "takes you out of the fight" in ada.reads()
    assert "Did you mean thug?" in ann.says("gm add thugg")


def test_a_gamemaster_speaks_and_acts_as_an_npc(game, ann, ada, brawl):
    assert 'Thug 2 says, "Had {enough}?"' in ann.says("gm as thug 2 say Had {enough}?")
    ann.type("gm as thug 1 emote cracks his knuckles.")
    assert 'Thug 2 says, "Had {enough}?" Thug 1 cracks his knuckles.' in ada.reads()
    assert "not learnt" in ann.says("gm as thug 1 spin kick")
    assert "No NPC" in ann.says("gm as Ada say I give up")
    ann.type("gm as thug 1 yield")
    game.reload(crash=True)
    ada.type("attack")
    assert game.rounds[-1]["thug 1"] == "yield"


def test_a_gamemasters_order_takes_the_place_of_an_intent(game, ann, ada, brawl):
    assert "is `leg reap Ada`" in ann.says("gm as thug 1 leg reap")
    shown = {one.who: one.threat for one in brawl.rules.intents(brawl.fight, "Ada")}
    assert shown["thug 1"] == "going-low"
    ada.type("attack")
    assert game.rounds[-1]["thug 1"] == "leg reap Ada"


def test_healing_and_luck_in_a_fight_are_steps_that_replay(game, ann, ada, tmp_path):
    ada.go("alley")
    ada.type("attack")
    while ada.angel.combat.view_of(ada.angel).vitals.hp == 25:
        ada.type("wait")
    ann.type("gm heal Ada", "gm award Ada 5 luck", "gm award Ada $7")
    ada.read()
    assert ada.prompt.startswith("HP 25/25, Luck 20")
    ann.type("gm end Ada")
    assert (ada.angel.body.state.luck, ada.angel.body.state.cash) == (20, 107)
    (tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight))
    assert engine.replay(tmp_path / "fight.yaml").failures == []


def test_healing_gets_the_beaten_up_where_they_lie(game, ann, ada):
    game.dice(DEADLY, Ada=FRAIL)
    ada.go("alley")
    while not ada.angel.beaten:
        ada.type("attack")
    ann.type("gm heal ada")
    game.wait(60)
    ada.read()
    assert ada.prompt.startswith("HP 25/25") and ada.angel.location == game.thing("alley")


@pytest.mark.parametrize(
    ("award", "told"),
    [
        ("3 xp", "Gave Ada 3 XP, which makes 3 XP"),
        ("cash 50", "Gave Ada $50, which makes $150"),
        ("-500 cash", "Took $100 from Ada, which makes $0"),
        ("99 luck", "Gave Ada 15 Luck, which makes 30 Luck"),
        ("-1 xp", "can have no less"),
        ("99999 xp", "from 1 to 10,000"),
        ("5 cheese", "As in"),
    ],
)
def test_awards_keep_within_their_limits_and_reach_the_absent(ann, ada, award, told):
    ada.drop()
    assert told in ann.says(f"gm award Ada {award}")


def test_going_to_a_player_and_summoning_one_out_of_a_fight(game, ann, ada, bob, brawl):
    bob.go("market")
    assert "Night Market" in ann.says("gm goto bob")
    ann.type("gm summon Ada")
    assert ada.angel.location == bob.angel.location and game.fight.over
    assert "has summoned you" in ada.reads()


def test_no_angel_is_taken_onto_a_mat_or_into_a_draft(game, ann, ada):
    game.builder("Bea", "build blank Gym")
    assert "not in play" in ann.says("gm goto Bea")
    ada.type("spar")
    assert "mat is private" in ann.says("gm goto Ada")
    assert "You are in a draft" in ann.says("area edit gym", "gm summon Ada")
