"""An Angel who is trained in a weapon is told where to find one."""

import re

import pytest


@pytest.mark.parametrize(
    ("number", "weapon"), [(5, "staff"), (6, "stick"), (7, "nunchaku"), (8, "sai"), (9, "shuriken")]
)
def test_each_ready_made_angel_can_follow_the_directions_to_their_weapon(game, number, weapon):
    player = game.connect()
    assert f"`where {weapon}`" in player.says("create Ada correct-horse", f"quickstart {number}")
    assert f"`where {weapon}`" in player.says("sheet")
    told = player.says(f"where {weapon}")
    assert f"`get {weapon}`" in told and "police" in told
    player.type("hide", re.findall(r"`(travel [^`]+)`", told)[0])
    game.wait(60)
    assert weapon in [one.kind for one in player.angel.location.lying]


def test_nobody_is_reminded_of_a_weapon_that_they_have_or_cannot_use(game, ada):
    courier = game.angel("Cy", 7)
    courier.holds("nunchaku")
    assert not any("carry none" in one.says("sheet") for one in (ada, courier))
    assert "Kowalski's Gym" in ada.says("where nunchaku")


def test_the_courier_is_told_how_to_spend_luck_on_not_being_there(game):
    assert "`luck movement`" in game.connect().says("create Ada correct-horse", "quickstart 7")
