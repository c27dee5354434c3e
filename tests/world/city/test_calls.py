"""Whose an incident is: each Angel's own call, private scenes, `sos`, and two calls at once."""

from itertools import count
from unittest.mock import Mock

import pytest
from evennia.objects.models import ObjectDB
from twisted.internet.defer import Deferred

from game.rulebook import shipped
from game.text.controls import Controls
from server.gmcp import action_bar
from tests.support.harness import HARMLESS
from tests.support.patrolling import win
from world.areas import CITY
from world.areas.live import districts, private_scenes
from world.city.incidents import assigning, difficulty, ownership
from world.city.incidents import incident as incidents
from world.city.incidents.catalogue import kinds
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder

BOOK = shipped()


@pytest.fixture(autouse=True)
def muggings(game, monkeypatch):
    """Every call is one mugger with no beats, in the nearest street that is offered."""
    kind = kinds(districts.every()[CITY])["mugging"]
    kind = kind.model_copy(update={"beat": None, "criminals": (1, 1)})

    def compose(angel, area, rooms):
        streets = [one for one in rooms if "street" in one.place.venues]
        return (streets[0], Script(kind, is_first=True)) if streets else None

    monkeypatch.setattr(assigning, "compose", compose)


@pytest.fixture
def crowded(game):
    game.change_rules({"calls.open-street": 0})


def call_of(player):
    (call,) = ownership.open_calls(player.angel)
    return call


def answer(game, player):
    """Ask for a call and travel to it."""
    player.type("scanner")
    call = call_of(player)
    player.type(f"travel {call.room.key}")
    arrive(game, player)
    assert player.angel.location == call.room
    return call


def arrive(game, player):
    while player.angel.ndb.journey:
        game.wait(1)


def gains(player, **career):
    player.angel.body.change(player.angel.body.state.gaining(**career))


def test_each_is_sent_their_own_promptly_and_nobody_elses(game, ada, bob):
    cy = game.angel("Cy")
    game.patrol()
    for player in (ada, bob):
        gains(player, scanner=True)
        player.read()
    cy.read()
    game.wait(15)
    assert call_of(ada).room != call_of(bob).room and len(incidents.active()) == 2
    assert [one.reads().count("Scanner:") for one in (ada, bob, cy)] == [1, 1, 0]


def test_asking_again_does_not_deal_again_and_calls_cannot_be_rushed(game, ada):
    ada.type("scanner")
    first = call_of(ada)
    ada.type("scanner off", "scanner")
    assert call_of(ada) is first
    for _ in range(3):
        call_of(ada).incident.clear()
        told = ada.says("scanner")
    assert "a call for you in 20 s" in told and not incidents.active()


def test_one_who_is_talking_is_not_called_and_an_ignored_call_costs_nothing(game, ada):
    game.patrol()
    gains(ada, scanner=True)
    for _ in range(3):
        ada.type("say Go on.")
        game.wait(20)
    assert not incidents.active()
    game.wait(BOOK.calls.absorbed)
    script = call_of(ada).incident.script
    game.wait(2 * script.lasts + 60)
    assert ada.reads().count("Scanner:") == 2
    assert districts.safety(CITY) == 50 and "Nobody came" not in ada.says("paper")


def test_one_that_is_gone_to_and_let_go_is_the_districts_loss(game, ada):
    game.wait(answer(game, ada).incident.script.lasts)
    assert districts.safety(CITY) == pytest.approx(50 - BOOK.city.neglect, abs=0.1)


def test_one_is_left_behind_only_by_asking_elsewhere_and_not_often(game, city, ada):
    game.patrol()
    ada.type("scanner")
    first = call_of(ada)
    ada.go("rookery:" + districts.every()["rookery"].entrance)
    game.wait(20)
    assert call_of(ada) is first
    ada.type("scanner")
    second = call_of(ada)
    ada.go("dojo")
    ada.type("scanner")
    assert second.area == "rookery" and call_of(ada) is second


def test_the_page_has_buttons_for_a_call_and_for_an_sos(game, ada, crowded):
    def orders(player):
        rows = (one for one in action_bar.actions(player.angel) if isinstance(one, Controls))
        return [button.command for row in rows for button in row.items]

    cy = game.angel("Cy")
    ada.type("scanner")
    assert f"travel {call_of(ada).room.key}" in orders(ada)
    answer(game, ada)
    assert "sos" in orders(ada) and "respond Ada" not in orders(cy)
    ada.type("sos Cy")
    assert "respond Ada" in orders(cy)


def test_a_stranger_can_neither_take_it_nor_spoil_it(game, ada, bob):
    call = answer(game, ada)
    assert not call.room.is_private
    assert "Ada's call" in " ".join(bob.go(call.room.placement.key).split())
    for line in ("attack", "consider", f"try {call.incident.script.approaches[0].name}"):
        assert "That is Ada's call" in bob.says(line), line
    bob.type("search", "search")
    assert not call.room.combat and "`scanner`" in bob.says("hint")
    game.dice(HARMLESS)
    ada.type("attack")
    assert "That is Ada's call" in bob.says("join") and "`join`" not in bob.says("look")
    win(game, ada)
    assert "That is Ada's call" in bob.says("arrest")
    assert [one.angel.body.state.career.rescues for one in (ada, bob)] == [1, 0]


def test_a_crew_has_one_between_them(game, ada, bob, crowded):
    ada.type("crew start Herons", "crew invite Bob")
    bob.type("crew accept", "follow Ada")
    call = answer(game, ada)
    assert bob.angel.location == call.room and "Ada's call, and so yours" in bob.says("scanner")
    assert len(incidents.active()) == 1


def test_a_call_is_sized_only_for_crewmates_at_work(game, ada, bob, monkeypatch):
    ada.type("crew start Herons", "crew invite Bob")
    bob.type("crew accept")
    game.wait(assigning.IDLE_AFTER)
    assert assigning._at_work_with(ada.angel) == [ada.angel]
    ada.go("street")
    bob.type("look")
    assert assigning._at_work_with(ada.angel) == [ada.angel]
    bob.go("square")
    street, first = assigning.compose(ada.angel, None, assigning.Venues.near(ada.angel).open)
    monkeypatch.setattr(assigning, "compose", lambda *_: (street, Script(first.kind)))
    assert "It is sized for you and Bob together." in ada.says("scanner")


def test_two_calls_at_once_never_come_twice_running(game, ada):
    game.change_rules({"calls.double": 1})
    gains(ada, rescues=BOOK.patrol.gentle_incidents)
    for expected in (2, 1, 2):
        ada.type("scanner")
        calls = list(ownership.open_calls(ada.angel))
        assert len(calls) == expected
        for one in calls:
            one.incident.clear()


def test_an_sos_lets_in_those_who_answer_and_pays_those_who_help(game, ada, bob, crowded):
    cy, di = game.angel("Cy"), game.angel("Di")
    assert "none open" in ada.says("sos") and "Nobody is waiting" in bob.says("respond")
    call = answer(game, ada)
    for player in (bob, cy, di):
        gains(player, scanner=True)
    di.type("ignore Ada")
    assert "2 scanners" in ada.says("sos") and "SOS" not in di.reads()
    assert "only just asked" in ada.says("sos") and "chosen not to" in ada.says("sos Di")
    assert "no way" in bob.says(f"travel {call.room.key}")
    for player in (bob, cy):
        player.type("respond Ada")
        arrive(game, player)
    game.reload()
    assert "Ada's call" not in bob.says("consider")
    win(game, ada, bob)
    assert [one.angel.body.state.career.rescues for one in (ada, bob, cy)] == [1, 1, 0]


def test_one_who_keeps_responding_is_sent_back_to_their_own_calls(game, ada, bob):
    game.change_rules({"calls.responses": 1})
    for player in (cy := game.angel("Cy"), ada):
        player.type("scanner", "sos Bob")
    assert "You set out" in bob.says("respond Ada") and "You set out" in bob.says("respond Ada")
    assert "your own calls for 40 minutes" in bob.says("respond Cy")
    assert not call_of(cy).helpers


def test_a_private_scene_is_a_part_of_its_district_for_its_owner_alone(game, bob, crowded):
    ada = game.angel("Ada", GMCP=True)
    ada.type("scanner")
    scene = call_of(ada).room
    street, way = scene.street, private_scenes.way_in(scene)
    assert scene.place.props == street.place.props and f"then {way}" in ada.says("scanner")
    for player in (ada, bob):
        player.go(street.placement.key)
    assert f"Your call is to the {way}" in ada.says("look") and "Your call" not in bob.says("look")
    for player in (ada, bob):
        player.type(way)
    assert (ada.angel.location, bob.angel.location) == (scene, street)
    assert list(ada.latest("Room.Info")["exits"].values()) == [street.id]
    assert street.key in ada.says("map") and "For the dojo" in ada.says("where")
    win(game, ada)
    assert districts.safety(CITY) > 50
    ada.type(*scene.ways)
    assert ada.angel.location == street


def test_scenes_are_reused_and_cleared_and_lose_nothing(game, city, ada, bob, crowded):
    before = ObjectDB.objects.count()
    call = answer(game, ada)
    scene, street = call.room, call.room.street
    call.incident.clear()
    ada.holds("knife", place="pack")
    ada.type("drop knife")
    ada.drop()
    game.wait(private_scenes.SWEEP + 1)
    assert "knife" in [one.kind for one in street.lying] and not scene.lying
    assert game.log_in("Ada").angel.location == street
    bob.go("rookery:" + districts.every()["rookery"].entrance)
    assert answer(game, bob).room is scene and scene.placement.area == "rookery"
    bob.type(*scene.ways)
    assert bob.angel.location.placement.area == "rookery"
    game.reload(crash=True)
    game.wait(call.incident.script.lasts + BOOK.calls.scenes_kept + 20)
    assert ObjectDB.objects.count() == before


def test_a_chase_out_of_a_scene_is_still_its_owners_and_ends_back_in_it(game, ada, bob, crowded):
    call = answer(game, ada)
    (mugger,), street = call.room.criminals, call.room.street
    bob.go(street.placement.key)
    game.dice(HARMLESS | {"chase": 20}, Ada=HARMLESS | {"chase": 2})
    mugger.mood = "auto"
    ada.type("attack", "flee", "flee")
    assert mugger.location == street and "That is Ada's call" in bob.says("join")
    ada.angel.combat.dismiss(ada.angel)
    game.wait(BOOK.timing.pace + 1)
    assert mugger.location == call.room and call.incident.is_open


def test_a_scene_goes_with_its_street(game, ada, crowded):
    scene = answer(game, ada).room
    game.dice(HARMLESS)
    ada.type("attack")
    scene.street.delete()
    assert not (scene.pk or incidents.active()) and ada.angel.location.is_dojo


def test_of_two_calls_at_once_going_to_one_loses_the_other_at_no_cost(game, ada, bob):
    game.change_rules({"calls.double": 1})
    assert "two calls" not in bob.says("scanner")
    gains(ada, rescues=BOOK.patrol.gentle_incidents)
    told = ada.says("scanner")
    assert "two calls at once" in told and told.count("At stake") == 2
    game.reload()
    chosen, other = ownership.open_calls(ada.angel)
    assert chosen.room.street != other.room.street
    before = ada.angel.body.state
    ada.type(f"travel {chosen.room.key}")
    arrive(game, ada)
    assert "too late" in ada.reads() and call_of(ada) is chosen
    assert other.incident.script.lost.lower() in ada.says("paper").lower()
    assert districts.safety(CITY) == 50 and ada.angel.body.state == before


def test_hint_sends_no_newcomer_against_a_standing_mugger_or_into_a_strangers_fight(game, ada, bob):
    for player in (ada, bob):
        player.go("underpass")
    assert "`scanner`" in ada.says("hint")
    gains(bob, rescues=1)
    assert "`attack`" in bob.says("hint")
    game.dice(HARMLESS)
    ada.type("attack")
    told = bob.says("hint")
    assert "`join`" not in told and "`attack`" not in told


def test_a_line_up_is_simulated_once_and_a_rush_is_not_simulated(game, ada, monkeypatch):
    turn = count()

    async def forecast(*_):
        return Mock(wins=next(turn) < 2)

    monkeypatch.setattr(difficulty, "forecast", Mock(wraps=forecast))
    kind, squads = kinds(districts.every()[CITY])["mugging"], ladder(["magpies"], (1, 4), 0)

    def size(player, squads=squads):
        sizing = difficulty.choose_squad([player.angel], game.thing("bridge"), kind, squads, 0.1)
        return Deferred.fromCoroutine(sizing).result

    chosen, simulated = size(ada), difficulty.forecast.call_count
    assert chosen != squads[0] and size(game.angel("Cy")) == chosen
    while not difficulty._allowance().wait(None):
        difficulty._allowance().draw(None)
    others = ladder(["magpies"], (1, 3), 1)
    assert 1 < len(size(ada, others)) <= len(chosen)
    assert difficulty.forecast.call_count == simulated
