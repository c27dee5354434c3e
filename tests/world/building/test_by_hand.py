"""Every part of an area can be shaped by command."""

import pytest

from tests.support.building import draft, live
from world.building import views as building_views
from world.building.drafts import workspace_of
from world.building.edits import targets
from world.records.areas import DRAFT


def hall():
    return draft()["rooms"]["hall"]


def test_digging_makes_a_room_with_a_way_back_and_goes_into_it(bea):
    assert bea.type("dig e Cold Store").splitlines()[1:3] == ["Cold Store", "Exits: west"]
    assert bea.says("west").endswith("Exits: north, east, south")


def test_buildwalk_digs_and_closes_a_loop_where_there_is_a_room_already(bea):
    assert "`dig east` makes one" in bea.says("east")
    assert "Broke through west into Office" in bea.says("buildwalk", "east", "n", "west")
    assert len(draft()["rooms"]) == 5
    assert "`dig west` makes one" in bea.says("buildwalk off", "west")


def test_links_go_both_ways_unless_they_are_one_way(bea):
    bea.type("link up office", "link east depot one way")
    rooms = draft()["rooms"]
    assert rooms["office"]["exits"]["down"] == "hall"
    assert (hall()["exits"]["east"], list(rooms["entrance"]["exits"])) == ("entrance", ["north"])
    bea.type("unlink up one way")
    assert "up" not in hall()["exits"] and "down" in draft()["rooms"]["office"]["exits"]


def test_all_that_is_on_an_exit_goes_with_it(bea):
    bea.type("door north", "obstacle climb north", "set guarded north", "unlink north")
    assert hall() == {"name": "Hall", "description": "A hall.", "exits": {"south": "entrance"}}


def test_deleting_a_room_leaves_nothing_pointing_at_it(bea):
    bea.type("npc thug", "set thug patrol office", "north", "npc new Vinnie")
    assert "Deleted the room Office. Hall" in bea.says("delete room")
    assert hall()["occupants"] == [{"person": "thug"}] and "people" not in draft()
    assert not live("office", instance=DRAFT)
    assert "That is the entrance" in bea.says("delete room south")


@pytest.mark.parametrize(
    ("line", "felt"),
    [
        ("set dark yes", "it is dark"),
        ("set poor footing yes", "the footing is poor"),
        ("SET Cover Partial", "there is partial cover"),
        ("set walls on", "a wall for your back"),
        ("set range short", "it starts at short range"),
        ("set height = 20", "a drop of 20 feet"),
    ],
)
def test_the_features_of_a_fight_are_settings(bea, line, felt):
    assert felt in bea.says(line, "look")
    assert felt not in bea.says("undo", "look")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set cover ful", "did you mean 'full'?"),
        ("set height 101", "less than or equal to 100"),
        ("set height tall", "give a whole number"),
        ("set dark perhaps", "`yes` or `no`"),
        ("set range long", "more than the size"),
        ("set light off", "Did you mean `dark`?"),
        ("set thug tactics clever", "Unknown tactics 'clever'"),
        ("set thug wields vest", "Unknown weapon 'vest'"),
        ("set thug skills karate = expert", "Unknown skill 'karate'"),
        ("set thug doing {x} waits.", "the slots of a phrase"),
        ("set thug patrol attic", "No room here is called 'attic'"),
        ("unset thug strength", "'strength' is missing"),
        ("name thug = north", "already means something"),
        ("name thog = Vinnie", "Nothing here is called 'thog'"),
        ("name " + "x" * 61, "at most 60"),
        ("npc thog", "Do you mean `npc thug`?"),
        ("thing spoon", "`thing` lists them all"),
        ("door west", "There is no exit west"),
        ("dig north", "There is an exit north already"),
        ("dig sideways", "not a direction"),
        ("link east hall", "cannot lead to the room that it is in"),
        ("trigger hurt flee", "is for an NPC"),
        ("trigger thug hurt", "a moment"),
        ("trigger thug hurt say", "takes the words"),
        ("detail = Text.", "takes a name"),
        ("set thug respawn never", "A day is the most"),
        ("set thug hp 50", "`strength` or `health`"),
        ("undo 3", "one edit each time"),
        ("area test hall", "nothing after it"),
        ("redit", "There are no menus"),
        ("delete north", "`unlink north`"),
    ],
)
def test_a_bad_edit_says_why_and_changes_nothing(bea, line, why):
    bea.type("npc thug")
    before = draft()
    assert why in bea.says(line)
    assert draft() == before


def test_changing_one_npc_changes_no_other_and_no_template(bea):
    bea.type("npc thug", "npc thug", "set thug 2 strength 9", "copy thug 2", "name thug 3 = Moose")
    strengths = {one.key: one.body.sheet.stats.strength for one in bea.angel.location.npcs}
    assert strengths == {"thug 1": 6, "thug 2": 9, "Moose": 9}


def test_an_npc_can_be_given_a_whole_sheet(bea):
    bea.type(
        "npc new Madame Wu",
        "set wu skills martial arts = expert",
        "set wu skills dodge 4",
        "set wu style soft",
        "set wu techniques parry, nerve strike",
        "set wu traits toughness",
        "set wu wears vest",
        "set wu wimpy 30",
    )
    (wu,) = bea.angel.location.npcs
    assert (wu.body.sheet.techniques, wu.body.sheet.skills["dodge"]) == (
        ("parry", "nerve-strike"),
        4,
    )
    assert (wu.gear.worn[0].kind, wu.entrant("Wu", "them").policies.wimpy) == ("vest", 30)
    bea.type("unset wu techniques parry", "unset wu skills dodge")
    assert (wu.body.sheet.techniques, list(wu.body.sheet.skills)) == (
        ("nerve-strike",),
        ["martial-arts"],
    )


def test_a_thing_has_its_own_name_and_words_and_can_be_copied_and_moved(bea):
    bea.type("thing club = crowbar", "describe crowbar = Bent.", "npc lookout")
    assert "Bent. Max Damage" in bea.says("look crowbar")
    bea.type("copy crowbar to north", "move crowbar to lookout")
    assert "She has a crowbar in hand" in bea.says("look") and not bea.angel.location.lying
    assert "Lying here: a crowbar." in bea.says("north")


def test_the_copy_of_a_room_has_all_but_its_exits(bea):
    bea.type("npc thug", "detail crates = Full.", "set dark yes", "key north", "copy here to east")
    copy = draft()["rooms"]["hall-2"]
    assert copy["exits"] == {"west": "hall"} and "doors" not in copy
    assert all(copy[key] == hall()[key] for key in ("occupants", "details", "dark", "description"))


@pytest.mark.slow
def test_every_row_that_show_prints_is_a_command_that_would_make_it_so(game):
    bea = game.builder("Bea", "build warehouse Depot seed 3 size small difficulty hard")
    for room in draft()["rooms"]:
        bea.type(f"goto {room}")
        workspace = workspace_of(bea.angel)
        every = [targets.named(workspace, name) for name in ("", "area")]
        for subject in (*every, *targets.in_room(workspace, room)):
            for command, value in building_views.subject_page(workspace, subject)[1].rows:
                if value != "(none)":
                    assert bea.says(f"{command} {value}") == "It was that way already.", command


def test_set_explains_a_setting_and_lists_its_choices(bea):
    assert "Choose from: none, partial, full." in bea.says("set cover")
    assert "Dark: no" in bea.says("set dark") and "dark" not in hall()
    assert "knife fighter" in bea.says("npc thug", "set thug tactics")


def test_the_map_draws_rooms_doors_and_one_way_exits(bea):
    bea.type("door north", "dig east Store", "unlink west one way", "dig nw", "goto hall")
    assert bea.type("map").splitlines()[1:6] == ["[ 3]", "  # \\", "* 2*->[ 4]", "  |", "[ 1]"]


def test_a_room_goes_by_its_number_on_the_map_and_without_its_accents(bea):
    assert bea.says("dig east Café", "goto 3").startswith("Office")
    assert bea.says("goto cafe").startswith("Café")


def test_a_detail_with_no_text_is_written_in_the_editor(bea):
    assert (
        bea.says("detail crates", "Full.", ".", "detail Crates", "Heavy.", ".", "look crates")
        == "Full. Heavy."
    )


def test_a_cap_is_mentioned_by_the_edit_that_passes_it(bea):
    assert "at most 3 experience" in bea.says("obstacle safe", "set safe passed experience 9")
    assert "at most" not in bea.says("set walls yes")


def test_a_screen_reader_gets_the_map_in_words(game):
    bea = game.angel("Bea", SCREENREADER=True)
    bea.session.account.permissions.add("Builder")
    said = bea.says("build blank Depot", "dig north Hall", "map")
    assert "You are in Hall" in said and not set("[]|*") & set(said)


def test_the_editor_takes_lines_and_outlasts_a_restart(game, bea):
    bea.type("describe", "north", "It is cold.", "/delete 2")
    game.reload(crash=True)
    assert bea.says("/edit 1 A long hall.") == "1 A long hall. 2 It is cold."
    assert hall()["description"] == "A hall."
    assert "A long hall. It is cold." in bea.says(".", "look")
    bea.type("describe", "/clear", "/abort")
    assert hall()["description"] == "A long hall. It is cold."


def test_the_editor_warns_before_it_replaces_what_another_has_written(bea, cal):
    bea.type("describe", "Mine.")
    cal.type("describe Theirs.")
    assert 'changed it meanwhile, to: "Theirs."' in bea.says(".")
    assert hall()["description"] == "Theirs."
    bea.type(".")
    assert hall()["description"] == "A hall. Mine."


@pytest.mark.parametrize("line", ["/clear skies above", "/a", "/c", "/delete 1 2", "/ and so on"])
def test_the_editor_loses_nothing_to_a_line_that_only_looks_like_an_order(bea, line):
    assert bea.type("describe", "Cold.", line)
    bea.type("//etc", ".")
    assert hall()["description"] == "A hall. Cold. /etc"


def test_unsaved_text_waits_in_its_area_for_a_builder_who_is_put_out(bea, cal):
    cal.type("describe", "Mine.")
    bea.type("area unshare Cal")
    assert "A hall. Mine." in cal.reads()
    assert "Mine" not in cal.says("build blank Shed")
    bea.type("area share Cal")
    assert "still open" in cal.says("area edit depot")
    cal.type(".")
    assert hall()["description"] == "A hall. Mine."
