"""Traces and massive doses of an allergen, and the mere hint of an urge."""

import pytest

from tests.support.angels import FAIL, enter, hp, made, needed, rolls
from world.exploration import on_enter


def ails(player):
    return set(player.angel.body.ailments)


def arrive(player, key):
    """Whatever stands in the way."""
    came_from = player.angel.location
    player.angel.move_to(player.game.thing(key))
    on_enter.arrive(player.angel, came_from)
    return player.reads()


def cash(player):
    return player.angel.body.state.cash


@pytest.mark.parametrize(
    ("allergy", "trace", "full", "massive"),
    [
        ("mild", set(), {"sneezing"}, {"wheezing"}),
        ("severe", {"sneezing"}, {"wheezing"}, {"choking"}),
        ("dangerous", {"wheezing"}, {"choking"}, {"choking"}),
    ],
)
def test_a_trace_is_one_step_milder_and_a_massive_dose_one_worse(
    game, allergy, trace, full, massive
):
    ada = made(game, f"{allergy} allergy to mould")
    for room, expected in (("street", trace), ("underpass", full), ("pumps", massive)):
        ada.type("hide")
        arrive(ada, room)
        assert ails(ada) == expected
        game.wait(121)


def test_a_trace_says_where_it_comes_from_and_is_no_protection_from_the_rest(game):
    ada = made(game, "severe allergy to smoke")
    said = ada.says("south")
    assert "thread of smoke" in said and "What set it off lies `south`." in said
    assert "wheezing for" in ada.says("south")
    assert "smoke finds" not in ada.says("north")


@pytest.mark.parametrize(("illness", "left"), [(2, 20), (3, 8)])
def test_a_massive_dose_doubles_a_dangerous_allergy_and_halves_health(game, illness, left):
    ada = made(game, "dangerous allergy to mould")
    rolls(game, spell=2, hours=3, illness=illness)
    ada.type("hide")
    said = arrive(ada, "pumps")
    assert "choking for 48 s" in said and "Mould has every surface" in said
    assert hp(ada) == left


def test_antihistamines_ease_an_attack_by_one_step(game):
    ada = made(game, "dangerous allergy to smoke")
    ada.holds("antihistamines", place="pack")
    rolls(game, spell=10, illness=1)
    enter(ada, "market")
    game.wait(20)
    assert "no longer choking. You are wheezing for 100 s" in ada.says("use antihistamines")
    assert ails(ada) == {"wheezing", "medicated"}


@pytest.mark.parametrize(("wait", "ailment"), [(299, "wheezing"), (300, "choking")])
def test_antihistamines_taken_beforehand_make_it_one_step_milder(game, wait, ailment):
    ada = made(game, "dangerous allergy to smoke")
    ada.holds("antihistamines", place="pack")
    assert "medicated for 300 s" in ada.says("use antihistamines")
    assert "no need of it" in ada.says("use antihistamines")
    game.wait(wait)
    enter(ada, "market")
    assert ails(ada) - {"medicated"} == {ailment}


def test_antihistamines_are_not_wasted_on_someone_with_no_allergy(game):
    ada = made(game, "fear of rats")
    ada.holds("antihistamines", place="pack")
    assert "no need of it" in ada.says("use antihistamines")


@pytest.mark.parametrize(("nerve", "ailments"), [(10, set()), (11, {"preoccupied"})])
def test_the_chance_of_an_obsession_is_a_plain_test_or_they_ask_after_it(game, nerve, ailments):
    ada = made(game, "obsession with betting")
    rolls(game, nerve=nerve)
    before, said = cash(ada), ada.says("south")
    assert needed(said) == 10 and ("what the stakes are" in said) == bool(ailments)
    assert (ails(ada), cash(ada), ada.angel.location.key) == (ailments, before, "Canal Street")
    assert needed(ada.says("south")) == 5


@pytest.mark.parametrize(("nerve", "room"), [(5, "Canal Street"), (6, "The Night Market")])
def test_a_hint_of_a_mania_is_tested_at_minus_five_or_they_go_there(game, nerve, room):
    ada = made(game, "mania for betting")
    rolls(game, nerve=nerve)
    before, said = cash(ada), ada.says("south")
    assert needed(said) == 5 and ada.angel.location.key == room
    assert ("needed 2 or less" in said) == (cash(ada) < before) == (nerve == 6)


def test_criminals_next_door_are_a_hint_of_justice(game):
    ada = made(game, "mania for justice")
    rolls(game, nerve=FAIL)
    assert "up to something" in ada.says("south") and ada.angel.combat


def test_a_compulsion_has_no_lesser_test(game):
    ada = made(game, "compulsion for betting")
    rolls(game, nerve=FAIL)
    assert "Compulsion" not in ada.says("south") and not ails(ada)


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("severe allergy", "from next door, counts as Mild Allergy"),
        ("severe allergy", "thick with it counts as Dangerous Allergy"),
        ("dangerous allergy", "your Health is divided by 2"),
        ("mania", "tested as for Obsession, and giving in means that you go there"),
    ],
)
def test_help_gives_the_doses(game, ada, page, words):
    assert words in ada.says(f"help {page}")
