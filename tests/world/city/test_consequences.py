"""That what the city says is so: odds, defeats, arrests, gifts, and a crewmate's case."""

import re
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, win
from tests.world.city import test_raids
from tests.world.city.test_mysteries import FAIL, PASS, at, case_of, sleuth  # noqa: F401
from tests.world.city.test_raids import DEN, THUG, begin, room
from world.city import sentences
from world.city.cases import progress as cases
from world.city.cases import raids as case_raids
from world.city.incidents import incident as incidents
from world.city.incidents import ownership
from world.city.incidents.cast import cast
from world.city.incidents.catalogue import situations
from world.city.incidents.composing import Composer
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.memories import Memory
from world.city.incidents.script import Script
from world.city.incidents.squads import ladder
from world.city.raids import sites
from world.city.raids.plans import Victory
from world.records.careers import CaseFile, Custody
from world.records.models import RaidRecord
from world.runtime import clock

BOOK, LENNY = shipped(), cast().crooks[0]


def raid_with(game, ada, monkeypatch, **rooms):
    den = deepcopy(DEN)
    for key, more in rooms.items():
        den["rooms"][key] |= more
    monkeypatch.setattr(test_raids, "DEN", den)
    begin(game, ada)
    ada.angel.location = room(ada, "hall")


def call(game, ada, key, criminals=1):
    squad = ladder(["magpies"], (criminals, criminals), 0)[0]
    script = Script(situations()[key], crook=LENNY)
    incident = ActiveIncident.begin(game.thing("bridge"), script, squad, owner=ada.angel.id)
    ownership.assign(incident, ada.angel)
    ada.go("bridge")
    return incident


def test_consider_counts_those_whom_a_shout_would_bring(game, ada, monkeypatch):
    shouts = THUG | {"triggers": [{"when": "fight", "do": "call"}]}
    near = {"occupants": [THUG] * 3}
    raid_with(game, ada, monkeypatch, hall={"occupants": [shouts]}, stair=near)

    def rated():
        told = ada.says("consider")
        game.wait(5)
        told += ada.reads()
        return re.search(r"(?:(counting \d) more within call, )?you would win (\d+)", told).groups()

    counted, wins = rated()
    for one in room(ada, "stair").criminals:
        one.be_taken_in()
    assert counted == "counting 3" and int(wins) + 30 < int(rated()[1])


def test_a_raider_who_is_beaten_wakes_in_ropes_though_nobody_is_left_in_sight(game, ada):
    begin(game, ada)
    body = ada.angel.body
    body.change(body.state.down("unconscious", 0))
    ada.angel.location = room(ada, "stair")
    ada.angel.come_round()
    assert body.state.career.ropes and sites.of(ada.angel.location)


def test_an_arrest_in_a_raid_takes_the_key_and_sticks(game, ada, monkeypatch):
    key = {"kind": "key", "name": "office key"}
    door = {"name": "office door", "state": "locked", "lock": "average", "key": "office key"}
    hall = {"things": [key], "doors": {"north": door}}
    raid_with(game, ada, monkeypatch, hall=hall, stair={"occupants": [THUG]})
    assert "in reward money" in win(game, ada)
    assert "`pick office door`" in ada.says("north")
    game.dice(FAIL)
    ada.type("pick office door")
    assert "You can `force office door`." in ada.says("north")
    assert "office key" in ada.says("arrest") and "office key" in ada.says("inventory")
    assert [one.key for one in room(ada, "stair").criminals] == ["other thug"]
    doorway = ada.angel.location.ways["north"].doorway
    doorway.become("open")
    game.wait(ada.angel.book.building.doors + 1)
    assert doorway.state == "open"


@pytest.mark.parametrize("how", ["unconscious", "yielded"])
def test_a_crook_gets_up_before_bolting_and_the_rest_can_be_arrested(game, ada, how):
    incident, lines = call(game, ada, "carjacking", criminals=2), sentences.custody_lines()
    for one in incident.room.criminals:
        custody = Custody(by={ada.angel.id: 1} if one is incident.ringleader else {})
        one.body.change(replace(one.body.state, custody=custody).down(how, clock.now() + 99))
    incident.review()
    told, deck = ada.reads(), lines.bolts if how == "yielded" else lines.comes_round
    assert incident.beat.stake == "crook" and incident.ringleader.offstage
    assert any(one.replace("$crook", LENNY.name) in told for one in deck)
    ada.type("arrest", "arrest")
    assert ada.angel.body.state.reputation.arrests == 1
    assert "has bolted, and must be caught first. Type `try " in ada.says("arrest")


def test_a_ringleader_stays_away_and_then_says_so(game, ada):
    game.dice(HARMLESS, Ada=PASSING)
    call(game, ada, "mugging")
    win(game, ada)
    ada.type("try grating", "cuff", "handover")
    game.wait(1)
    assert sentences.is_inside(ada.angel.id, LENNY.name)
    met = Memory({f"part/{one.name}": 1 for one in cast().crooks[1:]})
    free = Composer(met, Random(1), BOOK.patrol, 9, "day", {})
    held = replace(free, is_inside=lambda name: name == LENNY.name)
    crooks = [one.script("x", situations()["mugging"], (), "magpies").crook for one in (free, held)]
    assert crooks[0] == LENNY != crooks[1]
    greeting = call(game, ada, "mugging").ringleader.occupant.greeting
    assert greeting in sentences.custody_lines().released


def test_a_boss_who_is_inside_has_a_stand_in_for_the_whole_raid(game, ada, city):
    ada.angel.body.change(
        ada.angel.body.state.gaining(cases={"rookery": CaseFile(generated=True, carried=1)})
    )
    one = case_of(ada)
    boss = case_raids.den(one.area, one.plan, 0)[1]
    game.change_rules({"law.sentence": 60})
    sentences.put_away([ada.angel], boss)
    for _ in range(2):
        at(ada, one.door).type("raid")
        game.wait(61)
    (raid,) = RaidRecord.objects.all()
    assert raid.boss != boss and boss in sites.boss_of(raid).description


def test_a_call_is_lost_with_its_fight(game, ada):
    call(game, ada, "mugging")
    game.dice(HARMLESS)
    ada.type("consider")
    game.wait(5)
    ada.type("attack", "yield")
    game.wait(BOOK.timing.wake + BOOK.timing.pace)
    assert not incidents.active() and "`consider` tells" not in ada.reads()


def test_calls_go_to_the_room_that_has_had_fewest():
    kind = situations()["mugging"]
    composer = Composer(Memory({}), Random(1), BOOK.patrol, 9, "day", {})
    for _ in range(9):
        assert composer.situation({"x": kind}, [kind.venues] * 3, [2, 1, 2]) == ("x", 1)


@pytest.mark.parametrize("most", [2, 100])
def test_gifts_and_prisoners_never_solve_a_case(game, ada, city, most):
    game.change_rules({"cases.gifts": most})
    ada.angel.body.change(ada.angel.body.state.gaining(closed={"rookery": 1}))
    for give in (cases.give_lead, cases.clue):
        while give(ada.angel, "rookery", "magpies"):
            pass
    assert 0 < case_of(ada).file.gifts <= most and len(case_of(ada).solutions()) > 1


def test_a_crewmate_works_a_case_that_is_not_theirs_for_a_share(game, city, sleuth, bob):  # noqa: F811
    sleuth.type("crew start Pair", "crew invite bob")
    at(bob, "pegler").type("crew accept")
    assert "This is Ada's case" in bob.says("journal ada")
    assert "`try sums`" not in bob.says("search")
    game.dice(FAIL)
    assert "lead is lost" not in at(sleuth, "pegler").says("try sums")
    game.dice(PASS)
    assert "Ada's journal" in bob.says("try sums") and case_of(sleuth).edges == {"guard"}
    at(sleuth, "mangle")
    assert "left-handed" in at(bob, "mangle").says("ask philomena about hands")
    assert "hands" in case_of(sleuth).found and not case_of(bob)
    cases.save(sleuth.angel, case_of(sleuth).with_file(carried=1))
    was = bob.angel.body.state
    raid = RaidRecord(angel=sleuth.angel, area="rookery", boss="Nan", purpose="case")
    case_raids.close(Victory(raid, [sleuth.angel], arrested=True, match=True))
    now = bob.angel.body.state
    assert now.cash - was.cash == BOOK.patrol.case_cash // 2
    assert now.training.earned - was.training.earned == BOOK.patrol.case_experience
    assert not (case_of(sleuth) or now.career.closed)
