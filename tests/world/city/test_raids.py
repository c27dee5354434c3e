"""Raids for any purpose: what evidence and the alarm change, and that none is a dead end."""

from types import SimpleNamespace

import pytest
from twisted.internet.defer import ensureDeferred

from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, win
from tests.support.states import with_columns
from world import areas, signals
from world.areas.schema import Area
from world.characters.pregens import ready_made
from world.city.raids import edges, entry, manning, showdown, sites
from world.city.raids.plans import Intel, Progress, RaidPlan

BOOK = shipped()
EVERY_EDGE = ("back-way", "guard", "leverage", "signature")
GATE = {
    "about": "It is high.",
    "exit": "north",
    "ways": {"strength": "average"},
    "passed": {"says": "{a} {a:vault} it."},
    "failed": {"says": "{a} {a:fall} off."},
}
THUG = {"person": "thug"}
FEINT = {"do": "bull rush", "feint": "wait"}
DEN = {
    "format": 1,
    "name": "The Den",
    "entrance": "porch",
    "people": {
        "boss": areas.shipped("saltgate").everyone["con"].as_written() | {"habits": [FEINT]}
    },
    "rooms": {
        "porch": {"name": "Porch", "exits": {"north": "hall"}, "obstacles": {"gate": GATE}},
        "hall": {
            "name": "Hall",
            "exits": {"south": "porch", "north": "stair"},
            "occupants": [THUG],
        },
        "stair": {"name": "Stair", "exits": {"south": "hall", "north": "lair"}},
        "lair": {"name": "Lair", "exits": {"south": "stair"}, "occupants": [{"person": "boss"}]},
    },
}


def begin(game, player, **intel):
    player.go("bridge")
    player.read()
    document = Area.model_validate(DEN).document()
    plan = RaidPlan(areas.CITY, document, "Con Maddern", "job/1", intel=Intel(**intel))
    going = ensureDeferred(entry.begin(player.angel, plan))
    game.wait(1)
    assert going.result is None
    return player.reads()


def room(player, key):
    return player.angel.location.site_placements.get(key=key).thing


def guards(player):
    return {key: len(room(player, key).criminals) for key in DEN["rooms"]}


@pytest.fixture
def won(game, monkeypatch):
    heard = []
    monkeypatch.setattr(signals.raid_won, "receivers", [*signals.raid_won.receivers, heard.append])
    return heard


@pytest.mark.parametrize("district", list(areas.DISTRICTS))
def test_every_edge_shows_in_each_shipped_hideout(district):
    area = areas.shipped(district)
    boss = area.everyone[area.case.boss]
    plan = RaidPlan(district, area.hideout.document(), boss.name, intel=Intel(edges=EVERY_EDGE))
    made = manning.manned(BOOK, plan, area.district.gang, crew=1)
    den = Area.model_validate(made.document)
    heads = [sum(len(one.occupants) for one in it.rooms.values()) for it in (area.hideout, den)]
    assert heads[1] == heads[0] - 1 and len(made.short) == 1
    assert len(den.path(den.entrance, edges.lair(den, boss.name))) == 3
    assert "and answer it with" in edges.signature(BOOK, boss)


def test_it_is_the_evidence_that_talks_a_boss_down_whoever_has_it(ada):
    for pregen in ready_made():
        sheet = pregen.sheet(BOOK)
        angel = SimpleNamespace(body=SimpleNamespace(sheet=sheet, state=ada.angel.body.state))
        little, half, lever, whole, roused = (
            showdown.talk_check(angel, Progress(**known)).chance(BOOK)
            for known in (
                {"evidence": 0.25},
                {"evidence": 0.5},
                {"evidence": 0.5, "edges": ["leverage"]},
                {"evidence": 1},
                {"evidence": 1, "alarm": 3},
            )
        )
        assert little < 0.25 and half < lever and 0.6 <= whole <= 0.75 and 0.3 < roused < 0.5


def test_a_raid_with_all_the_evidence_is_won_by_the_back_way_and_a_talk(game, ada, won):
    told = begin(game, ada, edges=EVERY_EDGE, evidence=1)
    assert "You know a back way, `up`" in told and "Expect the bull rush" in told
    assert guards(ada)["hall"] == 0 and "`up`" in ada.says("hint")
    assert "72%" in ada.says("up", "north", "look evidence")
    assert ada.says("hint").startswith("`try evidence`")
    game.dice({"test": 12})
    ada.type("try evidence", "arrest")
    assert [(one.raid.purpose, one.angels, one.match) for one in won] == [
        ("job/1", [ada.angel], True)
    ]


@pytest.mark.parametrize("known", [(), ("signature",)])
def test_a_known_boss_fools_nobody_and_the_evidence_is_tried_once(game, ada, known):
    begin(game, ada, edges=known)
    ada.angel.location = room(ada, "lair")
    game.dice(HARMLESS | {"test": 12, "feint": 20})
    told = ada.says("try evidence")
    assert ada.angel.combat and "again in" not in told
    assert ("Behind the feint" in told) == bool(known)


def test_a_failed_way_is_forced_and_that_and_long_rests_raise_the_alarm_up_to_its_cap(game, ada):
    game.change_rules({"raids.fair": 0})
    begin(game, ada)
    game.dice({"test": 20})
    assert "That leaves force" in ada.says("try gate")
    assert "alarm is at 1 of 3" in ada.says("try gate") and guards(ada)["stair"] == 1
    assert room(ada, "stair").criminals[0].key.startswith("relief ")
    for expected in ("goes unnoticed", "at 2 of 3", "at 3 of 3", "fit in"):
        ada.angel.body.change(with_columns(ada.angel.body.up(), hp=3))
        assert expected in ada.says("rest")
    game.reload(crash=True)
    assert guards(ada) == {"porch": 0, "hall": 1, "stair": 2, "lair": 2}
    assert "Hall" in ada.says("north")


def test_the_alarm_that_is_raised_by_coming_back_in_stays_raised(game, ada):
    begin(game, ada)
    door = sites.of(ada.angel.location).door
    ada.angel.location = room(ada, "hall")
    win(game, ada)
    ada.type("arrest")
    for expected in ("goes unnoticed", "at 1 of 3", "at 2 of 3"):
        ada.angel.location = door
        assert expected in begin(game, ada)
    assert sites.progress(sites.of(ada.angel.location)).alarm == 2


def test_a_case_alarm_mans_the_raid_and_an_operator_lowers_it(game, ada):
    ada.angel.body.change(ada.angel.body.state.gaining(funded=("operator",)))
    assert "alarm is at 1 of 3" in begin(game, ada, alarm=2) and guards(ada)["stair"] == 1


def test_one_who_keeps_losing_gets_out_of_ropes_and_at_last_calls_the_police(game, ada, won):
    begin(game, ada)
    for _ in range(BOOK.raids.defeats):
        assert "sirens" not in ada.says("look")
        ada.angel.location = room(ada, "lair")
        game.dice(HARMLESS | {"test": 20})
        ada.type("attack", "yield")
        game.wait(BOOK.timing.wake + BOOK.timing.pace)
        assert "You come round" in ada.reads() and not ada.angel.location.criminals
        assert all("tied up" in ada.says(line) for line in ("north", "recall", "hide"))
        for _ in range(3):
            if ada.angel.body.state.career.ropes:
                assert "again in" not in ada.says(ada.says("hint").split("`")[1])
        assert not ada.angel.body.state.career.ropes
    assert "`try sirens`" in ada.says("hint")
    ada.type("try sirens")
    assert [(one.match, one.credit) for one in won] == [(False, BOOK.patrol.easy_case)]
    assert not any(guards(ada).values())


def test_a_boss_who_runs_is_soon_back_and_an_arrested_guard_never_is(game, ada):
    begin(game, ada)
    ada.angel.location = room(ada, "hall")
    win(game, ada)
    game.dice(PASSING)
    ada.type("arrest")
    (boss := sites.boss_of(sites.of(ada.angel.location))).bolt()
    game.wait(BOOK.raids.boss_returns)
    assert not boss.offstage
    game.wait(BOOK.law.vacant + 1)
    assert guards(ada)["hall"] == 0


def test_the_alarm_brings_no_guard_too_many_and_a_hopeless_raid_is_soon_left(game, ada):
    game.change_rules({"raids.fair": 1})
    assert "outmatched" in begin(game, ada, alarm=3) and guards(ada)["lair"] == 1
    raid = sites.of(ada.angel.location)
    assert "sirens" not in ada.says("look")
    sites.save_progress(raid, sites.progress(raid).but(defeats=1))
    assert "sirens" in ada.says("look")


def test_the_back_way_goes_round_the_alarm_and_luck_buys_no_evidence(game, ada):
    game.change_rules({"raids.fair": 0})
    begin(game, ada, edges=("back-way",), alarm=2)
    assert (guards(ada)["porch"], guards(ada)["stair"]) == (2, 0)
    assert "makes it" not in ada.says("up", "north", "look evidence")
    assert "Luck is no help" in ada.says("try evidence with luck") and not ada.angel.combat
