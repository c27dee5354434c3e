"""`build`, `area export` and `area import`, through the data folder."""

import pytest
import yaml

from tests.support.building import draft
from world.areas.blueprints.schema import DATA
from world.records.models import AreaRecord


def test_options_and_a_seed_choose_the_place(game):
    bea = game.builder("Bea")
    said = bea.says("build alley One gang herons size=small difficulty hard seed 5")
    assert "size small gang herons difficulty hard seed 5" in said
    bea.type("build alley Two seed 5 size small gang her difficulty hard", "build alley Three")
    assert draft("one")["people"] == draft("two")["people"]
    assert (
        draft("one")["rooms"]["bend"]
        == draft("two")["rooms"]["bend"]
        != draft("three")["rooms"]["bend"]
    )
    assert "Hard Lane is a draft" in (said := bea.says("build alley Hard Lane small herons easy"))
    assert (
        "size small gang herons difficulty easy" in said and "Hard Lane" in bea.angel.location.key
    )


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("build castle Keep", "no blueprint called 'castle'"),
        ("build alley", "Give it a name"),
        ("build alley X size huge", "`small`, `medium` or `large`"),
        ("build alley X seed -1", "whole number"),
        ("build alley ???", "a letter or a digit"),
        ("build blank a|rb", "no backtick or colour"),
        ("build alley Canal Street", "called canal-street already"),
    ],
)
def test_a_bad_order_builds_nothing(game, line, why):
    assert why in game.builder("Bea").says(line)
    assert not AreaRecord.objects.exists()


def test_a_blueprint_in_the_data_folder_can_be_built_at_once(game, folder):
    (folder.parent / "blueprints").mkdir()
    (folder.parent / "blueprints" / "mews.yaml").write_bytes((DATA / "alley.yaml").read_bytes())
    (folder.parent / "blueprints" / "broken.yaml").write_text("about: Nothing.\nparts: []")
    bea = game.builder("Bea")
    assert "broken.yaml, line 2" in bea.says("build broken Lane")
    assert "Lane is a draft" in bea.says("build mews Lane size small")


def test_export_import_and_export_again_gives_the_same_bytes(game, folder):
    bea = game.builder("Bea", "build warehouse Depot", "describe Café |rred|n: #1", "area export")
    bea.type("area import Depot.YAML as Twin", "area export")
    assert (folder / "twin.yaml").read_bytes() == (folder / "depot.yaml").read_bytes()


def test_an_import_is_one_edit_that_can_be_undone(bea, folder):
    bea.type("area export")
    file, before = folder / "depot.yaml", draft()
    file.write_text(file.read_text().replace("A hall.", "Edited outside."))
    assert "Edited outside." in bea.says("area import depot", "look")
    bea.type("undo", "area export")
    assert draft() == before and "Edited outside." in (folder / "depot.bak").read_text()


def test_a_bad_file_changes_nothing_and_names_line_and_cause(bea, folder):
    bea.type("area export")
    file, before = folder / "depot.yaml", draft()
    text = file.read_text().replace("north: office", "north: ofice")
    file.write_text(text)
    line = text[: text.index("ofice")].count("\n") + 1
    said = bea.says("area import depot")
    assert said.startswith(f"depot.yaml, line {line}: room hall: the exit north leads nowhere")
    assert draft() == before


@pytest.mark.parametrize("name", ["../outside", "../outside.yaml", "link", "{folder}/outside.yaml"])
def test_no_file_outside_the_folder_can_be_named(bea, folder, name):
    outside = folder.parent / "outside.yaml"
    outside.write_text("format: 1\nrooms: {a: {}}")
    (folder / "link.yaml").symlink_to(outside)
    assert "There is no file called" in bea.says(f"area import {name.format(folder=folder.parent)}")


def test_the_check_reports_an_exit_whose_room_is_gone(bea, folder):
    bea.type("area export")
    file = folder / "depot.yaml"
    area = yaml.safe_load(file.read_text())
    del area["rooms"]["office"]
    file.write_text(yaml.safe_dump(area))
    assert "room hall: the exit north leads nowhere" in bea.says("area check depot")
    assert "You cannot" in bea.says("delete room office", "playtest here", "north")


def yard(name="Yard", key="yard"):
    return f"format: 1\nname: Yard\nrooms:\n  {key}:\n    name: {name}\n    description: Bare.\n"


def test_every_text_that_would_be_cut_short_is_named_at_once(bea, folder):
    (folder / "pier.yaml").write_text(yard("Pier #9").replace("Bare.", "Flat #4 is open."))
    said = bea.says("area import pier")
    assert "pier.yaml, line 5" in said and 'name: "Pier #9"' in said
    assert "pier.yaml, line 6" in said and 'description: "Flat #4 is open."' in said
    assert not AreaRecord.objects.filter(key="pier").exists()


def test_rooms_may_be_numbered(bea, folder):
    more = (
        "    exits: {north: 007}\n  007: {name: 1999, description: Cold., exits: {south: 3001}}\n"
    )
    (folder / "old.yaml").write_text(yard(key=3001) + more)
    assert "1999" in bea.says("area import old", "north")
    assert list(draft("old")["rooms"]) == ["3001", "007"]
    bea.type("area export", "area import old as twin")
    assert draft("twin") == draft("old")


def test_curly_quotes_are_asked_about_but_an_export_always_opens_whole(bea, folder):
    (folder / "typed.yaml").write_text(yard("“Yard”"))
    assert 'Write: name: "Yard"' in bea.says("area import typed")
    bea.type("describe “Keep out.”", "area export")
    file = folder / "depot.yaml"
    assert "curly" not in bea.says("area import depot as second")
    file.write_text(file.read_text().replace("'“Keep out.”'", "“Keep out.”"))
    assert "curly quotes" in bea.says("area import depot as first")
    assert draft("first") == draft("second") == draft()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("My Area.yaml", "Imported My Area.yaml."),
        ("my_area", "Imported my_area.yaml."),
        ("my area", "Imported My Area.yaml."),
        ("my-area", "could be My Area.yaml or my_area.yaml"),
        ("Quiet as Mice", "Imported Quiet as Mice.yml."),
        ("30.wld", "30.wld is not a YAML file"),
        ("30", "30.wld is not a YAML file"),
        ("notes.yaml", "notes.yaml.txt is not a YAML file"),
    ],
)
def test_the_file_that_is_named_is_the_one_that_is_read(bea, folder, typed, said):
    for name in [
        "My Area.yaml",
        "my_area.yaml",
        "quiet.yaml",
        "Quiet as Mice.yml",
        "30.wld",
        "notes.yaml.txt",
    ]:
        (folder / name).write_text(yard())
    assert said in bea.says(f"area import {typed}")


def test_no_export_overwrites_a_file_that_someone_edited(bea, folder):
    bea.type("area export")
    (folder / "depot.yaml").write_text("# My own notes.")
    for number in range(4):
        bea.type(f"describe Take {number}.", "area export")
    assert sorted(path.name for path in folder.glob("*.bak")) == ["depot.1.bak", "depot.bak"]
    assert (folder / "depot.1.bak").read_text() == "# My own notes."
    assert "Take 2." in (folder / "depot.bak").read_text()
