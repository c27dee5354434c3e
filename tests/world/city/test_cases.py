"""Cases, from a first clue to a raid, in the whole city."""

from types import SimpleNamespace
from unittest.mock import patch

import pytest
from evennia.objects.models import ObjectDB

from game.character.gear import Gear, Thing
from tests.support.harness import FRAIL
from tests.support.patrolling import FIRM, win
from tests.support.sleuthing import follow_hints
from world import areas
from world.areas import CITY, checks
from world.areas.schema import Area
from world.city.cases import progress as cases
from world.city.cases import raids as case_raids
from world.city.cases.generator import plan_case
from world.city.incidents import incident as incidents
from world.city.raids import manning
from world.city.raids import sites as raids
from world.city.raids.hints import briefing
from world.city.raids.lines import raid_lines
from world.city.raids.plans import RaidPlan
from world.records import items
from world.records.models import Placement, RaidRecord
from world.records.rulebooks import live_rules

pytestmark = pytest.mark.usefixtures("city")


def up_to_the_raid(game, player, district):
    """By typing what `hint` says, as far as the door, with the place and the time named."""
    game.dice(FRAIL, **{player.angel.key: FIRM})
    follow_hints(game, player, district)
    file = cases.open_case(player.angel, district)
    answers = (one.answer for one in file.case.questions.values())
    return cases.save(player.angel, file.with_file(right=tuple(answers)))


def arrest_the_boss(game, player):
    raid = raids.of(player.angel.location)
    boss = player.angel.location.site_placements.get(thing__db_key=raid.boss).thing
    player.angel.location = boss.location
    while not boss.beaten or boss.offstage:
        win(game, player)
        game.wait(live_rules().book.raids.boss_returns * boss.offstage)
        player.angel.location = boss.location
    return player.says("cuff", "handover")


@pytest.mark.parametrize("district", list(areas.DISTRICTS))
def test_each_written_case_can_be_closed_alone_and_its_hideout_is_cleared_away(game, ada, district):
    objects = ObjectDB.objects.count()
    file = up_to_the_raid(game, ada, district)
    hall = file.area.hideout.rooms[file.area.hideout.entrance].title
    assert (raid_lines().back_way.name if "back-way" in file.edges else hall) in ada.says("raid")
    assert "make the arrest" in briefing(ada.angel)
    assert file.case.closing in arrest_the_boss(game, ada)
    assert ada.angel.body.state.career.closed == {district: 1}
    ada.go("dojo")
    raids.sweep()
    game.wait(0)
    assert ObjectDB.objects.count() == objects and not RaidRecord.objects.exists()


def test_the_next_case_is_on_a_fresh_den_which_outlasts_a_crash(game, ada):
    ada.angel.body.change(ada.angel.body.state.gaining(closed={"saltgate": 1}))
    file = up_to_the_raid(game, ada, "saltgate")
    assert file.case.name != file.area.case.name
    ada.type("raid")
    game.reload(crash=True)
    assert "Case closed" in arrest_the_boss(game, ada)
    assert ada.angel.body.state.career.closed == {"saltgate": 2}


def test_two_angels_on_one_case_never_meet_in_it(game, ada, bob):
    for player in (ada, bob):
        up_to_the_raid(game, player, "rookery")
        player.type("raid")
    assert ada.angel.location != bob.angel.location
    arrest_the_boss(game, ada)
    assert "make the arrest" in bob.says("hint") and "Case closed" in arrest_the_boss(game, bob)


def test_a_crew_goes_in_together_against_more(game, ada, bob, monkeypatch):
    mates = {ada.angel: [bob.angel], bob.angel: [ada.angel]}
    up_to_the_raid(game, ada, "rookery")
    door = bob.angel.location = ada.angel.location
    assert "no case that ends here" in bob.says("raid")
    ada.type("raid")
    alone = ada.angel.location.site_placements.count()
    ada.angel.location = door
    monkeypatch.setattr("world.crews.lookup.crewmates", mates.get)
    ada.type("raid")
    assert bob.angel.location == ada.angel.location != door
    assert ada.angel.location.site_placements.count() >= alone + 3


@pytest.mark.parametrize("district", list(areas.DISTRICTS))
def test_generated_dens_have_no_faults(db, district):
    area = areas.shipped(district)
    for closed in range(1, 7):
        document, boss = case_raids.den(area, plan_case(area, closed, 1), closed)
        document = manning.manned(
            live_rules().book, RaidPlan("", document, boss), area.district.gang, 1
        ).document
        den = Area.model_validate(document)
        assert not list(checks.faults(live_rules().book, den))
        assert [name for key in den.rooms for name in den.cast(key)].count(boss) == 1


def face_a_guard(player):
    """In a room with criminals and a way further in, which is returned with the way back."""
    for room in (one.thing for one in player.angel.location.site_placements.all()):
        if getattr(room, "criminals", None) and not (room.place.barred or room.place.guarded):
            player.angel.location = room
            open_ways = [way for way in room.ways.values() if not way.is_locked]
            ways = {raids.leads_further_in(way, player.angel): way for way in open_ways}
            if len(ways) == 2:
                return ways[True], ways[False]
    raise AssertionError("No guard stands between two ways.")


def test_a_raids_guards_stop_only_those_whom_they_see_going_further_in(game, ada):
    up_to_the_raid(game, ada, "rookery")
    ada.type("raid")
    onward, back = face_a_guard(ada)
    assert "You have been seen" in ada.says(onward.key)
    assert back.destination.key in ada.says(back.key)
    ada.angel.location, ada.angel.hidden = onward.location, True
    ada.type(onward.key)
    assert ada.angel.location == onward.destination
    ada.angel.location, ada.angel.hidden = onward.location, True
    game.dice({"test": 20})
    assert "A board creaks" in ada.says(onward.key)
    assert ada.angel.combat.room == onward.location


@pytest.mark.parametrize(("roll", "talked_down"), [(2, True), (20, False)])
def test_a_boss_who_is_faced_with_the_evidence_gives_up_or_fights(game, ada, roll, talked_down):
    up_to_the_raid(game, ada, "rookery")
    ada.type("raid")
    room = ada.angel.location
    ada.angel.location = room.site_placements.get(thing__db_key=raids.of(room).boss).thing.location
    assert "You have the evidence" in ada.says("look") and "`try evidence`" in ada.says("hint")
    game.dice({"test": roll})
    ada.type("try evidence")
    assert bool(ada.angel.combat) != talked_down
    if talked_down:
        assert "Case closed" in ada.says("cuff", "handover")
        assert ada.angel.body.state.reputation.standing >= live_rules().book.patrol.case_standing


def test_one_who_leaves_the_crew_is_shown_out_and_the_raid_can_be_had_for_one(game, ada, bob):
    ada.type("crew start Pair", "crew invite bob")
    bob.type("crew accept")
    up_to_the_raid(game, ada, "rookery")
    door = bob.angel.location = ada.angel.location
    ada.type("raid")
    raids.sweep()
    game.wait(0)
    assert bob.angel.location == ada.angel.location and "for a crew" not in ada.says("hint")
    bob.type("crew leave")
    raids.sweep()
    game.wait(0)
    assert bob.angel.location == door and "manned for a crew" in ada.says("hint")
    ada.angel.location = door
    assert "for a crew" not in ada.says("raid", "hint")


def test_travel_takes_the_nearest_of_several_with_a_word_in_common(ada):
    ada.go("rookery:mangle")
    assert "Mrs Pegler's Kitchen" in ada.says("travel kitchen")


def test_the_hospital_and_the_subway_are_found_by_those_words(game, ada):
    assert "`travel doctor`" in ada.says("treat") and "set out" in ada.says("travel hospital")
    assert "The subway stops at" in ada.says("subway")
    ada.type("travel subway")
    game.wait(60)
    assert "takes a train" in ada.says("look") and "subway" in ada.says("ride ashfield terminus")


def test_the_hint_makes_room_for_a_key_in_full_pockets(game, ada):
    up_to_the_raid(game, ada, "rookery")
    ada.type("raid")
    room, area = ada.angel.location, ada.angel.location.placement.area
    (way,) = (one for one in room.ways.values() if raids.leads_further_in(one, ada.angel))
    door = SimpleNamespace(door=SimpleNamespace(key="brass key"), has_key=lambda angel: False)
    door.bars = True
    items.restock(room.id, room.id, Gear(pack=(Thing("key", label="brass key"),)), area)
    with patch.object(type(way), "doorway", door):
        assert "a key: `get brass key`" in ada.says("hint")
        for _ in range(live_rules().book.money.carried):
            items.make(ada.angel.id, Thing("brick"))
        assert "`drop brick` to make room, and `get brass key`" in ada.says("hint")


def test_an_incident_over_the_border_does_not_stop_those_of_ones_own_district(game, ada, stage):
    (border,) = {
        way.destination
        for row in Placement.objects.filter(area=CITY, instance="")
        for way in row.thing.exits
        if way.destination.placement.area == "rookery"
    }
    outside = next(one.destination for one in border.exits if one.destination.site != border.site)
    stage(room=outside.placement.key)
    ada.angel.move_to(border)
    assert "All is quiet" not in ada.says("scanner")
    assert [one.room.site for one in incidents.active()] == [outside.site, border.site]


@pytest.mark.parametrize("fights", [False, True])
def test_a_crewmate_shares_a_boss_who_gives_up_only_by_fighting_on_the_way(game, ada, bob, fights):
    ada.type("crew start Pair", "crew invite bob")
    bob.type("crew accept")
    up_to_the_raid(game, ada, "rookery")
    bob.angel.location = ada.angel.location
    ada.type("raid")
    fellows = ada.angel.location.site_placements
    boss = fellows.get(thing__db_key=raids.of(ada.angel.location).boss).thing
    rooms = (one.thing for one in fellows.filter(thing__db_typeclass_path__endswith="Room"))
    guarded = next(one for one in rooms if one.criminals and one != boss.location)
    ada.angel.location = bob.angel.location = guarded
    win(game, ada, *[bob] * fights)
    ada.angel.location = bob.angel.location = boss.location
    assert "Case closed" in ada.says("try evidence", "cuff", "handover")
    assert bool(bob.angel.body.state.reputation.standing) == fights
