import pytest

from tests.support.harness import HARMLESS
from world.areas import CITY, shipped
from world.crews.lookup import crewmates
from world.records.models import Crew, ObstacleRecord


def test_a_crew_is_joined_by_invitation_and_outlasts_a_restart(game, ada, bob):
    assert "No such invitation" in bob.says("crew accept")
    ada.type("crew start Night Shift", "crew invite bob")
    assert "Night Shift" in bob.reads() and crewmates(ada.angel) == []
    assert "asked already" in ada.says("crew invite bob")
    assert "You have joined Night Shift" in bob.says("accept")
    game.reload()
    assert crewmates(ada.angel) == [bob.angel]
    bob.type("quit")
    assert crewmates(ada.angel) == []
    assert "Ada (leader) $0 The Dojo Bob $0 Away" in ada.says("crew")


def test_an_invitation_can_be_declined_or_lapse(game, ada, bob):
    ada.type("crew start Night Shift", "crew invite bob")
    bob.type("crew decline")
    assert "Bob will not be joining" in ada.reads()
    ada.type("crew invite bob")
    game.clock.advance(601)
    assert "No such invitation" in bob.says("crew accept")


def test_a_crew_has_a_size_and_a_name_of_its_own(game, ada, crew):
    cy = game.angel("Cy")
    assert "already" in cy.says("crew start night  shift")
    for name in ("x", "|rRed", "`quit`", "a" * 31):
        assert "A crew's name is" in cy.says(f"crew start {name}")
    ada.type("crew invite cy")
    game.change_rules({"crews.size": 2})
    assert "is full" in cy.says("crew accept")


def test_only_the_leader_removes_and_the_last_to_leave_ends_it(ada, bob, crew):
    assert "That is for Ada" in bob.says("crew remove ada")
    assert "After `crew` comes" in bob.says("crew le me see")
    ada.type("crew leave")
    assert "Bob (leader)" in bob.says("crew")
    assert "the end of it" in bob.says("crew leave")
    assert not Crew.objects.exists()


def test_followers_go_along_until_they_stop(ada, bob, crew):
    bob.type("follow ada")
    ada.type("follow bob", "south")
    assert "You go after Ada. Canal Street" in bob.reads()
    bob.type("north")
    assert ada.angel.location == bob.angel.location
    bob.type("follow off")
    ada.type("south")
    assert bob.angel.location.key == "The Dojo"


def test_only_a_crewmate_can_be_followed(ada, bob, crew):
    bob.type("follow ada")
    ada.type("crew leave", "south")
    assert bob.angel.location.key == "The Dojo"
    assert "Nobody else in your crew" in bob.says("follow ada")


def test_a_hidden_follower_stays_hidden(ada, bob, crew):
    bob.type("follow ada")
    ada.type("south")
    bob.type("hide")
    ada.type("west")
    assert bob.angel.hidden and bob.angel.location == ada.angel.location


def test_a_follower_in_a_fight_is_left_and_both_are_told(game, ada, bob, crew):
    game.dice(HARMLESS)
    bob.type("follow ada")
    ada.go("underpass")
    bob.type("attack")
    assert "Bob has been left behind" in ada.says("east")
    assert "Ada goes on without you" in bob.reads()


@pytest.mark.parametrize(("secret", "told"), [(True, "not found"), (False, "to get past")])
def test_an_obstacle_bars_a_follower_who_has_not_overcome_it(game, ada, bob, crew, secret, told):
    room, name, direction = next(
        (key, name, one.exit)
        for key, place in shipped(CITY).rooms.items()
        for name, one in place.obstacles.items()
        if one.exit and one.hidden == secret and not (one.after or place.guarded)
    )
    for player in (ada, bob):
        player.angel.move_to(game.thing(room))
    ObstacleRecord.objects.create(character=ada.angel, key=f"{CITY}/{room}/{name}", passed=True)
    bob.type("follow ada")
    assert "Bob has been left behind" in ada.says(direction)
    assert told in bob.reads() and bob.angel.location == game.thing(room)


def test_a_playtest_has_no_crew(game):
    bea = game.builder("Bea", "build blank Yard", "playtest")
    assert "your own Angel" in bea.says("crew start Ghosts")
