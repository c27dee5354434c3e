"""Fights in earnest: getting in, getting out, and what comes after."""

import re

import pytest

from tests.support.harness import DEADLY, FRAIL, HARMLESS
from tests.support.states import with_columns
from typeclasses.combat.handler import CombatHandler


def command_sets(player):
    return [one.key for one in player.angel.cmdset.all()]


@pytest.fixture
def beaten(game, ada):
    """Deacon's first two moves come to nothing, and his third is the haymaker."""
    game.dice(HARMLESS)
    ada.go("office")
    ada.type("attack", "attack")
    game.dice(DEADLY, Ada=FRAIL)
    ada.type("attack")
    assert ada.angel.beaten


def test_attacking_one_of_a_gang_starts_a_fight_with_all(game, ada):
    ada.go("alley")
    assert "You square up to thug 1 and thug 2." in ada.type("kill 2.thug")
    (orders,) = game.rounds
    assert orders.pop("Ada") == "attack thug 2" and orders.keys() == {"thug 1", "thug 2"}
    assert all(order.endswith(" Ada") for order in orders.values())


def test_a_refused_order_starts_no_fight(game, ada):
    ada.go("alley")
    assert "You can go for thug 1 or thug 2" in ada.says("attack thug 3")
    assert not game.fight


def test_a_round_is_told_from_three_sides(game, ada, bob):
    cy = game.angel("Cy")
    game.dice(HARMLESS, Ada=DEADLY)
    ada.type("spar bob")
    bob.type("accept", "wait")
    cy.read()
    actor, victim, onlooker = ada.says("kick"), bob.reads(), cy.reads()
    assert actor.startswith("Round 1 You ")
    assert "Bob" in actor and "Ada" not in actor
    assert " you" in victim and "Ada" in victim and "Bob" not in victim
    assert "Ada" in onlooker and "Bob" in onlooker and "you" not in onlooker.lower()
    assert all("7 damage" in story for story in (actor, victim, onlooker))


def test_a_round_reaches_each_viewer_as_one_message(game, ada, bob):
    bob.go("alley")
    ada.go("alley")
    bob.read()
    ada.send("attack")
    game.wait(0)
    assert [len(game.sent[one.sessid]) for one in (ada, bob)] == [1, 1]


def test_one_handler_runs_everyone_in_the_room(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack")
    assert "`join` takes you into it" in bob.go("alley")
    bob.type("spin thug 2")
    assert "Bob" in ada.read()
    assert [ada.angel.combat, bob.angel.combat] == [*CombatHandler.objects.all()] * 2


def test_an_angel_cannot_join_the_criminals_or_attack_another(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    ada.type("attack")
    bob.go("alley")
    assert bob.says("join thug") == "An Angel does not side with criminals. Try `join Ada`."
    assert "`spar Ada`" in bob.type("attack ada")
    assert not bob.angel.combat


def test_the_numbers_of_thugs_stay_put_when_one_falls(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("alley")
    ada.type("spin thug 1", "spin thug 1")
    assert "You can go for thug 2" in ada.says("attack thug 1")
    ada.type("attack thug 2")
    assert game.rounds[-1]["Ada"] == "attack thug 2"


def test_two_finishing_blows_make_one_ending_and_one_reward_each(game, ada, bob):
    game.dice(FRAIL, Ada=DEADLY, Bob=DEADLY)
    ada.go("underpass")
    bob.go("underpass")
    ada.type("spin")
    bob.type("spin")
    assert ada.type("spin").count("you have won") == bob.read().count("you have won") == 1
    assert [one.angel.body.vitals.luck for one in (ada, bob)] == [17, 17]
    assert not CombatHandler.objects.exists()


def test_beaten_criminals_are_replaced(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("underpass")
    ada.type("spin", "spin")
    assert ada.type("attack mugger").startswith("The mugger is already beaten.")
    game.wait(30)
    game.reload()
    game.wait(29)
    assert "nobody left here to fight" in ada.type("attack")
    game.wait(1)
    assert "the gang finally comes for the mugger" in ada.read()
    assert "The mugger looks unhurt" in ada.type("look mugger")
    assert "Round 1" in ada.type("attack")


def test_nobody_is_replaced_in_the_middle_of_a_fight(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("alley")
    ada.type("spin thug 1", "spin thug 1")
    game.dice(HARMLESS)
    game.wait(100)
    assert game.thing("alley/thug 1").beaten
    ada.type("flee", "flee", "flee")
    game.wait(3)
    assert not game.thing("alley/thug 1").beaten


def test_a_gang_comes_back_all_together(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("alley")
    ada.type("spin thug 1", "spin thug 1")
    game.wait(30)
    ada.type("spin", "spin")
    game.wait(59)
    assert ada.read() == ""
    game.wait(1)
    assert "comes for thug 1 and thug 2" in ada.reads()


def test_the_warehouse_gang_bars_the_stairs_until_it_is_beaten(game, ada):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("warehouse")
    assert "no way past the enforcer, the thug and the lookout" in ada.says("up")
    ada.type("attack", "auto")
    game.wait(30)
    assert "someone closes a book" in ada.reads()
    assert ada.type("go up").startswith("Deacon's Office")


def test_look_says_whose_state_is_whose(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("underpass")
    assert re.search(r"The mugger \(bruised[^)]*\) is fighting you\.", ada.says("attack", "look"))


def test_the_advice_on_starting_a_fight_stops_after_the_first(game, ada):
    game.dice(HARMLESS)
    assert "starts the fight" in ada.go("underpass")
    again = ada.type("attack", "flee", "west")
    assert again.startswith("The Underpass") and "starts the fight" not in again


def test_a_fighter_cannot_walk_away(game, ada):
    ada.go("alley")
    assert "`flee`" in ada.type("attack", "west")
    assert ada.angel.location.key == "Cooper's Alley"


def test_fleeing_heads_for_the_dojo_and_leaves_nothing_behind(game, ada):
    game.dice(HARMLESS)
    ada.go("alley")
    at_peace = command_sets(ada)
    ada.type("spin")
    assert command_sets(ada) == [*at_peace, "Fight"]
    game.dice(HARMLESS | {"chase": 20}, Ada={"chase": 2})
    assert "You run for it" in ada.type("flee", "flee", "flee")
    assert ada.angel.location.key == "The Dojo"
    assert command_sets(ada) == at_peace
    assert not CombatHandler.objects.exists()
    assert "Round 1" in ada.type("south", "west", "attack")


def test_someone_who_has_fled_may_come_back_after_a_round(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack")
    bob.type("attack")
    ada.type("flee")
    assert "Let one round go by" in ada.says("east", "attack")
    bob.type("attack")
    assert "Waiting for Bob" in ada.type("attack")


def test_criminals_keep_their_wounds_for_a_while(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("underpass")
    ada.type("attack", "flee")
    assert "The mugger looks bruised" in ada.type("west", "look mugger")
    game.wait(60)
    assert "The mugger looks unhurt" in ada.type("look mugger")


def test_teleporting_a_choked_fighter_frees_both(game, ada):
    cy = game.angel("Cy", number=3)
    game.dice(HARMLESS | {"escape": 20}, Cy={"initiative": 10, "attack": 2})
    cy.go("alley")
    cy.type("choke thug 1")
    thug = game.thing("alley/thug 1")
    thug.move_to(game.thing("street"), move_type="teleport")
    assert not thug.combat
    game.wait(30)
    assert len(game.rounds) == 1
    cy.type("attack")
    assert game.rounds[-1] == {"Cy": "attack thug 2", "thug 2": "attack Cy"}


def test_an_order_against_someone_deleted_finds_another_foe(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack")
    bob.type("kick thug 1")
    game.thing("alley/thug 1").delete()
    game.reload()
    ada.type("attack thug 2")
    assert game.rounds[-1]["Bob"].endswith("thug 2")


def test_deleting_the_last_foe_ends_the_fight_with_no_reward(game, ada):
    game.dice(HARMLESS)
    ada.go("underpass")
    ada.type("attack")
    game.thing("underpass/mugger").delete()
    assert "The fight is over." in ada.read()
    assert ada.prompt == "HP 25/25, Luck 15"


def test_someone_who_logs_out_stays_until_the_fight_is_over(game, ada, bob):
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("underpass")
    bob.go("underpass")
    ada.type("attack")
    assert "fights on without you" in ada.type("quit")
    assert "Ada's player is gone" in bob.read()
    assert "Ada (unhurt) is fighting the mugger." in bob.type("look")
    game.wait(9)
    assert "Ada is left standing" in bob.read()
    assert "Ada" not in bob.type("look")
    ada = game.log_in("Ada")
    assert (
        "While you were away, you won your fight. It brought you $10. The Underpass" in ada.reads()
    )
    assert "Luck 17" in ada.prompt


def test_a_beaten_player_wakes_in_the_dojo_and_is_whole_within_twenty_seconds(game, ada, beaten):
    assert ada.prompt == "Out cold"
    for line in ("down", "attack", "rest", "spar", "consider", "say help"):
        assert "back in the dojo in 10 s" in ada.says(line)
    game.wait(10)
    assert "The Dojo" in ada.read()
    game.wait(10)
    assert "as good as new" in ada.read()
    assert ada.prompt == "HP 25/25, Luck 15"


def test_waking_survives_a_crash(game, ada, beaten):
    game.reload(crash=True)
    game.wait(15)
    assert "You come round" in ada.read()


def test_someone_beaten_who_logs_out_comes_back_in_the_dojo(game, ada, beaten):
    ada.drop()
    game.wait(200)
    ada = game.log_in("Ada")
    assert "You come round" in ada.read()
    assert ada.angel.location.key == "The Dojo"
    assert ada.prompt.startswith("HP 25/25")


def test_yielding_counts_as_being_beaten(game, ada):
    game.dice(HARMLESS)
    ada.go("alley")
    assert "You are beaten" in ada.type("attack", "yield")
    game.wait(15)
    assert "You limp back to the dojo" in ada.read()


@pytest.fixture
def wounded(game, ada):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=19))
    game.dice(HARMLESS)
    ada.go("underpass")
    ada.type("attack")
    game.dice(DEADLY, Ada=HARMLESS)
    ada.angel.combat.direct(game.thing("underpass/mugger"), "attack Ada")
    ada.type("attack")
    game.dice(HARMLESS | {"shock": 2})
    ada.type("flee")
    assert ada.prompt == "HP 13/25, Luck 15"


def test_wounds_last_until_you_rest(game, ada, wounded):
    game.wait(100)
    game.reload()
    ada.type("rest")
    assert ada.prompt == "HP 13/25, Luck 15, resting"
    game.wait(2)
    ada.type("look")
    assert ada.prompt == "HP 17/25, Luck 15, resting"


def test_rest_is_twice_as_fast_in_the_dojo(game, ada, wounded):
    ada.type("north", "rest")
    game.wait(2)
    ada.type("look")
    assert ada.prompt.startswith("HP 21/25")


@pytest.mark.parametrize("line", ["stand", "north"])
def test_getting_up_ends_the_rest_and_keeps_what_it_gave(game, ada, wounded, line):
    ada.type("rest")
    game.wait(1)
    ada.type(line)
    game.wait(60)
    ada.type("look")
    assert ada.prompt == "HP 15/25, Luck 15"


def test_being_logged_out_counts_as_rest(game, ada, wounded):
    ada.drop()
    game.wait(3)
    ada = game.log_in("Ada")
    ada.read()
    assert ada.prompt == "HP 19/25, Luck 15"


def test_a_defence_that_odds_advises_can_open_the_fight(game, ada):
    game.dice(HARMLESS)
    assert "is for fights" in ada.says("defend")
    ada.go("alley")
    assert "is for fights" in ada.says("yield") and not ada.angel.combat
    assert "You square up to thug 1 and thug 2." in ada.says("defend hard block")
    assert game.rounds[-1]["Ada"] == "defend hard block"
