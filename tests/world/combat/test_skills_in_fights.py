"""Locks, climbs and other tests while a fight goes on."""

import re

import pytest

import game as engine
from tests.support.angels import FAIL, PASS, control, hp, made, rolls, wins
from world.records import fights
from world.records.rulebooks import live_rules

GATE = {"south": {"name": "gate", "state": "locked"}}


@pytest.fixture
def ada(game):
    return made(game)


def rebuilt(game, key, **changes):
    room = game.thing(key)
    was = room.placement.entry
    room.take_entry(was | {"place": was["place"] | changes}, was)


def fighting(player, key="alley"):
    player.angel.move_to(player.game.thing(key))
    player.type("attack")
    assert player.angel.combat
    return player


def lock(**more):
    results = {"passed": {"says": "It opens."}, "failed": {"says": "It holds."}}
    return {"about": "A lock.", "ways": {"lockpicking": "easy"}, **results, **more}


def test_a_lock_picked_in_a_fight_takes_the_round_pays_and_opens_a_way_out(game, ada):
    rolls(game, task=PASS)
    assert "You cannot go that way" in fighting(ada).says("flee south")
    assert "try back door 45%" in ada.says("odds")
    said = ada.says("pick south")
    assert game.rounds[-1]["Ada"] == "try back door with lockpicking"
    assert "Since Tuesday" in said and "You gain 1 XP. The way `flee south` is open" in said
    assert "Your try (back door): needed 10 or less, rolled 2. Passed." in ada.says("why")
    assert "You have seen to it for good." in ada.says("try back door")
    game.reload(crash=True)
    assert "nobody follows" in (said := ada.says("flee south")) and "Back Room" in said
    assert ada.angel.body.state.training.earned == 1


def test_the_page_has_a_button_for_it_from_the_first_round_and_then_one_to_run_by(game):
    made(game).drop()
    page = game.page("connect Ada correct-horse")
    rolls(game, task=PASS)

    def buttons():
        return {one["word"]: one for one in page.latest("Angels.Fight.Moves")["moves"]}

    fighting(page)
    assert buttons()["try back door"]["chance"] == 0.45
    page.type(buttons()["try back door"]["command"])
    assert "try back door" not in buttons() and "disengage south" in buttons()


def test_a_failure_hurts_once_and_the_way_can_be_forced_only_after_the_fight(game, ada):
    rolls(game, task=FAIL, damage=10)
    said = fighting(ada).says("climb fire escape")
    assert "It costs you 2 HP." in said and "That leaves force" in said and hp(ada) == 18
    assert "That leaves force" in ada.says("try fire escape") and "fire" not in ada.says("moves")
    wins(ada)
    assert hp(ada) == 18 and "`up` is open" in ada.says("try fire escape")


def test_a_door_that_one_forces_is_open_to_a_friend_who_has_joined(game, ada):
    bob = control(game)
    rebuilt(game, "alley", obstacles={}, doors=GATE)
    rolls(game, task=PASS)
    bob.angel.move_to(fighting(ada).angel.location)
    assert "try gate" in bob.says("join", "moves")
    bob.type("guard ada")
    assert "The way `flee south` is open." in ada.says("force gate")
    assert game.rounds[-1]["Ada"] == "try gate with strength"
    bob.type("flee south")
    ada.type("flee south")
    assert ada.angel.location == bob.angel.location == game.thing("alley").ways["south"].destination


def a_round_later(game, player, seconds=0):
    game.clock.rightNow += seconds
    return player.says("defend", "moves")


def test_an_obstacle_is_offered_again_once_its_wait_is_over(game, ada):
    rolls(game, task=FAIL, damage=10)
    fighting(ada).type("climb fire escape")
    assert "try fire escape" not in a_round_later(game, ada, 20)
    assert "try fire escape" in a_round_later(game, ada, 11)


def test_a_door_is_offered_as_it_is_now_whatever_changed_it(game, ada):
    rolls(game)
    fighting(ada)
    rebuilt(game, "alley", obstacles={}, doors=GATE)
    assert "try gate" in a_round_later(game, ada)
    game.thing("alley").ways["south"].doorway.become("open")
    assert "try gate" not in a_round_later(game, ada)
    assert "try gate" in a_round_later(game, ada, live_rules().book.building.doors)


def test_a_guarded_exit_stays_shut_whatever_is_picked(game, ada):
    rebuilt(game, "alley", guarded=["south"])
    rolls(game, task=PASS)
    assert "once those who guard it are beaten" in fighting(ada).says("try back door")
    assert "You cannot go that way" in ada.says("flee south")


def test_luck_spent_on_it_and_luck_won_by_it_both_outlast_the_fight(game, ada):
    rebuilt(game, "alley", obstacles={"padlock": lock(passed={"says": "It opens.", "luck": 2})})
    rolls(game, task=9)
    assert "You gain 2 Luck." in fighting(ada).says("try padlock with luck")
    assert "Luck 12" in ada.prompt
    ada.type("yield")
    assert ada.angel.body.vitals.luck == 12


def test_whoever_is_beaten_in_the_round_that_they_open_it_is_paid_and_stays_beaten(game, ada):
    fighting(ada)
    rolls(game, {"attack": 2, "damage": 20}, task=PASS, initiative=10, shock=20)
    ada.angel.combat.amend({}, ada.angel.combat.fight.changed("Ada", hp=3))
    assert "You gain 1 XP." in ada.says("try back door")
    assert ada.angel.beaten and not ada.angel.combat


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ({"person": "thug"}, "Nobody will stop to talk"),
        ({"passed": {"says": "It opens.", "gives": "knife"}}, "no time to go through the padlock"),
    ],
)
def test_people_and_things_to_be_won_wait_for_the_end(game, ada, more, why):
    rebuilt(game, "alley", obstacles={"padlock": lock(**more)})
    assert why in fighting(ada).says("try padlock") and len(game.rounds) == 1
    assert "padlock" not in ada.says("moves")


def test_a_fight_with_tries_in_it_replays_from_its_export(game, ada, tmp_path):
    game.dice()
    fighting(ada).type("try back door with luck", "climb fire escape", "check jumping")
    (path := tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight))
    replay = engine.replay(path)
    kept = [event for step in game.fight.steps.all() for event in step.events]
    assert [event.get("purpose") for event in kept].count("task") == 3
    assert (replay.failures, replay.events[: len(kept)]) == ([], kept)


def test_an_export_names_no_secret_way(game, ada):
    rebuilt(game, "alley", obstacles={"panel": lock(hidden=True, exit="south")})
    ada.type("hide")
    ada.angel.move_to(game.thing("alley"))
    assert "It opens." in ada.says("search")
    ada.type("attack")
    assert not {"panel", "south"} & set(fights.as_scenario(game.fight).replace(",", " ").split())


def test_any_skill_can_be_checked_in_a_fight_for_the_price_of_the_round(game, ada):
    rolls(game, task=PASS)
    said = fighting(ada).says("check acrobatics difficult")
    assert "You spend the round on a test of Acrobatics, and bring it off." in said
    assert "needed 2 or less" in ada.says("why")
    assert "cannot be tried without training" in ada.says("check medicine")
    assert len(game.rounds) == 2


def test_the_drill_with_the_ropes_can_be_escaped(game, ada):
    rolls(game, escape=PASS)
    ada.type("spar tied")
    assert "escape 15%" in ada.says("odds")
    assert "free" in ada.says("escape") and "tied" not in ada.prompt
    assert "Your try at working free: needed 6 or less, rolled 2. Free." in ada.says("why")


def test_a_brick_is_swung_by_any_of_the_words_for_it(game, ada):
    ada.holds("brick")
    fighting(ada, "underpass")
    for line in ("attack", "swing brick", "hit mugger with brick"):
        assert "brick" in ada.says(line) and "Brawling" in ada.says("why")
    assert "Brawling to strike and Small Objects to throw" in ada.says("look brick")


def test_a_sai_has_both_a_disarm_and_a_break(game, ada):
    ada.type("spar knife as master", "wield sai")
    offered = ada.says("odds")
    assert re.search(r"disarm \d+% [\d.]+ disarms.* break \d+% [\d.]+ may disarm", offered), offered
    rolls(game, attack=PASS, initiative=10)
    ada.type("disarm")
    assert "dropped" in [event["event"] for event in game.fight.steps.last().events]
