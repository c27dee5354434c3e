"""Drafts, playtests, and what becomes of players when an area changes under them."""

from itertools import islice

import pytest
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from game.character.gear import Thing
from game.rulebook import shipped as shipped_book
from tests.support.building import TO_THE_DEPOT, draft, live, publish
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from world import areas
from world.areas.live import sync as living
from world.areas.schema import Area
from world.records import items
from world.records.models import ThingRecord


def in_the_dojo(game):
    return [thing.noun() for thing in game.thing("dojo").lying]


def test_players_cannot_get_into_a_draft_until_it_is_published(bea, ada):
    assert "You cannot go northwest" in ada.says(*TO_THE_DEPOT)
    assert "Bea Building" in ada.says("who")
    publish(bea)
    assert "Depot is to the northwest." in ada.says("look")
    assert "Canal Street is to the southeast." in ada.says("northwest")
    assert "Bea" not in ada.says("north")


def test_later_edits_stay_in_the_draft_until_it_is_published_again(bea, ada):
    publish(bea)
    bea.type("describe Repainted.")
    assert "A hall." in ada.says(*TO_THE_DEPOT, "north")
    assert "The draft has changed since" in bea.says("area")
    publish(bea)
    assert "Repainted." in ada.says("look")


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["unlink north"], "office It is unreachable"),
        (["north", "unlink south one way"], "office It is a one-way trap"),
        (["key north", "move brass key to office"], "is behind its own door"),
        (["key north", "delete brass key"], "is nowhere to be had"),
        (["key south"], "the only way back is past a lock"),
        (["unset description"], "hall It has no description"),
        (["npc thug", "set thug strength 15"], "the sheet is illegal"),
        (["obstacle safe", "set safe passed experience 40"], "at most 3 experience"),
        (["obstacle fumes", "set fumes failed apply frozen"], "may only leave someone queasy"),
        (["obstacle fumes", "set fumes failed lasts 3600"], "for 120 seconds at most"),
        (["thing rifle", "thing vest", "copy vest", *["npc gunman"] * 3], "6 guns, and"),
        (["npc thug", "set thug respawn 1"], "less than 60 seconds"),
    ],
)
def test_a_draft_with_a_fault_is_not_published(bea, lines, fault):
    assert "has no faults" in bea.says("area check")
    assert fault in bea.says(*lines, "area check")
    assert fault in bea.says("area publish") and not live("hall")


def test_the_caps_on_rewards_are_those_of_the_rule_book(game, bea):
    bea.type("obstacle safe", "set safe passed cash 100")
    game.change_rules({"building.cash": 99})
    assert "100 dollars from obstacles in all, and the cap is 99" in bea.says("area publish")


def test_it_joins_only_a_street_that_allows_it(game, bea):
    assert "no free lot at 'dojo'" in bea.says("area publish dojo")
    assert "no free lot" in bea.says("area publish canal street north")
    assert "southwest from Tallow Wharf" in bea.says("area publish wharf sw")
    assert "northwest from Canal Street" in bea.says("area publish canal")
    assert "southwest" not in game.thing("wharf").ways
    cal = game.builder("Cal", "build blank Shed", "describe A shed.")
    assert "no free lot" in cal.says("area publish canal nw")


def test_an_area_on_a_street_that_is_withdrawn_moves_to_another_lot(game, bea, ada):
    publish(bea, "set lots east")
    cal = game.builder("Cal", "build blank Shed", "describe A shed.")
    assert "east from Hall" in cal.says("area publish hall")
    assert "no free lot" in bea.says("area publish shed")
    assert "A shed." in ada.says(*TO_THE_DEPOT, "north", "east")
    moved = "Shed has had to move: it is northwest from Canal Street."
    assert moved in bea.says("area withdraw") and moved in cal.reads()
    assert "Its lot was gone" in cal.says("area history")
    assert "Shed is to the northwest" in ada.says("southeast")


def test_with_no_lot_left_an_area_can_still_be_left(game, bea, ada, monkeypatch):
    publish(bea)
    ada.type(*TO_THE_DEPOT)
    upgrade(game, monkeypatch, lambda rooms: [room.pop("lots", None) for room in rooms.values()])
    assert "cut off" in bea.says("area")
    assert ada.says("north", "south", "east").startswith("Canal Street")


def upgrade(game, monkeypatch, change):
    document, shipped = areas.shipped(areas.CITY).document(), areas.shipped
    change(document["rooms"])
    city = Area.model_validate(document)
    for module in ("world.areas", "world.areas.lots"):
        monkeypatch.setattr(
            f"{module}.shipped", lambda key: city if key == areas.CITY else shipped(key)
        )
    game.reload()
    game.wait(0)


def test_an_upgrade_that_builds_over_a_lot_keeps_the_area_and_its_history(
    game, bea, ada, monkeypatch
):
    def change(rooms):
        rooms["bank"] = {"name": "A Bank", "exits": {"southeast": "street"}}
        rooms["street"]["exits"]["northwest"] = "bank"
        rooms["street"]["lots"].remove("northwest")

    publish(bea, "npc thug")
    before, hall = draft(), live("hall").id
    upgrade(game, monkeypatch, change)
    assert (draft(), live("hall").id) == (before, hall)
    assert ada.says(*TO_THE_DEPOT).startswith("A Bank")
    assert "The thug is here" in ada.says("southeast", "southeast", "north")
    assert "Undid: Put the thug" in bea.says("undo")


def test_withdrawing_sends_players_home_with_all_that_was_theirs(game, bea, ada, bob):
    publish(bea, "thing club = crowbar", "thing chain")
    ada.holds("knife", "staff", place="pack")
    ada.type(*TO_THE_DEPOT, "north", "drop knife", "get crowbar", "drop crowbar")
    bob.type(*TO_THE_DEPOT, "quit")
    bea.type("area withdraw")
    assert "back to the dojo" in ada.reads()
    assert sorted(thing.noun() for thing in ada.angel.gear) == ["crowbar", "knife", "staff"]
    assert in_the_dojo(game) == []
    assert "northwest" not in game.thing("street").ways
    assert "The Dojo" in game.log_in("Bob").reads()


def test_what_will_not_fit_in_its_owners_pockets_goes_to_the_dojo(game, bea, ada):
    publish(bea)
    ada.holds("knife", place="pack")
    ada.type(*TO_THE_DEPOT, "drop knife", "quit")
    owner = AccountDB.objects.get(username="Ada").angels[0]
    for _ in range(shipped_book().money.carried):
        items.make(owner.id, Thing("brick"))
    bea.type("area withdraw")
    assert in_the_dojo(game) == ["knife"]


def test_renaming_an_obstacle_and_publishing_again_pays_no_more_than_the_caps(game, bea, ada):
    game.change_rules({"building.experience": 4})
    game.dice({"test": 2, "skill": 2})
    publish(bea, "obstacle barricade = a1", "set a1 passed experience 3")
    ada.type(*TO_THE_DEPOT, "north", "try a1")
    publish(bea, "name a1 = a2")
    assert (
        "all that such jobs pay" in ada.says("try a2") and ada.angel.body.state.training.earned == 4
    )
    game.clock.advance(3601)
    publish(bea, "name a2 = a3")
    assert "You gain 3 XP" in ada.says("try a3")


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("lines", [["area withdraw"], ["delete room", "area publish"]])
def test_a_fight_is_finished_before_its_room_goes(game, bea, ada, lines, restart):
    publish(
        bea,
        "link up depot",
        "unlink north",
        "goto office",
        "link east depot",
        "goto hall",
        "npc lookout",
    )
    game.dice(HARMLESS)
    ada.type(*TO_THE_DEPOT, "north", "attack")
    assert "stays as it is until it is over" in bea.says(*lines)
    if restart:
        game.reload(crash=True)
    game.wait(10)
    assert "The lookout" in ada.says("look") and ada.angel.combat
    game.dice(FRAIL, Ada=DEADLY)
    assert "you have won" in ada.says("spin kick")
    game.wait(10)
    assert ada.angel.location.key == "The Dojo" and not live("hall")


def test_publishing_again_leaves_wounds_doors_and_dropped_things_alone(game, bea, ada):
    publish(bea, "npc thug", "goto depot", "door north")
    game.dice(HARMLESS, Ada=DEADLY | {"damage": 4})
    ada.holds("knife", place="pack")
    ada.type(*TO_THE_DEPOT, "drop knife", "north", "attack", "yield")
    publish(bea, "describe Swept.", "north", "describe thug = Shaved.")
    assert live("hall/thug").body.hurt and live("hall/thug").description == "Shaved."
    assert live("entrance>north").doorway.state == "open" and live("entrance").lying


def test_publishing_that_is_cut_short_is_finished_after_a_restart(game, bea, ada, monkeypatch):
    whole = living.AreaSync.__iter__
    with monkeypatch.context() as patch:
        patch.setattr(living.AreaSync, "__iter__", lambda area_sync: islice(whole(area_sync), 2))
        bea.type("area publish")
    assert not live("office")
    game.reload(crash=True)
    assert "An office." in ada.says(*TO_THE_DEPOT, "north", "north")


def test_an_area_that_is_deleted_leaves_nothing_but_a_file(game, folder):
    bea = game.builder("Bea", "build blank First", "area leave")
    before = ObjectDB.objects.count(), ThingRecord.objects.count()
    bea.type("build warehouse Depot size small", "area publish")
    assert "First `area withdraw depot`" in bea.says("area delete depot for good")
    assert "cannot be undone" in bea.says("area withdraw", "area delete depot")
    assert "You are Bea again" in bea.says("area delete depot for good")
    assert (ObjectDB.objects.count(), ThingRecord.objects.count()) == before
    assert (folder / "depot.yaml").exists()


def test_a_builder_is_not_noticed_or_barred_until_they_playtest(game, bea):
    bea.type("npc thug", "set thug lurks yes", "goto depot", "key north")
    assert "The thug is here" in bea.says("north") and not bea.angel.combat
    assert "`playtest` makes you one" in bea.says("attack thug")
    assert "The door is locked" in bea.says("playtest", "north")
    bea.type("get key", "north")
    assert bea.angel.combat


def test_nothing_is_gained_in_a_playtest_and_all_is_put_back(game, bea):
    angel = bea.session.account.angels[0]
    before = angel.body.state.cash, angel.body.state.training.earned, list(angel.gear)
    bea.type("npc lookout", "thing knife", "playtest seasoned 1")
    game.dice(FRAIL, Bea=DEADLY)
    assert "you have won" in bea.says("north", "get knife", "spin kick")
    assert "The lookout is here. Lying here: a knife." in bea.says("playtest stop")
    assert not list(bea.angel.gear)
    assert "You are Bea again" in bea.says("area leave")
    assert (angel.body.state.cash, angel.body.state.training.earned, list(angel.gear)) == before


def test_a_builder_who_is_beaten_in_a_playtest_never_leaves_the_draft(game, bea):
    game.dice(DEADLY, Bea=FRAIL)
    bea.type("npc gunman", "playtest here", "attack", "auto")
    game.wait(120)
    assert "the end of the playtest" in bea.reads()
    assert bea.angel.location.key == "Hall" and bea.angel.ghost


def test_a_builder_who_logs_in_again_is_back_at_work(game, bea):
    bea.type("quit")
    assert "A hall." in game.log_in("Bea").reads()


def test_area_test_gives_odds_that_follow_the_foes_and_carry_wounds_over(bea, monkeypatch):
    monkeypatch.setattr("world.building.simulation.MOST_TRIALS", 18)
    rows = bea.type("npc bruiser", "north", "npc bruiser", "area test").splitlines()
    odds = {
        row.split()[0]: [int(cell[:-1]) for cell in row.split() if cell.endswith("%")]
        for row in rows
        if row.startswith(("hall", "office", "whole"))
    }
    assert odds["hall"] == odds["office"] == sorted(odds["hall"])
    assert odds["whole"][0] < odds["hall"][0] < odds["hall"][2]
