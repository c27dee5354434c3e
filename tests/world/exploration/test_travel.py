from dataclasses import replace

import pytest
from django.db import connection

from tests.support.harness import HARMLESS
from world.city.police import JAIL
from world.exploration import directions, obstacles, pathfinding
from world.records import obstacles as records
from world.records.obstacles import Tried
from world.runtime import clock


def rewrite(room, **keys):
    """Change a live room, as publishing would."""
    entry = room.placement.entry
    room.take_entry(entry | {"place": entry["place"] | keys}, entry)


def with_cash(player, dollars):
    body = player.angel.body
    body.change(replace(body.state, cash=dollars))


def blinded(player):
    body = player.angel.body
    body.grow(replace(body.student, sheet=body.sheet.but(traits=("blindness",))))


def journey(player, line, seconds=10):
    player.send(line)
    player.game.clock.pump([0.5] * seconds * 2)
    return player.read()


@pytest.fixture
def stations(game):
    """With a ride as quick as a step."""
    game.change_rules({"travel.pace": 1, "travel.ride": 1})
    for key in ("bridge", "clinic"):
        rewrite(game.thing(key), station=True)


def test_a_route_and_its_words(game, ada):
    assert directions.route(ada.angel, game.thing("clinic")) == ("south", "south", "west")
    assert directions.route(ada.angel, game.thing("dojo")) == ()
    assert directions.route(ada.angel, game.thing("pumps")) is None
    assert directions.in_words(["up"]) == "up"
    assert (
        directions.in_words(["up"] * 3 + ["east", "up", "up"]) == "up 3 times, east, then up twice"
    )
    near = [(room.placement.key, steps) for room, steps in directions.nearby(ada.angel, 1)]
    assert near == [("dojo", ()), ("street", ("south",))]


def test_a_search_knows_the_exits_that_the_angel_does_and_asks_the_records_once(game, ada):
    angel, subway = ada.angel, game.thing("subway")
    secret = next(one for one in obstacles.in_room(angel, subway) if one.fixture.exit)
    records.save(angel.id, secret.key, Tried(True, None))
    assert directions.route(angel, game.thing("pumps"))
    list(pathfinding.preload_rooms())
    pathfinder = pathfinding.Pathfinder(angel)
    queries = []
    with connection.execute_wrapper(lambda run, *query: queries.append(query) or run(*query)):
        assert pathfinder.rooms
    assert len(queries) == 1
    for room in pathfinder.rooms:
        assert [way for way, _ in pathfinder.exits(room)] == list(room.ways_for(angel))


def test_where_finds_residents_and_breaks_up_a_long_way(game, ada, monkeypatch):
    assert ada.says("where fong") == "For Auntie Fong, at The Night Market, go south twice."
    assert ada.says("where okada") == "Sensei Okada is here."
    assert "Did you mean Tallow Wharf?" in ada.says("where talow warf")
    monkeypatch.setattr(directions, "MOST_TURNS", 1)
    assert ada.type("where clinic").splitlines()[1:] == [
        "Go south twice, to The Night Market.",
        "Go west, to St. Brigid's Free Clinic.",
        "`travel clinic` takes you there.",
    ]


def test_the_map_is_drawn_or_else_told(game, ada):
    drawn = ada.type("south", "map")
    assert "--* 1*--" in drawn and "The Dojo" in drawn and "Pump" not in drawn
    assert "Canal Street The Magpies uneasy You are here." in ada.says("map city")
    blinded(ada)
    assert "The Dojo: north." in (told := ada.type("map")) and "*" not in told


def test_scan_sees_two_rooms_but_not_the_hidden_or_into_the_dark(game, ada, bob):
    ada.go("street")
    assert "then Tallow Wharf (the gunman)" in ada.says("scan") and "Bob" in ada.says("scan")
    assert "Bob" not in bob.says("hide") + ada.says("scan")
    ada.go("clinic")
    assert "too dark to see into" in ada.says("east", "scan") and "cutter" not in ada.says("scan")
    rewrite(game.thing("subway"), dark=False)
    assert "too dark" not in (seen := ada.says("scan")) and "cutter" not in seen
    rewrite(game.thing("market"), doors={"south": {"name": "gate"}})
    assert "South: the gate is shut." in ada.says("scan")
    blinded(ada)
    assert "You cannot see" in ada.says("scan")


def test_travel_walks_by_the_clock_and_holds_nothing_up(game, ada, bob):
    bob.go("street")
    assert "3 steps" in ada.says("travel to clinic")
    assert "It is" in ada.says("time") and ada.angel.location == game.thing("dojo")
    game.clock.pump([0.5] * 3)
    assert ada.read().endswith("You have arrived at St. Brigid's Free Clinic.")
    assert "Ada goes south." in bob.read()
    assert ada.says("travel doctor").startswith("You have arrived already")


@pytest.mark.parametrize(
    ("line", "why"),
    [("stop", " at Canal Street."), ("north", ": you have gone another way.")],
)
def test_a_journey_can_be_ended(game, ada, line, why):
    ada.type("travel clinic")
    game.clock.advance(0.5)
    assert journey(ada, line).endswith(f"You stop{why}")
    assert "not on your way" in ada.says("stop")


def test_a_journey_ends_at_a_refusal_a_fight_or_a_logout(game, ada):
    game.dice(HARMLESS)
    said = journey(ada, "travel backroom")
    assert "First there is the" in said and said.endswith("and get no further.")
    ada.type("travel dojo")
    assert "You stop: you have a fight" in journey(ada, "attack thug 1", 1)
    assert "middle of a fight" in ada.says("travel dojo") and "a fight" in ada.says("recall")
    cy = game.angel("Cy")
    angel = cy.angel
    cy.type("travel clinic")
    cy.drop()
    game.wait(2)
    assert not angel.ndb.journey


def test_it_goes_round_criminals_even_those_who_come_later(game, ada, stations):
    ada.go("street")
    ada.type("travel clinic")
    game.thing("underpass/mugger").move_to(game.thing("market"), move_hooks=False)
    said = journey(ada, "")
    assert "train" in said and "Night Market\n" not in said and "You have arrived" in said


@pytest.mark.parametrize(("had", "left", "words"), [(9, 7, "You pay $2"), (0, 0, "other way")])
def test_the_subway_strands_nobody(game, ada, stations, had, left, words):
    ada.go("bridge")
    with_cash(ada, had)
    said = journey(ada, "travel clinic")
    assert words in said and "You have arrived" in said and ada.angel.body.state.cash == left
    assert "The subway stops at" in ada.says("travel")


def test_followers_come_too_on_foot_and_by_train(game, ada, bob, stations):
    ada.type("crew start Night Shift", "crew invite bob")
    bob.type("crew accept", "follow ada")
    journey(ada, "travel lantern bridge")
    assert "train" in journey(ada, "travel clinic") and bob.angel.location == game.thing("clinic")


def test_recall_takes_standing_still_and_is_no_escape(game, ada):
    assert "in the dojo already" in ada.says("recall")
    assert "Not under the nose of the mugger" in ada.says("south", "west", "recall")
    ada.type("east", "recall")
    game.wait(9)
    assert journey(ada, "south").endswith("You stop: you have gone another way.")
    assert journey(ada, "recall").endswith("You have arrived at The Dojo.")
    ada.go("cells")
    ada.angel.body.change(ada.angel.body.state.waiting(JAIL, clock.now(), 60))
    assert "cell is locked" in ada.says("recall") and "cell is locked" in ada.says("travel dojo")


def test_a_restart_ends_a_journey_aloud(ada):
    ada.type("travel clinic")
    ada.game.reload()
    assert "You stop, while the game restarts." in ada.read()


def test_so_does_a_crash_and_only_once(game, ada):
    ada.type("travel clinic")
    game.reload(crash=True)
    assert "You stop, as the game has had to restart." in ada.read()
    journey(ada, "travel clinic")
    game.reload(crash=True)
    assert "You stop" not in ada.read()


def test_a_room_that_is_passed_gets_one_line(ada):
    lines = list(filter(None, journey(ada, "travel clinic").splitlines()))
    assert lines[1] == "Canal Street." and lines[2].startswith("The Night Market, past Auntie Fong")
    assert lines[3] == "St. Brigid's Free Clinic"
