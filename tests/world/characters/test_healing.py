"""Bleeding, First Aid, the clinic and death, in the running game."""

import pytest

from tests.support.harness import DEADLY, FRAIL, HARMLESS
from tests.support.states import with_columns
from world.runtime import clock


def wound(player, **changes):
    player.angel.body.change(with_columns(player.angel.body.state, **changes))
    player.angel.settle()


def shot(game, player, hp, **doctor):
    """One bullet of 18, at someone with `hp` left."""
    wound(player, hp=hp)
    game.dice(HARMLESS, gunman=DEADLY, Doctor_Anand=doctor)
    player.go("wharf")
    return player.says("close")


def test_a_bullet_wound_bleeds_until_it_is_bound(game, ada):
    shot(game, ada, 25)
    game.dice(HARMLESS)
    assert "You are bleeding. `aid me` stops it." in ada.says("flee")
    assert "while you are bleeding" in ada.type("rest")
    game.reload()
    game.wait(300)
    assert "still losing blood" in ada.read() and ada.prompt == "HP 6/25, Luck 15, bleeding"
    ada.type("aid me")
    game.wait(600)
    ada.type("look")
    assert ada.prompt == "HP 6/25, Luck 15"


def test_bleeding_left_alone_ends_in_collapse_but_not_while_logged_out(game, ada, bob):
    for player in (ada, bob):
        wound(player, hp=2, bleeding_since=clock.now())
    bob.drop()
    game.wait(300)
    assert "lost too much blood" in ada.read()
    bob = game.log_in("Bob")
    bob.read()
    assert bob.prompt == "HP 25/25, Luck 15"


def test_keeping_busy_does_not_put_off_bleeding(game, ada):
    ada.go("street")
    wound(ada, hp=10, bleeding_since=clock.now())
    game.wait(200)
    assert "Passed" in ada.says("try handcart")
    game.wait(100)
    assert "still losing blood" in ada.read() and ada.prompt.startswith("HP 9/25")


def test_first_aid_needs_training_uses_the_kit_and_works_once(game, ada):
    nurse = game.angel("Cy", 2)
    game.dice({"aid": 2})
    wound(ada, hp=10)
    assert "First Aid or Medicine" in ada.type("aid me")
    assert "for 2 HP" in nurse.type("aid ada")
    assert "first aid kit +2" in nurse.type("why") and "4 left" in nurse.type("i")
    assert "would do nothing" in nurse.type("aid ada")
    assert ada.angel.body.vitals.hp == 12


@pytest.fixture
def nurse_and_fallen(game, ada):
    nurse = game.angel("Cy", 2)
    game.dice(HARMLESS)
    nurse.go("underpass")
    ada.go("underpass")
    wound(ada, hp=10)
    ada.type("attack")
    nurse.type("join")
    game.dice(HARMLESS | {"aid": 2}, mugger=DEADLY, Ada=FRAIL)
    ada.type("attack")
    nurse.type("wait")
    game.dice(FRAIL, Cy=DEADLY | {"aid": 2})
    return nurse


def test_the_fallen_can_be_brought_round_in_mid_fight(game, ada, nurse_and_fallen):
    assert "until the fight is over, or a friend" in ada.says("attack")
    assert "out cold" in ada.says("say help") and ada.prompt == "Out cold"
    game.reload(crash=True)
    nurse_and_fallen.type("aid ada")
    assert "Your order is `stand`" in ada.type("stand")


def test_the_fallen_can_be_brought_round_afterwards_and_are_then_not_carried_off(
    game, ada, nurse_and_fallen
):
    nurse_and_fallen.type("spin", "spin")
    assert ada.angel.beaten
    assert "for 2 HP" in nurse_and_fallen.says("aid")
    game.wait(30)
    assert ada.angel.location.key == "The Underpass" and not ada.angel.beaten


def test_the_clinic_treats_once_and_heals_fast(game, ada):
    game.dice({"aid": 2})
    wound(ada, hp=5, bleeding_since=clock.now())
    assert "no doctor here" in ada.type("treat")
    ada.go("clinic")
    assert "for 4 HP" in ada.says("treat") and ada.prompt == "HP 9/25, Luck 15"
    assert "Now `rest`" in ada.says("treat")
    assert "fit in 4 s" in ada.type("rest")


def test_the_dying_are_operated_on_and_wake_in_the_clinic(game, ada):
    ada.holds("knife")
    assert "beaten, and badly" in shot(game, ada, 15, surgery=2)
    assert "in the clinic in 10 s" in ada.says("north")
    game.wait(10)
    told = ada.reads()
    assert "Doctor Anand operates on you" in told and "St. Brigid's" in told
    assert ada.prompt == "HP 5/25, Luck 15, resting"
    assert "knife" in [thing.kind for thing in game.thing("wharf").lying]


@pytest.mark.parametrize(("hp", "surgery"), [(8, 2), (10, 20)], ids=["at once", "on the table"])
def test_death_costs_money_and_luck(game, ada, hp, surgery):
    shot(game, ada, hp, surgery=surgery)
    game.wait(10)
    assert "cost you $50 and 5 Luck" in ada.reads()
    assert (ada.prompt, ada.angel.body.state.cash) == ("HP 5/25, Luck 10, resting", 50)


def test_permanent_death_leaves_the_things_and_frees_the_account(game, ada):
    game.change_rules({"options.permanent-death": True})
    ada.holds("chain", place="pack")
    shot(game, ada, 8)
    game.wait(15)
    assert "Ada is dead, for good." in ada.read()
    assert "chain" in [thing.kind for thing in game.thing("wharf").lying]
    assert "You are Eve" in ada.type("quickstart 2 Eve")


def test_beating_the_unconscious_to_death_earns_nothing(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("warehouse")
    while game.thing("warehouse/enforcer").combat is None or "out cold" not in ada.says("look"):
        ada.type("spin enforcer")
    assert "stops breathing" in "".join(ada.says("finish spin kick enforcer") for _ in range(3))
    ada.type("auto")
    game.wait(30)
    assert "Nobody thanks you" in ada.read() and ada.angel.body.state.cash == 100
