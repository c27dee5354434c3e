"""What spare accounts can pass to one Angel is bounded, and friends can still help each other."""

from dataclasses import replace
from itertools import count

import pytest

from game.character.gear import Thing
from game.rulebook import shipped
from tests.support.harness import HARMLESS
from world.records import items

MOST, KNOWN = shipped().money.start, shipped().patrol.newcomer
# The ready-made Angel who begins with a kit.
NURSE = 2


@pytest.fixture
def spare(game):
    numbers = count(1)
    return lambda ready_made=1: game.angel(f"Spare{next(numbers)}", ready_made)


def cash(player):
    return player.angel.body.state.cash


def worth(player):
    return cash(player) + sum(shipped().cards[one.kind].price for one in player.angel.gear)


def gain(player, **gains):
    player.angel.body.change(player.angel.body.state.gaining(**gains))


def test_neither_starting_money_nor_wages_can_be_given_over_and_over(game, ada, spare):
    assert spare().says("give 100 to ada") == "You give Ada $100."
    game.reload()
    for _ in range(3):
        assert "Ada has no room for more" in spare().says("work", "give 100 to ada")
    assert cash(ada) == 100 + MOST


def test_passing_it_through_another_spare_does_not_help(ada, spare):
    first, second = spare(), spare()
    first.type("give 100 to Spare2")
    second.type("give 200 to ada", "give 100 to ada", "give 100 to ada")
    assert cash(ada) == 100 + MOST


def test_two_newcomers_at_one_address_lend_and_repay_for_ever(game, bob):
    ada, kit = game.angel("Ada", NURSE), "first aid kit"
    for _ in range(12):
        game.wait(2)
        assert "You give" in ada.says("give 60 to bob")
        assert "You give" in bob.says("give 60 to ada")
        assert "You give" in ada.says(f"give {kit} to bob")
        assert "You give" in bob.says(f"give {kit} to ada")


def test_an_angel_of_some_standing_gives_freely(game, ada, spare):
    bob = game.angel("Bob", NURSE)
    spare().type("give 100 to ada")
    gain(bob, cash=1000, standing=KNOWN)
    kit = next(iter(bob.angel.gear)).noun()
    assert "You give" in bob.says("give 1000 to ada") and "You give" in bob.says(f"give {kit} ada")


@pytest.mark.parametrize("how", ["give {} to ada", "drop {}", "retire"])
def test_their_gear_counts_however_it_changes_hands(ada, spare, how):
    began = worth(ada)
    for _ in range(8):
        one = spare(NURSE)
        for noun in [thing.noun() for thing in one.angel.gear]:
            if one.angel:
                one.type(
                    f"retire {one.angel.key} for good" if how == "retire" else how.format(noun)
                )
            ada.type(f"get {noun}")
    assert began < worth(ada) <= began + MOST


def test_so_does_what_they_buy_and_what_is_picked_up_in_a_fight(game, ada, spare):
    spare().type("give 100 to ada")
    one = spare()
    # No shipped shop sells a weapon, and a builder's may.
    game.change_rules({"weapons.stick.price": 10})
    began, market = worth(ada), game.thing("market")
    was = market.placement.entry
    market.take_entry(was | {"place": was["place"] | {"sells": ["stick"]}}, was)
    one.go("market")
    assert "You buy" in one.says("buy stick")
    one.go("dojo")
    for player in (one, ada):
        player.go("underpass")
    one.type("drop stick")
    ada.angel.hidden = True
    assert "you have no room for more" in ada.says("get stick")
    ada.angel.hidden = False
    game.dice(HARMLESS)
    ada.type("attack", "wield stick", "stow")
    assert "stick" in [thing.kind for thing in ada.angel.gear]
    assert "so you leave a stick" in ada.says("yield")
    assert worth(ada) == began and "stick" in [
        thing.kind for thing in game.thing("underpass").lying
    ]


def test_so_do_their_lessons(game, ada, spare):
    spare().type("give 100 to ada")
    master, game.fixed = spare(), {None: {"test": 2}}
    body = master.angel.body
    body.grow(replace(body.student, sheet=body.sheet.but(skills={"law": 8, "teaching": 8})))
    assert (
        "no room for more" in master.says("teach ada law")
        and not ada.angel.body.state.training.lessons
    )
    gain(master, standing=KNOWN)
    master.type("teach ada law")
    assert ada.angel.body.state.training.lessons == ("law",)


def test_and_what_they_pay_toward_a_headquarters(ada, bob, crew):
    gain(ada, cash=2000, standing=KNOWN)
    gain(bob, cash=200)
    ada.type("hq fund 1800")
    bob.type("hq fund 300")
    assert "That is $200 from a newcomer" in bob.says("hq buy lease")
    assert "You spend $2,000" in ada.says("hq fund 100", "hq buy lease")
    assert "$200" in bob.says("crew leave")


def test_a_floor_that_one_has_filled_takes_what_others_drop(game, ada, bob):
    for _ in range(50):
        items.make(ada.angel.id, Thing("flashlight"))
        assert "You drop" in ada.says("drop flashlight")
    ada.holds("flashlight", place="pack")
    assert "you have left your share" in ada.says("drop flashlight")
    bob.holds(*["rope"] * 11, place="pack")
    assert ["You drop" in bob.says("drop rope") for _ in range(11)] == [True] * 10 + [False]
