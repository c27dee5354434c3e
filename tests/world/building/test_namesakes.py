"""People and places that have the same name."""

import pytest

from tests.support.building import TO_THE_DEPOT, publish
from tests.support.harness import HARMLESS


@pytest.fixture
def wren(game, bea):
    """An Angel, in the yard south of a thug who has her name."""
    publish(
        bea, "npc thug = Wren", "describe wren = He has eleven pockets.", "detail rope = Frayed."
    )
    wren = game.angel("Wren")
    wren.type("describe She is small and cross.", *TO_THE_DEPOT)
    game.dice(HARMLESS)
    return wren


def test_an_npc_takes_a_number_while_an_angel_of_that_name_is_there(wren, ada):
    assert "Wren 2" not in ada.says(*TO_THE_DEPOT, "north")
    wren.type("north")
    room = ada.says("look")
    assert "Wren 2 " in room and "Wren is here." in room
    assert "small and cross" in ada.says("look wren")
    assert "eleven pockets" in ada.says("look wren 2")


def test_look_give_and_attack_all_mean_the_same_person(wren, ada):
    wren.type("north")
    ada.type(*TO_THE_DEPOT, "north")
    assert "Angels do not fight each other" in ada.says("attack wren")
    ada.type("wave wren")
    assert "you" in wren.read().partition("Ada waves")[2]
    assert "Wren" in (said := ada.says("give 1 to wren")) and "Whom" not in said
    assert "A tell is for a player" in ada.says("tell wren 2 hello")
    assert "You square up to Wren 2" in wren.says("attack wren 2")
    assert set(wren.angel.combat.seats) == {"Wren", "Wren 2"}


def test_an_angel_who_walks_in_on_a_namesakes_fight_has_one_name_in_it_and_out(wren, ada):
    ada.type(*TO_THE_DEPOT, "north", "attack")
    wren.type("north")
    assert "small and cross" in ada.says("look wren 2")
    assert "eleven pockets" in ada.says("look wren")
    wren.type("join")
    assert wren.angel.combat.name_of(wren.angel) == "Wren 2"


def test_a_name_hides_nothing_that_shares_it(game, wren):
    rope = game.angel("Rope")
    rope.type("describe Tall.", *TO_THE_DEPOT, "north")
    assert "Tall." in (said := rope.says("look rope")) and "Frayed." in said


@pytest.mark.parametrize("name", ["The Dojo", "dojo", "Home", "The Subway", "the Canal Street"])
def test_no_area_takes_a_name_that_leads_somewhere_else(bea, name):
    bea.type(f"name area = {name}")
    for line in ("area check", "area publish", f"build blank {name}"):
        assert f"Players know another place as {name}." in bea.says(line)
