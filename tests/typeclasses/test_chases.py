"""Running, being followed, hiding and being ambushed."""

import json

import pytest

import game as engine
from tests.support.harness import DEADLY, HARMLESS
from world.records import fights

FAST, SLOW = {"chase": 2}, {"chase": 20}


@pytest.fixture
def running(game, ada):
    game.dice(HARMLESS | SLOW, Ada=HARMLESS | FAST)
    ada.go("lot")
    ada.type("attack", "flee")


def test_a_chase_goes_room_by_room_and_stops_at_the_dojo_door(game, ada, bob, running):
    bob.go("market")
    assert "Tallow Wharf" in ada.type("flee")
    ada.type("flee")
    assert "Running feet" in bob.read()
    assert {one.key for one in game.thing("market").people} >= {"Ada", "thug 1", "thug 3"}
    ada.type("flee", "flee")
    assert ada.angel.location.key == "The Dojo" and game.fight.over
    assert [one.key for one in game.thing("lot").people] == ["thug 1", "thug 2", "thug 3"]


def test_four_wins_shake_them_off(game, ada, running):
    assert "You have shaken them off" in ada.type("flee", "flee", "flee up", "flee d")
    assert ada.angel.location.key == "The Night Market" and not ada.angel.combat


def test_the_caught_fight_where_they_are_caught_even_after_a_crash(game, ada, running, tmp_path):
    ada.type("flee")
    game.reload(crash=True)
    game.dice(HARMLESS | FAST, Ada=HARMLESS | SLOW)
    ada.type("flee")
    assert ada.angel.combat.room.key == "The Night Market"
    distances = [ada.angel.combat.view.fighters[f"thug {n}"].distance for n in (1, 2, 3)]
    assert distances == ["", "", "medium range"]


def test_a_chase_is_kept_as_a_scenario_that_gives_the_same_events(game, ada, tmp_path):
    ada.go("lot")
    ada.type("wimpy 90", "attack", "react always", *["flee"] * 12)
    steps = list(game.fight.steps.all())
    assert any("room" in step.inputs for step in steps)
    (file := tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight))
    live = [event for step in steps for event in step.events]
    assert json.loads(json.dumps(engine.replay(file).events[: len(live)])) == live


@pytest.fixture
def snatcher_bolts(game, ada):
    game.dice(HARMLESS | SLOW, Ada=HARMLESS | FAST)
    ada.go("arcade")
    assert "`chase` goes after them" in ada.says("attack")


def test_a_player_can_run_a_criminal_down(game, ada, snatcher_bolts):
    ada.type("chase")
    assert ada.angel.location.key == "Canal Street" == game.thing("arcade/snatcher").location.key
    assert "fleeing" not in ada.prompt


@pytest.mark.parametrize("seed", range(6))
def test_a_criminal_goes_the_way_that_they_set_off(game, ada, monkeypatch, seed):
    monkeypatch.setattr(fights, "new_seed", lambda: seed)
    game.dice(HARMLESS | SLOW, Ada=HARMLESS | FAST)
    ada.go("arcade")
    ada.type("attack", "chase", "attack", "chase")
    events = [event for step in game.fight.steps.order_by("pk") for event in step.events]
    ways = [one["way"] for one in events if one["event"] in ("bolted", "caught")]
    assert len(ways) == 4 and ways[::2] == ways[1::2]


def test_a_chase_says_so_when_another_fight_is_in_its_way(game, ada, bob, snatcher_bolts):
    game.dice(HARMLESS | SLOW, snatcher=HARMLESS | FAST, Bob=HARMLESS | FAST)
    ada.type("chase")
    assert ada.angel.location.key == "Canal Street"
    bob.angel.move_to(alley := game.thing("alley"))
    assert "Another fight blocks that way" in bob.says("attack", "flee west", "flee")
    assert bob.angel.location == alley and bob.angel.combat is not ada.angel.combat


def test_a_criminal_who_gets_away_is_gone_until_replaced(game, ada, snatcher_bolts):
    assert "The snatcher is gone." in ada.type("wait")
    assert "snatcher" not in [one.key for one in game.thing("arcade").people]
    game.wait(60)
    assert "The snatcher is feeding" in ada.type("look")


def test_a_direction_steers_a_runner(ada, running):
    ada.type("n", "east")
    assert ada.angel.combat.room.key == "Inside a Container"


def test_an_ambush_is_a_free_attack_at_arms_length(game, ada):
    game.dice(DEADLY | {"notice": 20}, Ada=DEADLY | {"stealth": 2})
    ada.go("market")
    assert "Nobody has noticed you" in ada.type("hide", "south")
    told = ada.says("ambush wrest")
    assert "damage" not in told and ada.prompt.startswith("HP 25/25")
    assert [thing.kind for thing in ada.angel.gear] == ["handgun"]


def test_nobody_hides_in_plain_sight(ada):
    ada.go("alley")
    assert "Not in front of thug 1 and thug 2" in ada.says("hide")
    assert "blindside needs" in ada.says("ambush")


def test_a_lurker_falls_on_those_who_walk_in_openly(game, ada, bob):
    game.dice(HARMLESS | {"notice": 20}, cutter={"stealth": 2, "attack": 20})
    bob.go("market")
    assert "Round 1" not in bob.type("hide", "down")
    ada.go("market")
    assert "Round 1" in ada.type("down") and "surprised" in ada.prompt


def test_a_reserve_is_out_of_sight_until_called_on_someone_who_only_defends(game, ada):
    game.dice(HARMLESS)
    assert "lookout" not in ada.go("lot")
    told = ada.says("attack") + "".join(ada.says("defend") for _ in range(10))
    assert "lookout" in told and "lookout" in ada.type("look")
