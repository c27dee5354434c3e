"""Incidents: how they are set off, the ways through them, and what comes of each."""

from unittest.mock import Mock

import pytest
from evennia.objects.models import ObjectDB
from twisted.internet.defer import Deferred

from game.rulebook import shipped
from game.text.english import capital
from tests.support.harness import DEADLY, HARMLESS
from tests.support.patrolling import PASSING, play_beats, way, win
from typeclasses.rooms import Room
from world.areas import CITY, story_checks
from world.areas.live import daylight, districts
from world.characters.pregens import seasoned
from world.city.incidents import dispatch
from world.city.incidents import incident as incidents
from world.city.incidents.catalogue import situations
from world.exploration.challenges import name_of
from world.records.models import IncidentRecord, ObstacleRecord, ThingRecord

BOOK = shipped()


def census():
    return [one.objects.count() for one in (ObjectDB, ThingRecord, IncidentRecord, ObstacleRecord)]


def test_there_are_fifteen_kinds_and_each_has_more_than_one_way_through():
    kinds = situations()
    assert len(kinds) >= 15
    for kind in kinds.values():
        assert not list(story_checks.mistakes_in_incident(BOOK, kind))
        hows = [one.how for one in kind.approaches]
        assert set(hows) == {"talk", "sneak"} if kind.criminals[0] else len(hows) > 1


def test_a_newcomer_who_turns_on_the_scanner_has_a_mugging_close_by(game, ada):
    assert "south, then southwest" in ada.says("scanner")
    (incident,) = incidents.active()
    assert incident.script.name == "a mugging" and len(incident.room.criminals) == 1
    ada.type("scanner")
    assert len(incidents.active()) == 1


def test_they_are_set_off_near_whoever_is_on_and_heard_only_with_a_scanner(game, ada, bob):
    game.patrol()
    ada.angel.body.change(ada.angel.body.state.gaining(scanner=True, rescues=1))
    bob.read()
    game.wait(150)
    assert "Scanner:" in ada.reads() and bob.reads() == ""
    assert len(incidents.active()) == 1


def test_with_nobody_on_nothing_happens_and_nothing_is_lost(game, ada, stage):
    stage()
    ada.drop()
    game.patrol()
    game.wait(1000)
    assert not incidents.active() and districts.safety(CITY) == 50


def test_a_stronger_angel_meets_a_stronger_squad(game, ada, monkeypatch):
    monkeypatch.setattr("world.city.incidents.composing.kinds", lambda area: {"gang": KIND})
    body, strengths = ada.angel.body, []
    body.change(body.state.gaining(rescues=BOOK.patrol.gentle_incidents))
    for sheet in (body.sheet, seasoned(BOOK, body.sheet)):
        body.sheet = sheet.but(
            stats=sheet.stats.model_copy(update={"strength": 3 + 6 * len(strengths)})
        )
        Deferred.fromCoroutine(dispatch.start_incident(ada.angel))
        game.wait(1)
        (incident,) = incidents.active()
        strengths.append(sum(one.body.full_hp for one in incident.room.criminals))
        incident.clear()
    assert strengths[0] < strengths[1]


KIND = situations()["mugging"].model_copy(update={"criminals": (1, 4)})


def test_one_that_nobody_answers_runs_its_course_and_leaves_nothing_behind(game, ada, stage):
    before, incident = census(), stage()
    ada.go("bridge")
    game.wait(incident.script.lasts - 1)
    assert incident.victim and incident.room.criminals
    game.wait(1)
    assert incident.script.course in ada.reads()
    assert districts.safety(CITY) == 50 - BOOK.city.neglect
    game.wait(1)
    assert census() == before
    assert capital(incident.script.lost) in ada.says("paper")


def test_a_fight_saves_the_victim_pays_once_and_opens_a_case(game, ada, stage):
    before, incident = census(), stage()
    assert incident.script.scene in " ".join(ada.go("bridge").split())
    told = win(game, ada)
    assert incident.script.victim.thanks in told and "A new case" in told
    game.reload()
    game.wait(BOOK.city.lingers + 10)
    state = ada.angel.body.state
    assert (state.career.rescues, state.reputation.standing) == (1, BOOK.patrol.rescue_standing)
    assert census() == before and "Ada" in ada.says("paper")


def test_talk_makes_them_give_up_and_failing_at_it_starts_the_fight(game, ada, bob, stage):
    incident = stage()
    for player in (ada, bob):
        player.go("bridge")
    game.dice(HARMLESS, Ada=PASSING)
    assert "They have given up" in ada.says(f"try {way(incident, 'talk')}")
    assert "clean arrest" in ada.says("cuff", "handover") and not incidents.active()
    incident = stage()
    game.dice(HARMLESS | {"test": 20})
    bob.type(f"try {way(incident, 'talk')}")
    assert bob.angel.combat


def test_a_sneak_hides_by_itself_and_leaves_the_criminals(game, ada, stage):
    incident = stage()
    game.dice(HARMLESS, Ada=PASSING)
    told = ada.says("south", "southwest", f"try {way(incident, 'sneak')}")
    assert ada.angel.hidden and not ada.angel.combat
    assert incident.script.victim.thanks in told and incident.room.criminals
    win(game, ada)
    assert ada.angel.body.state.career.rescues == 1


def test_one_with_no_criminals_is_settled_by_work(game, ada, stage):
    incident = stage(lambda kind: not kind.criminals[0])
    ada.go("bridge")
    game.dice(PASSING)
    assert "1 XP" in ada.says(f"try {way(incident, 'work')}") and not incidents.active()


@pytest.mark.parametrize("harm", [False, True])
def test_a_threatened_victim_is_in_the_fight_and_pays_less_if_hurt(game, ada, stage, harm):
    incident = stage(lambda kind: kind.victim.threatened)
    victim = incident.victim
    if harm:
        victim.body.change(victim.body.up().down("yielded", 0))
    ada.go("bridge")
    game.dice(HARMLESS)
    ada.type("attack")
    assert bool(victim.combat) != harm
    assert ("has been hurt" in win(game, ada)) == harm
    full = BOOK.patrol.rescue_standing + round(BOOK.patrol.danger_cash * BOOK.patrol.extra_standing)
    assert ada.angel.body.state.reputation.standing == full // (1 + harm)


def test_it_goes_on_when_its_rescuer_is_beaten_or_leaves_and_through_a_crash(game, ada, bob, stage):
    incident = stage(lambda kind: kind.victim.threatened)
    ada.go("bridge")
    game.dice(HARMLESS)
    ada.type("attack")
    game.reload(crash=True)
    ada.type("yield")
    game.wait(5)
    (incident,) = incidents.active()
    assert not incident.room.combat and incident.is_open and incident.in_danger
    bob.go("bridge")
    assert incident.script.victim.thanks in win(game, bob)


def test_each_shape_of_incident_can_be_staged_read_and_settled(game, ada, stage):
    ada.go("bridge")
    for key in ("mugging", "smuggling", "mob", "ledge", "fire"):
        incident = stage(key, whole=True)
        game.dice(HARMLESS, Ada=DEADLY | PASSING)
        told = ada.says("look") + play_beats(ada, incident)
        ada.angel.hidden = True
        told += ada.says(f"try {name_of(next(incident.objectives(ada.angel)))}")
        told += play_beats(ada, incident)
        assert not incident.is_open and "{" not in told and "$g" not in told.lower(), key
        if incident.room.incident:
            incident.clear()


def test_night_darkens_an_unlit_room_and_changes_how_it_reads(game, ada):
    room = next(one for one in districts.every()[CITY].rooms.values() if one.unlit and one.by_night)
    key = next(k for k, one in districts.every()[CITY].rooms.items() if one is room)
    ada.go(key)
    for o_clock, is_night in ((12, False), (0, True)):
        game.clock.advance(daylight.seconds_until(o_clock) + 1)
        told = ada.says("look")
        assert (room.by_night in told, "it is dark" in told) == (is_night, is_night)


def test_safety_shows_in_prices_and_settles_back(game, ada):
    for points, price in ((-30, 30), (60, 20)):
        districts.shift(CITY, points)
        ada.angel.location = game.thing("clinic")
        assert f"first aid kit (${price})" in ada.says("look")
    game.clock.advance(BOOK.city.settles)
    assert districts.safety(CITY) == pytest.approx(65)


def test_a_victim_is_not_taken_for_a_fighter_and_the_scene_can_be_looked_at(game, ada, stage):
    incident = stage(lambda kind: kind.victim.threatened)
    ada.go("bridge")
    assert "Furniture" in incident.script.scene and "no more to that" in ada.says("look furniture")
    assert "You see no 'zebra'" in ada.says("look zebra")
    assert f"with the {incident.victim.key} to `guard`" in ada.says("consider")
    game.dice(HARMLESS)
    ada.type("attack")
    assert "caught in the middle" in ada.says("look")


def test_trying_works_out_a_rooms_objectives_once(game, ada, stage, monkeypatch):
    stage()
    ada.go("bridge")
    monkeypatch.setattr(Room, "objectives", Mock(wraps=ada.angel.location.objectives))
    assert "to try here" in ada.says("try juggling")
    assert Room.objectives.call_count == 1
