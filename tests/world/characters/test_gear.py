"""Things and money: they move, and are neither copied nor lost."""

import pytest
from django.db import DatabaseError

from tests.support.harness import DEADLY, FRAIL, HARMLESS
from world.records import fights
from world.records.models import ThingRecord


def kinds(things):
    return [thing.kind for thing in things]


def test_what_is_dropped_lies_there_for_anyone_through_a_crash(game, ada, bob):
    ada.holds("2x4", place="pack")
    assert ada.type("drop 2x4") == "You drop a 2x4."
    assert bob.read() == "Ada drops a 2x4."
    game.reload(crash=True)
    assert "Lying here: a 2x4." in bob.type("look")
    assert bob.type("pick up 2x4") == "You pick up a 2x4."
    assert "There is no '2x4' here" in ada.type("get 2x4")
    assert "Pockets a 2x4" in bob.says("inventory")


def test_two_hands_hold_a_pair_or_one_big_thing(ada):
    assert "In hand a sai Off hand a sai" in ada.says("wield sai", "wield sai", "eq")
    assert ada.says("wield staff", "i").startswith("In hand a staff Armour none Pockets a sai (x2)")


def test_one_piece_of_armour_is_worn_at_a_time(ada, bob):
    assert "Armour a vest Pockets leather" in ada.says("wear leather", "wear vest", "i")
    assert "They have a vest on." in bob.says("look ada")
    assert "Armour none" in ada.says("remove vest", "eq")


def test_what_the_rack_lends_stays_in_the_dojo(ada, bob):
    ada.type("get knife", "get sword", "give knife to bob")
    assert ada.type("drop sword") == "You put a sword back on the rack."
    assert "You leave the dojo's knife at the door." in bob.type("south")
    assert not ThingRecord.objects.filter(lent=True).exists()


def test_nobody_carries_past_the_limit(ada, bob):
    ada.holds(*["brick"] * 20, place="pack")
    assert "20 things, which is the limit" in ada.says("get knife")
    assert "Ada is carrying 20 things" in bob.says("get knife", "give knife to ada")
    assert kinds(bob.angel.gear) == ["knife"]


@pytest.mark.parametrize("line", ["give 30 to bob", "give $30 bob", "give bob 30 dollars"])
def test_money_changes_hands(game, ada, bob, line):
    assert ada.type(line) == "You give Bob $30."
    game.reload(crash=True)
    assert (ada.angel.body.state.cash, bob.angel.body.state.cash) == (70, 130)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("give 101 to bob", "which is $100"),
        ("give 0 to bob", "from $1"),
        ("give -5 to bob", "You have no '-5'"),
        ("give 5 to ada", "yours already"),
        ("give 5 to sensei", "Only other Angels"),
        ("give 5 to nobody", "Nobody called 'nobody'"),
        ("give", "Give what to whom?"),
        ("drop 5", "It would blow away"),
        ("get {crate}", "There is no '{crate}' here"),
        ("wear knife", "You cannot wear the knife"),
        ("remove", "nothing in your hands"),
        ("buy kit", "Nothing is sold here"),
    ],
)
def test_what_cannot_be_done_changes_nothing(ada, bob, line, reply):
    assert reply in ada.says(line)
    assert ada.says("i").endswith("Pockets nothing Money $100")


def test_buying_costs_money_and_refills_a_used_kit(ada):
    ada.go("market")
    assert ada.says("buy kit").startswith("You buy a first aid kit for $25. Only someone with")
    ThingRecord.objects.filter(kind="first-aid-kit").update(spent=4)
    assert "refilled" in ada.type("buy kit")
    assert "That is $80, and you have $50" in ada.type("buy leather")
    assert "Pockets a first aid kit (5 left) Money $50" in ada.says("i")


def test_a_win_pays_for_each_criminal(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("alley")
    assert "$20 from grateful neighbours" in ada.says("spin", "spin", "spin", "spin")
    assert ada.angel.body.state.cash == 120


@pytest.fixture
def at_the_gun(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("wharf")
    ada.type("close", "close")


def test_a_weapon_taken_in_a_fight_is_kept_and_its_owner_is_given_another(game, ada, at_the_gun):
    ada.type("wrest")
    game.reload(crash=True)
    assert kinds(ada.angel.body.gear) == ["handgun"]
    ada.type("auto")
    game.wait(150)
    assert not ada.angel.combat and "handgun" in kinds(ada.angel.gear)
    assert kinds(game.thing("wharf/gunman").gear) == ["handgun"]
    assert ada.angel.gear.pack[0].spent > 0


def test_a_weapon_that_nobody_wants_goes_back_to_work(game, ada, at_the_gun):
    count = ThingRecord.objects.count()
    ada.type("spin", "spin", "spin")
    assert sorted(kinds(game.thing("wharf").lying)) == ["brick", "handgun"]
    game.wait(60)
    assert kinds(game.thing("wharf").lying) == ["brick"]
    assert ThingRecord.objects.count() == count


def test_a_round_that_is_not_saved_moves_nothing(game, ada, at_the_gun, monkeypatch):
    def fail(*args):
        monkeypatch.setattr(fights, "_save_character_states", save)
        raise DatabaseError

    save = fights._save_character_states
    monkeypatch.setattr(fights, "_save_character_states", fail)
    assert "A fault in the game has stopped this fight" in ada.type("wrest")
    assert kinds(ada.angel.body.gear) == []
    assert kinds(game.thing("wharf/gunman").body.gear) == ["handgun"]


def test_a_fight_owns_its_floor_and_its_fighters_pockets(game, ada, bob, at_the_gun):
    bob.holds("knife", place="pack")
    bob.go("wharf")
    for line in ("get brick", "drop knife"):
        assert "a fight all over the floor" in bob.says(line)
    assert "in no position" in bob.type("give knife to ada")
    assert "Not in the middle of a fight" in ada.type("give 5 to bob")


def test_a_thrown_brick_lands_at_the_target_and_stars_are_gathered_up(game, ada):
    game.dice(HARMLESS)
    ada.holds("shuriken")
    ada.go("wharf")
    ada.type("throw", "throw", "get brick", "throw brick at gunman")
    assert "10 left" in ada.says("i")
    assert "too far off" in ada.says("get brick")
    ada.type("yield")
    assert "12 left" in ada.says("i") and kinds(game.thing("wharf").lying) == ["brick"]


def test_a_bout_gives_back_what_it_took(game, ada, bob):
    game.dice(HARMLESS, Ada=DEADLY)
    bob.type("wield knife", "spar ada")
    ada.type("accept", "wrest")
    bob.type("wait")
    assert kinds(ada.angel.gear) == ["knife"]
    bob.type("yield")
    ada.type("wait")
    assert (kinds(ada.angel.gear), kinds(bob.angel.gear.hands)) == ([], ["knife"])
