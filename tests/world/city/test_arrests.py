"""Arrests, the police, and those who remember."""

from dataclasses import replace
from random import Random

import pytest

from game.character.gear import Thing
from game.documents.schema import Problem
from game.rulebook import shipped
from server.gmcp import page_buttons
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, win
from tests.support.states import with_columns
from world.areas import CITY
from world.areas.live import districts
from world.characters import spawning
from world.city.incidents import assigning
from world.city.incidents import incident as incidents
from world.city.incidents.catalogue import situations
from world.city.incidents.script import Script
from world.city.incidents.squads import rival_of
from world.records import items
from world.records.careers import HARM, WEAPON

LAW = shipped().law


@pytest.fixture
def beaten(game, ada):
    ada.go("underpass")
    (mugger,) = ada.angel.location.criminals
    assert "`arrest`" in win(game, ada)
    return mugger


def gained(player, *lines):
    was = player.angel.body.state
    player.type(*lines)
    now = player.angel.body.state
    return (
        now.cash - was.cash,
        now.reputation.standing - was.reputation.standing,
        now.training.earned - was.training.earned,
        now.luck - was.luck,
    )


def test_a_prisoner_is_cuffed_searched_questioned_and_handed_over_in_that_order(game, ada, beaten):
    for line in ("search mugger", "question mugger", "handover"):
        assert "`cuff` them first" in ada.says(line)
    game.dice(PASSING)
    ada.type("cuff")
    assert "in plastic cuffs" in ada.says("look")
    assert "cuffed" in [getattr(row, "note", "") for row in page_buttons.here(ada.angel)]
    assert "a knife" in (told := ada.says("search mugger")) and "evidence" in told.lower()
    assert "searched them already" in ada.says("search mugger")
    game.reload(crash=True)
    ada.type("question mugger")
    assert "questioned them already" in ada.says("question mugger")
    assert gained(ada, "handover") == (LAW.reward + LAW.evidence, LAW.standing, 1, 1)
    assert "mugger" not in ada.says("look") and "Ada handed over the mugger" in ada.says("paper")
    game.wait(LAW.vacant + 1)
    assert [one.kind for one in ada.angel.location.criminals[0].gear] == ["knife"]


@pytest.mark.parametrize("faults", [(WEAPON,), (HARM,), (WEAPON, HARM)])
def test_each_fault_costs_and_only_a_clean_arrest_pays_luck_and_experience(ada, beaten, faults):
    state = beaten.body.state
    beaten.body.change(replace(state, custody=state.custody.but(faults=faults)))
    cash, _, experience, luck = gained(ada, "cuff", "handover")
    assert (cash, experience, luck) == (LAW.reward // 2 ** len(faults), 0, 0)


def test_a_weapon_is_a_fault_and_the_police_take_it_and_its_owner(game, ada):
    ada.holds("stick")
    ada.go("underpass")
    win(game, ada)
    assert "the police will search you" in ada.says("cuff")
    told = ada.says("handover")
    assert WEAPON in told and "The police keep" in told and not list(ada.angel.gear)
    assert all("cell is locked" in ada.says(line) for line in ("up", "recall", "travel dojo"))
    game.reload()
    game.wait(LAW.jail)
    assert "Your time is up" in ada.reads() and "Exits" in ada.says("up")


def test_a_gun_in_the_street_means_longer_inside_and_bail_ends_it(game, ada):
    ada.holds("handgun")
    game.dice({"police": 1})
    assert f"for {LAW.jail_gun} seconds" in ada.says("south", "southwest")
    ada.angel.body.change(with_columns(ada.angel.body.state, cash=20))
    assert "Bail is $30, and you have $20" in ada.says("bail")
    game.wait(10)
    assert gained(ada, "bail")[0] == -15 and "not locked up" in ada.says("bail")


def test_a_death_costs_standing_and_cannot_be_arrested(game, ada):
    ada.angel.body.change(ada.angel.body.state.gaining(standing=100))
    ada.holds("sword")
    ada.go("underpass")
    (mugger,) = ada.angel.location.criminals
    mugger.body.change(with_columns(mugger.body.state, hp=2))
    game.dice(HARMLESS | {"shock": 20}, Ada={"initiative": 10, "attack": 2, "damage": 20})
    assert "someone is dead" in ada.says("attack")
    assert ada.angel.body.state.reputation.standing == 100 - LAW.death
    assert "past arresting" in ada.says("cuff mugger")


def test_arresting_the_same_post_again_pays_nothing(game, ada, beaten):
    game.change_rules({"law.vacant": 60})
    ada.type("cuff", "handover")
    game.wait(61)
    win(game, ada)
    assert (
        gained(ada, "cuff", "handover") == (0, 0, 0, 0)
        and ada.angel.body.state.reputation.arrests == 1
    )


def test_nobody_can_take_anothers_arrest(bob, beaten):
    bob.go("underpass")
    assert "somebody else's arrest" in bob.says("cuff mugger")


def test_those_who_fought_share_the_dollars_and_a_mentor_has_more_standing(game, ada, bob, stage):
    bob.angel.body.change(bob.angel.body.state.gaining(standing=500))
    stage("initiation", squad=1)
    for player in (ada, bob):
        player.go("bridge")
    win(game, ada, bob)
    assert gained(ada, "cuff", "handover")[0] == LAW.reward
    mine, his = ada.angel.body.state, bob.angel.body.state
    assert (mine.reputation.arrests, his.reputation.arrests, his.career.mentored) == (2, 2, 2)
    assert (
        his.reputation.standing - 500 - mine.reputation.standing == 2 * shipped().patrol.mentoring
    )


def test_a_resident_remembers_what_was_done_in_front_of_them(game, ada, stage):
    area = districts.every()[CITY]
    key, person = next(
        (key, area.everyone[one.person])
        for key, room in area.rooms.items()
        for one in room.occupants
        if room.venues and area.everyone[one.person].grateful
    )
    ada.go(key)
    assert person.grateful not in ada.says(f"talk {person.name}")
    stage(room=key)
    win(game, ada)
    told = ada.says(f"talk {person.name}")
    assert person.grateful in told and "has not forgotten a mugging" in told


def test_a_rival_comes_for_whoever_has_hurt_the_gang_and_comes_back_harder(game, ada, monkeypatch):
    game.change_rules({"patrol.rival-chance": 1, "patrol.rival-after": 0, "law.sentence": 60})
    script = Script(situations()["mugging"].model_copy(update={"beat": None}), is_first=True)
    monkeypatch.setattr(assigning, "compose", lambda *_: (game.thing("bridge"), script))
    rival, healths = rival_of("magpies"), []
    for _ in range(2):
        ada.go("dojo")
        ada.angel.body.change(ada.angel.body.state.gaining(rescues=0))
        ada.type("scanner")
        (incident,) = incidents.active()
        ada.go(incident.room.placement.key)
        assert incident.room.criminals[0].key == rival.name
        healths.append(incident.room.criminals[0].body.sheet.stats.health)
        game.dice(PASSING)
        ada.type(f"try {next(one.name for one in incident.script.approaches if one.how == 'talk')}")
        ada.type("cuff", "handover")
        squads, _ = assigning.squads_for(ada.angel, "magpies", script, Random(1))
        assert not squads[0][0].is_rival
        ada.type("scanner off")
        game.wait(61)
    assert healths == [rival.stats.health, rival.stats.health + 1]
    assert ada.angel.body.state.career.rivals == {rival.name: 2}


def test_a_companion_comes_along_fights_and_goes_home_at_logout(game, ada):
    assert "falls in behind you" in ada.says("companion")
    ada.go("alley")
    game.dice(HARMLESS)
    assert "Juno" in ada.says("attack")
    game.reload()
    ada.type("yield")
    game.wait(30)
    assert not game.thing("alley").combat and "a step behind Ada" in ada.says("look")
    ada.drop()
    game.wait(5)
    assert not game.thing("dojo").find("juno")


def disarm(game, player, foe, order):
    """The foe is given an order that arms them, and the player then wrests the weapon away."""
    game.dice(HARMLESS)
    player.type(f"attack {foe.key}")
    player.angel.combat.direct(foe, order)
    player.type("defend")
    game.dice(HARMLESS, Ada={"initiative": 10, "attack": 2})
    player.type(f"wrest {foe.key}")
    assert player.angel.gear.pack


@pytest.mark.parametrize("weapon", ["knife", "candlestick"])
def test_a_weapon_that_was_taken_off_the_prisoner_is_evidence_and_no_crime(game, ada, weapon):
    items.make(game.thing("underpass").id, Thing("club", label="candlestick"))
    ada.go("underpass")
    disarm(game, ada, game.thing("underpass/mugger"), f"wield {weapon}")
    game.reload(crash=True)
    win(game, ada)
    told = ada.says("cuff")
    assert "keep that as evidence" in told and "will search you" not in told
    told = ada.says("handover")
    assert any(f"a {weapon}" in one and "as evidence" in one for one in told.split(". "))
    assert "The police keep" not in told and not list(ada.angel.gear)


def test_a_weapon_taken_off_a_criminal_who_is_not_there_is_evidence_too(game, ada):
    ada.go("alley")
    disarm(game, ada, game.thing("alley/thug 1"), "wield")
    ada.go("dojo")
    ada.go("underpass")
    win(game, ada)
    told = ada.says("cuff", "handover")
    assert "as evidence" in told and "The police keep" not in told


def test_ones_own_knife_is_no_evidence_for_being_like_the_prisoners(ada, beaten):
    ada.holds("knife", place="pack")
    assert "will search you" in ada.says("cuff")
    assert "as evidence" not in ada.says("drop knife", "handover")
    assert "knife" in [one.kind for one in ada.angel.location.lying]


@pytest.mark.parametrize(("standing", "verdict"), [(99, "clean arrest"), (100, "no match for you")])
def test_one_who_was_no_match_counts_only_for_a_newcomer(ada, beaten, standing, verdict):
    ada.angel.body.change(ada.angel.body.state.gaining(standing=standing))
    assert verdict in ada.says("cuff", "handover")


def test_the_police_take_in_only_what_came_from_a_gang_and_lies_in_an_empty_room(game, ada):
    street, dojo = game.thing("bridge"), ada.angel.location
    for holder in (street, dojo, ada.angel):
        items.make(holder.id, Thing("knife"), origin=spawning.AREA)
    items.make(street.id, Thing("rope"))
    game.patrol()
    game.wait(LAW.sweeps + 20)
    kinds = [{one.kind for one in items.held_by(who.id)} for who in (street, dojo, ada.angel)]
    assert "rope" in kinds[0] and ["knife" in one for one in kinds] == [False, True, True]


@pytest.mark.parametrize("key", ["law.questioning", "law.searching", "patrol.sneaking"])
@pytest.mark.parametrize("ways", [{"juggling": "easy"}, {"notice": "a-doddle"}])
def test_a_rule_that_names_no_real_skill_or_difficulty_is_refused(key, ways):
    with pytest.raises(Problem, match="unknown"):
        shipped().changed({key: ways})


def test_weapons_that_overfill_the_pockets_in_a_fight_are_left_on_the_ground(game, ada):
    most = shipped().money.carried
    for kind in ["rope"] * (most - 1) + ["brick"] * 3:
        items.make(ada.angel.id, Thing(kind))
    ada.go("underpass")
    assert "Your pockets are full" in win(game, ada)
    assert len(list(ada.angel.gear)) == most
    assert [one.kind for one in ada.angel.location.lying].count("brick") == 2


@pytest.mark.parametrize(
    ("lines", "notices"), [([], 1), (["rest"], 1), (["rest", "stand"], 1), (["bail"], 0)]
)
def test_a_prisoner_hears_once_that_their_time_is_up_unless_bailed(game, ada, lines, notices):
    ada.angel.body.change(with_columns(ada.angel.body.state, hp=5, cash=500))
    ada.holds("handgun")
    game.dice({"police": 1})
    ada.type("south", "southwest", *lines)
    game.wait(LAW.jail_gun + 1)
    assert ada.read().count("Keys rattle") == notices
