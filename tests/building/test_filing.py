"""`build`, `area export` and `area import`, through the data folder."""

import pytest
import yaml

from tests.building.site import draft
from world.blueprints.format import DATA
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
