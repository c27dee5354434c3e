"""Blocks as they are written, and what holding one does to its streets."""

from copy import deepcopy

import networkx as nx
import pytest

from game.rulebook import shipped
from game.war.state import Holding, Keep, Mark
from world import areas, signals
from world.areas import block_checks
from world.areas.live import blocks
from world.areas.live.districts import Mood
from world.areas.schema import Area
from world.city.war import store, streets
from world.city.war.holders import Holder

CITY = blocks.shipped()
QUAY = {
    "format": 1,
    "name": "Quay",
    "district": {"gang": "dockers", "safe": ["Calm."], "uneasy": ["Wary."], "lawless": ["Wild."]},
    "rooms": {
        "gate": {"exits": {"north": "yard"}},
        "yard": {"exits": {"south": "gate", "north": "shed"}, "occupants": [{"person": "thug"}]},
        "shed": {"exits": {"south": "yard"}},
    },
}


def hold(block, gang="", crew=0):
    store.front().war.holdings[f"canal-street/{block}"] = Holding(gang, crew)
    signals.block_changed.send(f"canal-street/{block}")


def test_the_shipped_blocks_cover_the_city_and_hang_together():
    for key in (areas.CITY, *areas.DISTRICTS):
        area = areas.shipped(key)
        assert len(area.blocks) in (4, 5) and not list(block_checks.warnings(area))
        named = (one for block in area.blocks.values() for one in block.borders if "/" in one)
        assert set(named) <= set(CITY)
    assert nx.is_connected(nx.Graph({key: one.neighbours for key, one in CITY.items()}))
    assert "canal-street/precinct" in CITY["rookery/mangle"].neighbours


def test_no_two_streets_of_a_block_read_alike_under_any_holder():
    for block in CITY.values():
        rival = "smiths" if block.gang != "smiths" else "herons"
        firsts = set()
        for holder in (Holder(block.gang), Holder(rival), Holder(), Holder("", 1, "Owls")):
            pool = streets.sentences(block, holder, Mood.UNEASY)
            assert len(set(pool)) >= len(block.streets), block.id
            firsts.add(pool[0])
        assert len(firsts) == 4


def test_a_district_with_no_blocks_is_one_and_reads_by_its_safety():
    (block,) = blocks.lay_out({"quay": Area.model_validate(QUAY)}, {}).values()
    assert (block.id, block.name, block.first_holder) == ("quay/all", "Quay", "dockers")
    assert [streets.sentences(block, Holder("dockers"), mood)[0] for mood in Mood] == [
        *("Calm.", "Wary.", "Wild.")
    ]
    assert streets.sentences(block, Holder(), Mood.LAWLESS)[0] == "Calm."


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"holder": "elks"}, "elks"),
        ({"rooms": ["yard", "attic"]}, "attic"),
        ({"rooms": ["yard", "gate"]}, "in the block front already"),
        ({"rooms": []}, "has no rooms"),
        ({"borders": ["side"]}, "side"),
        ({"opens": {"room": "gate", "sells": ["rope"]}}, "not a room of Back"),
        ({"opens": {"room": "yard", "sells": ["handgun"]}}, "no price"),
        ({"opens": {"room": "shed", "teacher": "thug"}}, "must stand in shed"),
        ({"opens": {"room": "yard", "teacher": "thug"}}, "must teach something"),
        ({"opens": {"room": "shed", "way": "up", "to": "gate"}}, "cannot end in gate"),
        ({"opens": {"room": "shed", "way": "south", "to": "yard"}}, "which is taken"),
    ],
)
def test_the_check_finds_what_is_wrong_with_a_block(change, cause):
    back = {"name": "Back", "rooms": ["yard", "shed"]} | change
    written = deepcopy(QUAY) | {"blocks": {"front": {"name": "F", "rooms": ["gate"]}, "back": back}}
    area = Area.model_validate(written)
    found = list(block_checks.mistakes(shipped(), area)) or block_checks.faults(shipped(), area)
    assert cause in " ".join(map(str, found))


def test_a_shop_and_a_teacher_open_with_their_blocks_and_shut_with_them(game):
    ada = game.angel("Ada")
    ada.angel.body.change(ada.angel.body.state.gaining(500))
    ada.go("street")
    assert "Drive the Magpies out of Cooper's Alley" in ada.says("look")
    assert "to open the repertory wardrobe sale" in ada.says("buy greasepaint")
    assert "Cooper's Alley, held by the Magpies" in ada.says("map")
    hold("coopers")
    assert "selling noses" in ada.reads()
    assert "You buy" in ada.says("buy greasepaint")
    hold("coopers", "smiths")
    assert "callipers" in ada.says("look") and "Drive the Smiths" in ada.says("buy greasepaint")
    ada.angel.move_to(game.thing("market"))
    assert "Drive the Magpies" in ada.says("teach me pickpocket")
    store.war().keeps[7] = Keep("Night {Owls} $mark", "canal-street/market", 1, 0)
    hold("market", crew=7)
    assert "called the Night {Owls} $mark." in ada.says("look")
    assert "You pay" in ada.says("teach me pickpocket")


def test_a_short_cut_is_used_while_it_is_open_and_strands_nobody_when_it_shuts(game):
    ada = game.angel("Ada")
    ada.go("garden")
    assert "lies sunk" in ada.says("look") and "up" not in ada.angel.location.ways
    hold("wharf")
    assert "Tallow Wharf" in ada.says("up")
    ada.go("diner")
    assert "2 steps" in ada.says("travel tallow wharf")
    game.clock.advance(shipped().travel.pace)
    hold("wharf", "dockers")
    game.wait(30)
    told = ada.reads()
    assert "The Night Market" in told and "You have arrived at Tallow Wharf" in told


def test_each_season_leaves_its_own_mark_with_names_from_the_roll(game):
    ada = game.angel("Ada")
    for season in (1, 2):
        roll = (("Bo", 9), ("Cy", 3))
        store.front().war.marks[season] = Mark(season, "herons", "canal-street/lock", 0, roll, 2)
    ada.go("towpath")
    assert "here Bo and Cy saw off the Grey Herons. Season 1." in ada.says("look")
    ada.go("kiosk")
    assert "A bench has been put here for Bo and Cy" in ada.says("look")
    assert "`turf roll 2`" in ada.says("look memorial") and "never sat" in ada.says("look bench")
    marks = streets.prose().marks
    assert len(marks) > 12 and all("$names" in one and name in one for name, one in marks.items())
