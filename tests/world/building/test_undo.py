"""`undo`, `redo` and `area history`."""

import random

import pytest
from evennia.objects.models import ObjectDB

from tests.support.building import draft
from world.records.models import ThingRecord

EDITS = [
    *("dig east", "dig up Loft", "dig west Details", "link down office", "unlink north"),
    *("npc thug", "npc new Vinnie", "delete thug", "delete vinnie", "copy vinnie", "copy to nw"),
    *("set thug strength 8", "set vinnie techniques none", "set vinnie talk exits = Two."),
    *("unset vinnie talk", "set vinnie wimpy 20", "move vinnie to office", "name vinnie = Sal"),
    *("thing knife", "move knife to vinnie", "delete knife", "key north", "delete door"),
    *("obstacle safe", "name safe = vault", "set safe passed cash 5", "set safe retry never"),
    *("detail exits = None.", "delete exits", "trigger enter alarm", "delete trigger 1"),
    *("set dark yes", "unset dark", "set lots ne, se", "delete room", "set area entrance here"),
    *("goto office", "goto hall", "goto depot"),
]


def census():
    return sorted(ObjectDB.objects.values_list("db_key")), ThingRecord.objects.count()


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_can_be_undone_and_redone_step_by_step(bea, seed):
    drafts, alive = [draft()], census()
    for line in random.Random(seed).choices(EDITS, k=60):
        assert "went wrong" not in bea.says(line), line
        drafts += [draft()] * (draft() != drafts[-1])
    assert len(drafts) > 15
    for earlier in drafts[-2::-1]:
        assert "Undid" in bea.says("undo") and draft() == earlier
    assert census() == alive
    for later in drafts[1:]:
        assert "Redid" in bea.says("redo") and draft() == later


def test_undo_and_redo_outlast_a_restart(game, bea):
    bea.type("npc thug", "set dark yes", "undo")
    game.reload(crash=True)
    assert bea.says("undo") == "Undid: Put the thug in Hall."
    game.reload()
    assert "The thug is here" in bea.says("redo", "redo", "look") and "it is dark" in bea.says(
        "look"
    )


def test_a_new_edit_ends_the_chance_to_redo(bea):
    assert "nothing to redo" in bea.says("set dark yes", "undo", "set walls yes", "redo")
    assert "Set dark for Hall to yes. (Undone.)" in bea.says("area history")


def test_undo_takes_back_ones_own_edit_and_leaves_anothers(bea, cal):
    bea.type("thing knife", "detail crates = Hers.")
    assert "Bea: Wrote the detail" in cal.reads()
    cal.type("thing club", "detail sacks = His.", "set dark yes")
    bea.type("undo", "undo")
    hall = draft()["rooms"]["hall"]
    assert (hall["things"], hall["details"], hall["dark"]) == (["club"], {"sacks": "His."}, True)


@pytest.mark.parametrize(
    ("hers", "his"),
    [
        (["dig east Store"], ["east", "describe Shelves."]),
        (["dig east Store"], ["npc thug", "set thug patrol store"]),
        (["npc thug"], ["set thug lurks yes"]),
        (["npc new Vinnie"], ["copy vinnie to office"]),
        (["describe Hers."], ["describe His."]),
        (["unlink north"], ["dig north Shed"]),
        (["thing knife"], ["delete knife"]),
    ],
)
def test_undo_is_refused_while_anothers_edit_depends_on_it(bea, cal, hers, his):
    bea.type(*hers)
    his_edit = cal.type(*his).splitlines()[0]
    before = draft()
    assert f'Cal has built on it since: "{his_edit}"' in bea.says("undo")
    assert draft() == before
    cal.type("undo")
    assert "Undid" in bea.says("undo")


def test_two_builders_whose_edits_arrive_together_lose_nothing(bea, cal):
    for number in range(5):
        bea.send(f"detail hers {number} = Text.")
        cal.send(f"detail his {number} = Text.")
    bea.send("dig east")
    cal.send("dig west")
    bea.read()
    assert len(draft()["rooms"]["hall"]["details"]) == 10 and len(draft()["rooms"]) == 5
    assert (list(bea.angel.location.ways), list(cal.angel.location.ways)) == (["west"], ["east"])
