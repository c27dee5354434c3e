"""Coming and going, standing orders, tactics, and saving a fight."""

import json
from dataclasses import replace

import pytest

from game.combat.protocol import Status
from game.dice import Dice
from game.documents.schema import Problem
from game.scenarios.simulate import Matchup
from game.text.refusal import Refusal
from tests.support.fights import RULES, angel, begin, holding, play, thug

MISS = {"attack": 20}


def choking():
    return holding("choke", angel("grappling"), thug(), angel(name="Ash"), thug("punk"))


@pytest.mark.parametrize("leaver", ["Mei", "thug"])
def test_a_hold_ends_when_either_party_leaves(leaver):
    fight, _ = RULES.leave(choking(), leaver)
    view = RULES.view(fight)
    assert view.fighters[leaver].status is Status.LEFT
    assert not any(one.conditions for one in view.fighters.values())
    assert [one.name for one in view.fighters.values() if not one.has_choice] == [leaver]


def test_an_order_against_someone_who_has_left_finds_another_foe():
    fight = begin(angel(), thug(), thug("punk"))
    orders = {"Mei": RULES.parse(fight, "Mei", "attack thug")}
    fight, events = RULES.resolve(RULES.leave(fight, "thug")[0], orders, Dice(0, 1))
    assert [one["against"] for one in events if one["event"] == "attack"] == ["punk"]
    assert fight["thug"].hp == 26
    assert str(RULES.standing_order(fight, "Mei")) == "attack punk"


def test_removing_the_next_to_act_skips_nobody_and_repeats_nobody():
    fight = begin(angel(), thug(), thug("punk"))
    orders = {name: RULES.parse(fight, name, "attack") for name in ("thug", "punk")}
    orders["Mei"] = RULES.parse(fight, "Mei", "attack punk")
    _, events = RULES.resolve(RULES.leave(fight, "thug")[0], orders, Dice(0, 1))
    assert sorted(one["who"] for one in events if one["event"] == "attack") == ["Mei", "punk"]


def test_the_fight_is_over_when_one_side_has_left():
    fight = begin(angel(), thug(), thug("punk"))
    assert not RULES.view(fight).over
    assert RULES.view(RULES.leave(fight, "Mei")[0]).over


def test_leaving_does_not_undo_a_beating():
    fight = begin(angel(), thug(hp=1))
    assert RULES.view(fight).fighters["thug"].in_play
    after, events = RULES.leave(fight, "thug")
    assert (after, events) == (fight.changed("thug", gone=True), [])
    assert after["thug"].status is Status.UNCONSCIOUS
    assert not RULES.view(after).fighters["thug"].in_play


def test_someone_who_fled_comes_back_after_a_round_with_nothing_left_over():
    fight, _ = play(begin(angel(), thug(), angel(name="Ash")), {"Mei": "jump"}, {"Mei": MISS})
    fight, _ = play(fight, {"Mei": "flee"})
    assert fight["Mei"].status is Status.DISENGAGED
    with pytest.raises(Refusal, match="Let one round go by"):
        RULES.join(fight, angel())
    fight, events = RULES.join(play(fight, {})[0], angel())
    assert fight["Mei"] == replace(begin(angel())["Mei"], in_from_round=4)
    assert events == [{"event": "joined", "round": 4, "who": "Mei", "side": "angels"}]


def test_nobody_joins_under_the_name_of_someone_still_fighting():
    with pytest.raises(Problem, match="already a fighter called 'thug'"):
        RULES.join(choking(), thug())


def test_two_finishing_blows_at_one_instant_make_one_ending():
    fight = begin(angel(), angel(name="Ash"), thug(hp=2))
    rolls = {name: {"initiative": 9, "attack": 2} for name in ("Mei", "Ash")}
    _, events = play(fight, dict.fromkeys(rolls, "attack"), rolls | {"thug": {"initiative": 1}})
    kinds = [event["event"] for event in events]
    assert (kinds.count("damage"), kinds.count("unconscious")) == (1, 1)


def test_an_escape_from_a_pin_is_no_escape_from_the_choke_that_tied_with_it():
    fight = holding("pin", angel("grappling"), thug(conditions=("prone",)))
    rolls = {
        "Mei": {"initiative": 7, "contest": 2, "attack": 2, "hold": 20},
        "thug": {"initiative": 5, "contest": 20, "escape": 2},
    }
    fight, _ = play(fight, {"Mei": "choke", "thug": "escape"}, rolls)
    assert fight["thug"].conditions == ("prone", "choked")


def test_the_standing_order_repeats_the_last_technique_without_its_luck():
    fight = begin(angel(), thug(), thug("punk"))
    fight, _ = play(fight, {"Mei": "spin punk with luck"}, {"Mei": {"attack": 5, "damage": 2}})
    assert str(RULES.standing_order(fight, "Mei")) == "spin kick punk"


def test_the_standing_order_gets_up_gets_free_or_keeps_the_choke():
    down = begin(angel(conditions=("prone",)), thug())
    assert str(RULES.standing_order(down, "Mei")) == "stand"
    assert str(RULES.standing_order(choking(), "thug")) == "escape"
    assert str(RULES.standing_order(choking(), "Mei")) == "wait"
    assert not RULES.view(choking()).fighters["Mei"].has_choice


def test_auto_goes_for_the_weakest():
    fight = begin(angel("grappling"), thug(), thug("punk", hp=9))
    assert RULES.choose(fight, "Mei", Dice(0, 1)).targets == ("punk",)


@pytest.mark.parametrize("style", ["hard", "soft", "grappling"])
def test_a_professional_nearly_always_beats_one_thug(style):
    cast = [angel(style), thug(tactics="plain")]
    assert Matchup(RULES, cast).play(range(30)).wins["angels"] >= 26


def test_a_fight_goes_on_the_same_after_being_saved():
    fight, orders = choking(), {"thug": "escape", "Ash": "spin punk", "punk": "attack Mei"}
    loaded = RULES.load(json.loads(RULES.dump(fight)))
    assert play(loaded, orders) == play(fight, orders)


def test_a_fight_saved_in_another_format_is_refused():
    with pytest.raises(ValueError, match="format 99"):
        RULES.load(json.loads(RULES.dump(choking())) | {"format": 99})
