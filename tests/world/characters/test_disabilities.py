"""Each disability of the body or the mind, in the running game. The senses have their own file."""

import pytest

from tests.support.angels import (
    PASS,
    bonus,
    control,
    enter,
    fights,
    hp,
    made,
    needed,
    rolls,
    struck,
    tries,
)
from tests.support.harness import DEADLY


def cash(player):
    return player.angel.body.state.cash


def test_absent_minded_mislays_the_tools_on_setting_out(game):
    ada = made(game, "absent minded")
    ada.holds("lockpicks", place="pack")
    assert (bonus(ada, "lockpicking"), bonus(ada, "knowledge gangs")) == (2, -2)
    rolls(game, nerve=13)
    assert "muddled for 90 s" in ada.says("south")
    assert bonus(ada, "lockpicking") == 0


def test_mild_allergy_brings_on_sneezing_that_spoils_stealth(game):
    ada = made(game, "mild allergy to smoke")
    assert bonus(ada, "stealth") == 0
    assert "sneezing for 60 s" in enter(ada, "market")
    assert bonus(ada, "stealth") == -4


def test_odious_habits_put_people_off(game):
    ada = made(game, "odious habits")
    assert (bonus(ada, "convince"), bonus(ada, "merchant")) == (-2, -2)
    assert "Nobody stands very close" in control(game).says("look ada")


def test_slight_limp_is_seen_and_heard_coming(game):
    ada, bob = made(game, "slight limp"), control(game)
    assert bonus(ada, "stealth") == -2
    ada.type("hide", "south")
    assert "Ada limps south." in bob.reads()
    assert "foe's slight limp +2" in fights(ada, "ambush")


def test_bad_temper_will_not_defend_once_struck(game):
    ada = made(game, "bad temper")
    struck(ada, nerve=10)
    assert "enraged" not in ada.prompt
    rolls(game, DEADLY | {"damage": 4}, nerve=11)
    ada.type("attack")
    assert "enraged" in ada.says("defend") and len(game.rounds) == 2


@pytest.mark.parametrize(("nerve", "lost"), [(10, 0), (11, 5)])
def test_compulsion_costs_money_unless_it_is_resisted(game, nerve, lost):
    ada = made(game, "compulsion for betting")
    rolls(game, nerve=nerve)
    before = cash(ada)
    assert ("preoccupied for 45 s" in enter(ada, "market")) == bool(lost)
    assert cash(ada) == before - lost


@pytest.mark.parametrize(("nerve", "penalty"), [(10, 0), (11, -2)])
def test_fear_weighs_on_every_skill_unless_it_is_mastered(game, nerve, penalty):
    ada = made(game, "fear of rats")
    rolls(game, nerve=nerve)
    assert "(Fear), you needed 10 or less" in enter(ada, "alley")
    assert bonus(ada, "lockpicking") == penalty


def test_impulsive_will_not_defend_as_a_fight_begins(game):
    ada = made(game, "impulsive")
    rolls(game, nerve=11)
    fights(ada, "attack")
    assert "rash" in ada.says("defend") and len(game.rounds) == 1


def test_overconfident_will_not_flee(game):
    ada = made(game, "overconfident")
    fights(ada, "attack")
    assert "overconfident" in ada.says("flee").lower()
    assert ada.angel.combat and len(game.rounds) == 1


def test_severe_allergy_takes_a_level_off_every_skill(game):
    ada = made(game, "severe allergy to smoke")
    rolls(game, spell=5)
    assert "wheezing for 60 s" in enter(ada, "market")
    assert (bonus(ada, "martial arts"), bonus(ada, "lockpicking")) == (-4, 0)


def test_severe_limp_takes_a_level_off_footwork(game):
    ada = made(game, "severe limp", "skills running capable, dodge capable")
    assert [bonus(ada, skill) for skill in ("running", "dodge", "martial arts")] == [-4, -4, 0]


def test_severe_limp_takes_a_level_off_a_sport(game):
    ada = made(game, "severe limp", "skills sports football capable")
    assert bonus(ada, "sports football") == -4


def test_weight_problem_is_slow_off_the_mark(game):
    ada = made(game, "weight problem")
    assert (bonus(ada, "dodge"), bonus(ada, "jumping")) == (-1, -1)
    assert "weight problem -1" in fights(ada, "attack")


@pytest.mark.parametrize(("illness", "hours", "left"), [(4, 6, 20), (5, 6, 14), (10, 20, 2)])
def test_dangerous_allergy_chokes_and_harms_but_never_knocks_out(game, illness, hours, left):
    ada = made(game, "dangerous allergy to smoke")
    rolls(game, spell=2, hours=hours, illness=illness)
    assert "choking for 24 s" in enter(ada, "market")
    assert hp(ada) == left
    assert "Not while you are choking" in ada.says("try donkey")


def test_limited_manipulation_fumbles_a_lock_and_cannot_swing_a_staff(game):
    ada = made(game, "limited manipulation")
    assert bonus(ada, "lockpicking") == -2
    bob = control(game)
    lesson = ("wield staff", "spar", "attack", "why")
    assert "weapon in the way -2" in ada.says(*lesson) and "Staff 6" in bob.says(*lesson)


def test_limited_movement_cannot_kick(game):
    ada = made(game, "limited movement")
    assert bonus(ada, "jumping") == -4
    fights(ada, "attack")
    assert "not the limbs" in ada.says("spin kick") and len(game.rounds) == 1


def test_low_pain_threshold_makes_system_shock_harder(game):
    ada = made(game, "low pain threshold")
    struck(ada, damage=14)
    assert "Health 5 x 2 = 10, low pain threshold -2" in ada.says("attack", "attack", "why")


def test_obsession_is_harder_to_resist_and_costs_double(game):
    ada = made(game, "obsession with charity")
    rolls(game, nerve=6)
    before = cash(ada)
    said = enter(ada, "market")
    assert needed(said) == 5 and "preoccupied for 90 s" in said
    assert cash(ada) == before - 10


@pytest.mark.parametrize(("nerve", "room"), [(5, "Cooper's Alley"), (6, "Canal Street")])
def test_phobia_always_unsettles_and_may_send_them_running(game, nerve, room):
    ada = made(game, "phobia of rats")
    rolls(game, nerve=nerve)
    ada.go("alley")
    assert ada.angel.location.key == room and "uneasy" in ada.prompt


def test_addiction_goes_round_from_dose_to_haze_to_withdrawal(game):
    ada = made(game, "addiction to stims")
    game.wait(899)
    assert bonus(ada, "lockpicking") == 0
    game.wait(1)
    assert "hands start to tremble" in ada.reads()
    assert bonus(ada, "lockpicking") == -3
    ada.go("market")
    assert "no need of it" in ada.says("buy liquor", "use liquor")
    assert "hold you for 15 minutes" in ada.says("buy stims", "use stims")
    assert bonus(ada, "lockpicking") == -1
    game.wait(899)
    assert bonus(ada, "lockpicking") == 0
    game.wait(1)
    assert bonus(ada, "lockpicking") == -3


def test_combat_paralysis_freezes_as_a_fight_begins(game):
    ada = made(game, "combat paralysis")
    rolls(game, nerve=6)
    fights(ada, "attack")
    assert "frozen" in ada.says("attack") and len(game.rounds) == 1


def test_restricted_movement_bars_footwork_but_leaves_another_way_up(game):
    ada, bob = made(game, "restricted movement"), control(game)
    assert "You cannot walk" in ada.says("check jumping")
    ada.type("south")
    assert "Ada wheels south." in bob.reads()
    assert "Strength: needed 8" in tries(ada, "alley", "try fire escape")
    assert "limbs out of use -3" in fights(ada, "attack")


def test_terror_always_sends_them_running_but_can_be_faced_a_second_time(game):
    ada = made(game, "terror of rats")
    rolls(game, nerve=PASS)
    assert "terrified for 180 s" in " ".join(ada.go("alley").split())
    assert ada.angel.location.key == "Canal Street"
    ada.type("east")
    assert ada.angel.location.key == "Cooper's Alley" and bonus(ada, "lockpicking") == -4


def test_mania_for_justice_attacks_on_sight(game):
    ada = made(game, "mania for justice")
    rolls(game, nerve=3)
    said = enter(ada, "underpass")
    assert needed(said) == 2 and "You square up to the mugger" in said
    assert "consumed -2" in ada.says("attack", "why")
