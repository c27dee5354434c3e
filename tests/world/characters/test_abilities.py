"""Each ability, in the running game."""

import pytest

from tests.support.angels import (
    FAIL,
    PASS,
    ambushed,
    bonus,
    control,
    enter,
    fights,
    hp,
    made,
    needed,
    rolls,
    sneak,
    struck,
    tries,
    wins,
)
from tests.support.states import with_columns


def rested(player):
    """What a week in the dojo gives back."""
    body = player.angel.body
    body.change(with_columns(body.state, hp=5))
    player.type("rest")
    player.game.wait(1)
    player.type("look")
    return hp(player) - 5


def test_absolute_direction_knows_the_way_home_and_helps_navigation(game):
    ada, bob = made(game, "absolute direction"), made(game, "charisma", name="Bob")
    assert "The way to the dojo is north." in ada.go("wharf")
    assert "The way to the dojo" not in bob.go("wharf")
    assert (bonus(ada, "navigation city"), bonus(bob, "navigation city")) == (4, 0)


def test_absolute_timing_catches_the_donkey_and_counts_down_a_fever(game):
    ada, bob = made(game, "absolute timing"), control(game)
    assert [needed(tries(one, "market", "try donkey")) for one in (ada, bob)] == [15, 11]
    rolls(game, test=FAIL)
    for one in (ada, bob):
        one.type("hide")
        enter(one, "subway")
    game.wait(13)
    assert "You will be feverish for 47 s." in ada.says("look")
    assert "feverish for" not in bob.says("look")


def test_speed_reading_halves_the_wait_to_read_again_and_no_other(game):
    ada, bob = made(game, "speed reading"), control(game)
    rolls(game, test=FAIL)
    told = [tries(one, "underpass", "try wallet") for one in (ada, bob)]
    assert all("had your go" in one and "again in" not in one for one in told)
    ada.go("clinic")
    ada.type("try queue")
    game.clock.advance(ada.angel.book.city.setback // 2)
    assert "needed" not in ada.says("try queue")
    assert "needed" in tries(ada, "underpass", "try wallet")
    assert "needed" not in tries(bob, "underpass", "try wallet")


def test_acute_hearing_finds_a_hollow_brick_and_a_foe_in_the_dark(game):
    ada, bob = made(game, "acute hearing"), control(game)
    assert [needed(tries(one, "underpass", "search")) for one in (ada, bob)] == [10, 9]
    assert "darkness -4, acute hearing +1" in fights(ada, "attack", room="subway")


def test_acute_vision_helps_tests_of_sight_only(game):
    ada = made(game, "acute vision")
    assert (bonus(ada, "photography"), bonus(ada, "lockpicking")) == (1, 0)


def test_alertness_helps_to_notice_things_and_ambushes(game):
    ada = made(game, "alertness")
    assert bonus(ada, "notice") == 1
    assert "Notice 5, alertness +1" in ambushed(ada)


def test_ambidexterity_has_no_off_hand(game):
    ada, bob = made(game, "ambidexterity"), control(game)
    assert "at the mugger: needed 14 " in fights(ada, "attack offhand")
    assert "off hand -4" in fights(bob, "attack offhand", room="roof")


def test_charisma_wins_a_witness_over(game):
    ada, bob = made(game, "charisma"), control(game)
    assert [needed(tries(one, "market", "ask fong with convince")) for one in (ada, bob)] == [11, 7]


def test_peripheral_vision_helps_to_notice_an_ambush(game):
    assert "Notice 5, peripheral vision +1" in ambushed(made(game, "peripheral vision"))


@pytest.mark.parametrize(("trait", "kept"), [("photographic memory", True), ("charisma", False)])
def test_photographic_memory_recalls_facts_and_a_nameless_foe(game, trait, kept):
    ada = made(game, trait, "skills combat awareness capable")
    assert bonus(ada, "knowledge gangs") == 4 * kept
    rolls(game, study=PASS)
    assert "foe is studied +1" in fights(ada, *["attack"] * 5)
    wins(ada)
    game.wait(61)
    rolls(game, study=FAIL)
    assert ("foe is studied +1" in fights(ada, "attack")) == kept


def test_reputation_cuts_prices_and_cuts_both_ways(game):
    ada, bob = made(game, "reputation for tough on crime"), control(game)
    for one in (ada, bob):
        one.go("market")
    assert "for $16" in ada.says("buy rope") and "for $20" in bob.says("buy rope")
    assert bonus(ada, "convince") == -1
    threats = [needed(tries(one, "yard", "try buyer with strength")) for one in (ada, bob)]
    assert threats == [10, 6]


@pytest.mark.parametrize(
    ("trait", "target", "seconds"), [("resistance to disease", 14, 30), ("charisma", 12, 60)]
)
def test_resistance_to_disease_wards_off_a_fever_and_halves_it(game, trait, target, seconds):
    ada = made(game, trait)
    rolls(game, test=FAIL)
    ada.type("hide")
    said = enter(ada, "subway")
    assert needed(said) == target and f"feverish for {seconds} s" in said


@pytest.mark.parametrize(("trait", "seconds"), [("resistance to toxins", 23), ("charisma", 45)])
def test_resistance_to_toxins_halves_a_poisoning(game, trait, seconds):
    ada = made(game, trait)
    rolls(game, test=FAIL)
    assert f"queasy for {seconds} s" in enter(ada, "container")


def test_strong_will_holds_out_against_persuasion(game):
    ada, bob = made(game, "strong will"), control(game)
    assert "Intellect 5 x 2 = 10, strong will +2" in bob.says("contest ada convince")
    assert "strong will" not in bob.says("contest ada intellect")
    assert [needed(tries(one, "market", "try cards")) for one in (ada, bob)] == [16, 14]


def test_danger_sense_feels_a_lurker_next_door_and_foils_her(game):
    ada, bob = made(game, "danger sense"), control(game)
    assert "bad feeling about going down" in sneak(ada, "market")
    assert "bad feeling" not in sneak(bob, "market")
    ada.angel.hidden = False
    rolls(game, {"stealth": PASS}, hunch=PASS, notice=FAIL)
    enter(ada, "subway")
    kinds = [event["event"] for step in game.fight.steps.all() for event in step.events]
    assert "spotted" in kinds and "ambushed" not in kinds


def test_immunity_to_aging_keeps_the_wind_of_youth(game):
    ada = made(game, "immunity to aging")
    assert (bonus(ada, "swimming"), bonus(ada, "lockpicking")) == (2, 0)
    assert "immunity to aging +2" in fights(ada, "attack", "flee", "flee", room="lot")


def test_rapid_healing_doubles_rest(game):
    assert [rested(one) for one in (made(game, "rapid healing"), control(game))] == [8, 4]


@pytest.mark.parametrize(("trait", "left"), [("toughness", 18), ("charisma", 16)])
def test_toughness_takes_two_off_a_kick_from_a_donkey(game, trait, left):
    ada = made(game, trait)
    rolls(game, test=FAIL, damage=20)
    tries(ada, "market", "try donkey")
    assert hp(ada) == left


def test_intuition_points_out_secrets_and_inspires(game):
    ada, bob = made(game, "intuition"), control(game)
    assert "not what it seems" in sneak(ada, "underpass")
    assert "not what it seems" not in sneak(bob, "underpass")
    assert "not what it seems" not in ada.says("search", "look")
    rolls(game, nerve=PASS)
    assert "inspired +1" in fights(ada, "attack")


def test_a_hunch_never_points_to_what_cannot_be_found(game):
    assert "not what it seems" not in sneak(made(game, "intuition, deafness"), "underpass")


@pytest.mark.parametrize("trait", ["rapid healing", "regeneration"])
def test_a_quick_healer_has_a_point_back_for_each_hurt_and_none_for_a_fight_without_one(
    game, trait
):
    ada = made(game, trait)
    rolls(game, test=FAIL, damage=20)
    tries(ada, "market", "try donkey")
    assert hp(ada) == 17
    rolls(game)
    fights(ada, "attack")
    wins(ada)
    assert hp(ada) == 17


def test_regeneration_heals_seven_at_a_time_and_one_after_a_fight(game):
    ada = made(game, "regeneration")
    assert rested(ada) == 7
    struck(ada, damage=4)
    hurt = hp(ada)
    wins(ada)
    assert hp(ada) == hurt + 1
