"""Live rooms follow their area."""

import pytest
from evennia.objects.models import ObjectDB

from tests.support.harness import DEADLY, FRAIL, HARMLESS, ROUTES
from world import areas
from world.areas.schema import Area


@pytest.fixture
def edit_city(game, monkeypatch):
    def edit(change):
        data = areas.shipped(areas.CITY).model_dump()
        change(data["rooms"])
        for block in data["blocks"].values():
            block["rooms"] = [key for key in block["rooms"] if key in data["rooms"]]
        edited, shipped = Area.model_validate(data), areas.shipped
        monkeypatch.setattr(
            areas, "shipped", lambda key: edited if key == areas.CITY else shipped(key)
        )
        game.reload()

    return edit


@pytest.mark.parametrize("room", ROUTES)
def test_a_room_ends_with_a_plain_exits_line(game, ada, room):
    exits = ", ".join(game.thing(room).ways)
    assert ada.go(room).splitlines()[-1] == ada.type("look").splitlines()[-1] == f"Exits: {exits}"
    assert set(game.thing(room).ways) == set(areas.shipped(areas.CITY).rooms[room].exits)


def test_the_dojo_is_where_evennia_sends_the_homeless(game, settings):
    assert game.thing("dojo").dbref == settings.DEFAULT_HOME


def test_starting_again_makes_nothing_twice_and_heals_nobody(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.go("underpass")
    ada.type("attack", "flee")
    things = list(ObjectDB.objects.values_list("id"))
    game.reload()
    assert list(ObjectDB.objects.values_list("id")) == things
    assert game.thing("underpass/mugger").body.hurt


def test_an_edited_area_is_live_after_a_reload(ada, edit_city):
    def change(rooms):
        rooms["dojo"] |= {"name": "The New Dojo", "exits": {"south": "alley", "up": "office"}}

    edit_city(change)
    assert ada.type("look").startswith("The New Dojo")
    assert ada.type("south").startswith("Cooper's Alley")


def test_a_fight_in_a_room_that_is_removed_is_finished_first(game, ada, edit_city):
    def change(rooms):
        del rooms["underpass"], rooms["street"]["exits"]["west"]

    game.dice(HARMLESS)
    ada.go("underpass")
    ada.type("attack")
    edit_city(change)
    assert ada.angel.combat
    game.dice(FRAIL, Ada=DEADLY)
    assert "you have won" in ada.says("spin kick", "spin kick")
    game.wait(10)
    assert ada.angel.location.key == "The Dojo"
    assert "You cannot go west" in ada.type("south", "west")
