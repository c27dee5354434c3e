"""GMCP, as the Server has it. tests/slow/e2e/test_clients.py has it on the wire."""

import pytest

from tests.support.harness import DEADLY, HARMLESS

FIGHT = ["Angels.Fight 1"]


@pytest.fixture
def cy(game):
    return game.angel("Cy", GMCP=True)


def names(messages):
    return [name for name, _ in messages]


def test_a_client_that_has_not_turned_it_on_gets_none(ada):
    ada.type("say hello", "south")
    assert ada.messages == []


def test_vitals_and_status_come_at_once_and_then_only_when_they_change(game, cy):
    assert cy.latest("Char.Vitals") == {"hp": 25, "maxhp": 25, "luck": 15}
    assert cy.latest("Char.Status").items() >= {"name": "Cy", "state": "free", "money": 100}.items()
    cy.messages.clear()
    cy.type("look", "sheet")
    assert cy.messages == []

    game.dice(DEADLY | {"damage": 2}, Cy=HARMLESS)
    cy.go("underpass")
    cy.type("attack")
    vitals = cy.latest("Char.Vitals")
    assert vitals["hp"] < 25 and cy.prompt.startswith(
        f"HP {vitals['hp']}/25, Luck {vitals['luck']}"
    )
    assert cy.latest("Char.Status")["target"] == "mugger"


def test_a_mapper_can_follow_the_exits_and_no_two_rooms_share_a_spot(game, cy):
    dojo = cy.latest("Room.Info")
    assert (dojo["name"], dojo["environment"]) == ("The Dojo", "haven")
    assert dojo["coords"] == f"{dojo['area']},0,0,0"
    cy.type("south")
    street = cy.latest("Room.Info")
    assert dojo["exits"] == {"s": street["num"]} and street["exits"]["n"] == dojo["num"]
    assert street["coords"].endswith(",0,-1,0")
    for room in ("alley", "arcade", "warehouse", "office", "market", "yard", "gym", "roof", "lot"):
        cy.angel.move_to(game.thing(room))
        cy.read()
    rooms = {info["num"]: info["coords"] for name, info in cy.messages if name == "Room.Info"}
    assert len(set(rooms.values())) == len(rooms) == 11


def test_no_secret_exit_is_given_away(game, cy):
    secrets = 0
    for room in type(cy.angel.location).objects.all():
        cy.angel.location = room
        told = cy.type("where"), cy.latest("Room.Info")["exits"].values()
        for way in room.ways.keys() - room.ways_for(cy.angel).keys():
            secrets += 1
            assert room.ways[way].destination.id not in told[1]
            assert room.ways[way].destination.key not in told[0]
    assert secrets


def test_speech_is_sent_as_it_was_perceived(cy, ada):
    ada.type("say <b>hi</b> |r", "tell cy psst")
    cy.read()
    assert [data for name, data in cy.messages if name == "Comm.Channel.Text"] == [
        {"channel": "say", "talker": "Ada", "text": 'Ada says, "<b>hi</b> |r"'},
        {"channel": "tell", "talker": "Ada", "text": 'Ada tells you, "psst"'},
    ]


def test_supports_sets_adds_and_removes_and_outlasts_a_reload(game, cy):
    cy.request("core.supports.set", ["Room 1"])
    assert names(cy.request("Core.Supports.Add", ["Char.Vitals 1"])) == ["Char.Vitals"]
    cy.request("Core.Supports.Remove", ["Room"])
    game.reload()
    cy.messages.clear()
    cy.type("south", "say hello")
    assert names(cy.messages) == ["Char.Vitals"]


def test_a_ping_is_answered_and_a_hello_is_noted(cy):
    assert cy.request("Core.Ping", 120) == [("Core.Ping", None)]
    cy.request("Core.Hello", {"client": "Mudlet\x1b", "version": "4.19"})
    assert "Client Mudlet 4.19" in cy.says("terminal")


@pytest.mark.parametrize("data", ["", "{", "[" * 5000, "[1]", '{"a": []}', "7", '["", " "]'])
def test_nonsense_is_ignored(cy, data):
    for name in ("Core.Supports.Add", "Core.Hello", "Angels.Fight.Target", "Page.Ask", "No.Such"):
        cy.session.data_in(gmcp=[[name, data], {}])
    cy.type("south")
    assert cy.latest("Room.Info")["name"] == "Canal Street"


def test_the_fight_package_follows_a_round_and_clears_at_the_end(game, cy, ada):
    cy.request("Core.Supports.Add", FIGHT)
    game.dice(HARMLESS, Ada=HARMLESS | {"initiative": 10})
    cy.go("alley")
    ada.go("alley")
    cy.type("attack")
    ada.type("join")
    assert cy.latest("Angels.Fight.Clock")["waiting"] == ["Cy", "Ada"]
    game.wait(4)
    ada.type("defend")
    clock = cy.latest("Angels.Fight.Clock")
    assert (clock["waiting"], clock["seconds"]) == (["Cy"], 6)

    cy.type("attack")
    state = cy.latest("Angels.Fight.State")
    assert (state["you"], state["round"], state["initiative"][0]) == ("Cy", 3, "Ada")
    assert {one["name"]: one["wounds"] for one in state["fighters"]}["thug 2"] == "unhurt"

    ada.type("yield")
    cy.type("yield")
    assert [cy.latest(f"Angels.Fight.{part}") for part in ("State", "Clock", "Moves")] == [{}] * 3


def test_moves_have_the_odds_of_the_odds_command_against_the_chosen_foe(game, cy):
    cy.request("Core.Supports.Add", FIGHT)
    game.dice(HARMLESS)
    cy.go("alley")
    cy.type("attack thug 1")
    cy.request("Angels.Fight.Target", "thug 2")
    moves = cy.latest("Angels.Fight.Moves")
    spin = next(one for one in moves["moves"] if one["word"] == "spin kick")
    assert (moves["target"], spin["command"]) == ("thug 2", "spin kick thug 2")
    assert f"spin kick {spin['chance']:.0%} {spin['damage']}" in cy.says("odds thug 2")


@pytest.mark.parametrize("number", [1, 3, 9])
def test_each_move_offered_is_a_command_that_gives_that_order(game, number):
    cy, ada = game.angel("Cy", number, GMCP=True), game.angel("Ada")
    cy.request("Core.Supports.Add", FIGHT)
    cy.type("wield shuriken", "spar ada")
    ada.type("accept")
    moves = cy.latest("Angels.Fight.Moves")["moves"]
    assert len(moves) > 5
    for move in moves:
        cy.type(move["command"])
        assert cy.latest("Angels.Fight.Clock")["order"] == move["command"]


def test_whoever_waits_out_of_sight_is_not_among_the_fighters(game, cy):
    cy.request("Core.Supports.Add", FIGHT)
    game.dice(HARMLESS)
    cy.go("lot")
    cy.type("attack")
    seen = cy.latest("Angels.Fight.State")["fighters"]
    assert len(seen) == len(cy.angel.combat.view.fighters) - 1
