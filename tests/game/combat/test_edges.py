"""Moments at which two rules meet."""

from game.character.gear import Gear, Thing
from game.combat.protocol import Status
from game.dice import Dice
from tests.support.fights import RULES, angel, begin, gear, holding, play, thug

DOWN = {"conditions": ("prone",)}


def kinds(events, who):
    return [one["event"] for one in events if one["who"] == who and one["event"] != "roll"]


def test_a_shot_fired_while_falling_is_still_spent():
    rolls = {
        "Mei": {"initiative": 6, "contest": 2, "attack": 2},
        "thug": {"initiative": 5, "contest": 20, "attack": 20},
    }
    fight = begin(angel(), thug(hp=2, gear=gear("handgun")))
    fight, _ = play(fight, {"Mei": "attack", "thug": "shoot"}, rolls)
    assert RULES.view(fight).floor == (Thing("handgun", spent=1, fired=1),)


def test_a_fresh_gun_takes_the_place_of_an_empty_one():
    empty = Thing("handgun", spent=18)
    fight, _ = play(begin(angel(gear=Gear((empty,))), thug(), floor="handgun"), {"Mei": "get gun"})
    assert fight["Mei"].gear == Gear((Thing("handgun"),), (), (empty,))


def test_the_weapon_in_the_off_hand_is_used_with_the_off_hand():
    mei = angel(gear=gear("club brick"), also={"small objects": 8})
    _, events = play(begin(mei, thug(), range="short"), {"Mei": "throw brick"})
    [roll] = [one for one in events if one.get("purpose") == "attack"]
    assert {"name": "off hand", "amount": -4} in roll["modifiers"]


def test_a_second_kit_can_be_picked_up():
    fight = begin(angel(gear=gear(carries="first-aid-kit")), thug(), floor="first-aid-kit")
    fight, _ = play(fight, {"Mei": "get kit"})
    assert (len(fight["Mei"].gear.pack), fight.floor) == (2, ())


def test_two_who_back_away_from_each_other_stay_inside_the_room():
    fight, events = play(begin(angel(), thug(), size="short"), {"Mei": "back", "thug": "back"})
    assert RULES.view(fight).fighters["Mei"].distance == "short range"
    assert kinds(events, "thug") == ["cornered"]


def chased():
    fight, _ = play(begin(angel(), thug(tactics="underling"), exits=["west"]), {"Mei": "flee"})
    assert fight["Mei"].fleeing
    return fight


def test_a_pursuer_reaches_a_runner_who_stops():
    _, events = play(chased(), {"Mei": "wait", "thug": "chase"})
    assert kinds(events, "thug") == ["reached"]


def test_someone_who_backs_off_is_no_pursuer():
    fight, _ = play(chased(), {"Mei": "flee", "thug": "back off"})
    assert fight["Mei"].status is Status.DISENGAGED


def test_an_ambush_on_someone_who_has_left_is_a_plain_blow_at_the_next_foe():
    fight = begin(angel(conditions=("hidden",)), thug(), thug("punk"))
    orders = {"Mei": RULES.parse(fight, "Mei", "attack thug")}
    fight, events = RULES.resolve(RULES.leave(fight, "thug")[0], orders, Dice(0, 1))
    assert (kinds(events, "Mei"), kinds(events, "thug")) == (["attack"], [])
    assert "ambushed" not in kinds(events, "punk")


def test_an_ambush_does_not_stop_anyone_yielding():
    fight = begin(angel(conditions=("hidden",)), thug(), thug("punk"))
    rolls = {"Mei": {"stealth": 2}, "thug": {"notice": 20}}
    assert play(fight, {"Mei": "attack", "punk": "yield"}, rolls)[0]["punk"].status == "yielded"


def test_someone_who_is_committed_may_still_yield():
    fight, _ = play(begin(angel(gear=gear(carries="sai")), thug()), {"Mei": "wait; next draw sai"})
    assert [move.word for move in RULES.legal_orders(fight, "Mei")] == ["wield sai"]
    assert play(fight, {"Mei": "yield"})[0]["Mei"].status is Status.YIELDED


def test_a_friend_can_be_rescued_from_a_hold_that_was_turned_on_them():
    fight = holding("lock", angel("grappling", "Ash"), thug(), angel())
    fight, _ = play(fight, {"thug": "escape"}, {"thug": {"escape": 2}, "Ash": {"hold": 20}})
    assert fight["Ash"].held
    rolls = {"Mei": {"rescue": 2}, "thug": {"rescue": 20}}
    assert not play(fight, {"Mei": "rescue Ash"}, rolls)[0]["Ash"].held


def test_distance_is_no_bar_to_aid_once_the_fighting_is_over():
    fight = begin(angel(), thug(conditions=("bleeding",)), range="long")
    fight = fight.changed("thug", status=Status.UNCONSCIOUS)
    assert kinds(play(fight, {"Mei": "aid thug"})[1], "Mei") == ["bandaged"]


def test_surgery_takes_no_hit_points_from_a_patient_who_has_more():
    patient = angel(name="Ash", hp=6, conditions=("dying",))
    fight = begin(angel(also={"medicine": 8}), patient, thug(), clinic=True)
    fight, _ = play(fight, {"Mei": "operate"}, {"Mei": {"surgery": 2}})
    assert (fight["Ash"].hp, fight["Ash"].dying) == (6, False)


def test_standing_is_opposed_by_any_target_of_a_multiple_strike():
    fight = begin(angel(), thug(), thug("punk", **DOWN))
    rolls = {"Mei": {"attack": 20}, "punk": {"stand": 20}}
    assert play(fight, {"Mei": "multi thug, punk", "punk": "stand"}, rolls)[0]["punk"].prone


def test_standing_is_rolled_for_in_a_tie_with_a_pin():
    rolls = {
        "Mei": {"initiative": 5, "contest": 2, "attack": 2},
        "thug": {"initiative": 5, "contest": 20, "stand": 20},
    }
    _, events = play(
        begin(angel("grappling"), thug(**DOWN)), {"Mei": "pin", "thug": "stand"}, rolls
    )
    assert kinds(events, "thug")[-1] == "stayed-down"
