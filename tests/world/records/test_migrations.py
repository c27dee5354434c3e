"""The data migration to format 5. tests/slow/e2e/test_released.py runs it on whole databases."""

import base64
import gzip
import pickletools
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.utils.module_loading import import_string
from evennia import CmdSet
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from tests.support.harness import HARMLESS
from tests.support.migrations import format_5
from world.areas.live import sync as live_areas
from world.records.models import FightRecord, Placement, SheetRecord

RELEASED = sorted((Path(__file__).parents[2] / "slow" / "e2e" / "released").glob("*.sql.gz"))
# Every kind of object that a release has made, and the name of its class in this one.
RELEASED_TYPECLASSES = {
    "typeclasses.characters.Character": "Character",
    "typeclasses.npcs.NPC": "NPC",
    "typeclasses.rooms.Room": "Room",
    "typeclasses.exits.Exit": "Exit",
    "typeclasses.building.figures.Figure": "BuilderAvatar",
    "typeclasses.company.premises.Headquarters": "Headquarters",
    "typeclasses.company.premises.WayBack": "HeadquartersExit",
    "typeclasses.extras.Extra": "TemporaryNPC",
    "typeclasses.city.incidents.Party": "IncidentNPC",
    "typeclasses.city.companions.Companion": "Companion",
}
RELEASED_COMMAND_SETS = {
    "commands.default_cmdsets.CharacterCmdSet": "CharacterCmdSet",
    "commands.builder.sets.FigureCmdSet": "AvatarCmdSet",
}


def rewritten(column, path):
    row = ObjectDB.objects.filter(pk=live_areas.dojo().id)
    row.update(**{column: path})
    format_5.rewrite_paths(apps, None)
    return row.values_list(column, flat=True).get()


def test_every_path_that_is_rewritten_is_tested_here():
    assert format_5.TYPECLASSES.keys() <= RELEASED_TYPECLASSES.keys()
    assert format_5.COMMAND_SETS.keys() <= RELEASED_COMMAND_SETS.keys()


@pytest.mark.parametrize(("old", "name"), RELEASED_TYPECLASSES.items())
def test_a_stored_typeclass_path_comes_to_name_its_class(db, old, name):
    path = rewritten("db_typeclass_path", old)
    # Evennia finds objects by the exact path, so one that is only imported there will not do.
    assert (import_string(path).__name__, import_string(path).path) == (name, path)


def test_stored_command_sets_come_to_name_their_classes(db):
    paths = rewritten("db_cmdset_storage", ",".join(RELEASED_COMMAND_SETS)).split(",")
    found = list(map(import_string, paths))
    assert [one.__name__ for one in found] == list(RELEASED_COMMAND_SETS.values())
    assert all(issubclass(one, CmdSet) for one in found)


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.name)
def test_a_released_database_names_no_module_of_ours_that_is_gone(dump):
    """In any column, or in a pickle, which names the class of whatever is not a plain value."""
    text = gzip.decompress(dump.read_bytes()).decode()
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(text)
        pickles = database.execute(
            "SELECT db_value FROM typeclasses_attribute UNION "
            "SELECT db_value FROM server_serverconfig"
        ).fetchall()
    pickled = [
        word
        for (value,) in pickles
        if value
        for _, word, _ in pickletools.genops(base64.b64decode(value))
        if isinstance(word, str)
    ]
    ours = re.compile(r"\b(?:commands|game|server|typeclasses|world)\.[\w.]*\w")
    moved = format_5.TYPECLASSES | format_5.COMMAND_SETS
    paths = {moved.get(path, path) for path in ours.findall(text)}
    for path in paths | set(ours.findall(" ".join(pickled))):
        assert isinstance(import_string(path), type)
    assert "typeclasses.characters.Character" in paths


def test_a_description_moves_to_a_profile_that_has_none(game, ada, bob):
    his = bob.angel.description
    ada.angel.db.desc = bob.angel.db.desc = "One ear like a walnut."
    SheetRecord.objects.filter(pk=ada.angel.id).update(profile={"age": 30})
    format_5.move_descriptions(apps, None)
    profiles = dict(SheetRecord.objects.values_list("pk", "profile"))
    assert profiles[ada.angel.id] == {"age": 30, "description": "One ear like a walnut."}
    assert profiles[bob.angel.id]["description"] == his


def test_whoever_is_in_a_fight_at_the_upgrade_has_fought(game, ada):
    ada.go("underpass")
    game.dice(HARMLESS)
    ada.type("attack")
    record = FightRecord.objects.get()
    for seat in record.seats.values():
        del seat["has_fought"]
    record.save()
    format_5.upgrade_fights(apps, None)
    game.reload()
    assert {seat.has_fought for seat in ada.angel.combat.seats.values()} == {True}


def test_what_was_placed_without_an_entry_gets_its_own_or_is_removed(game, ada):
    dojo, entries = live_areas.dojo(), dict(Placement.objects.values_list("pk", "entry"))
    attic = create_object("typeclasses.rooms.Room", "Attic", nohome=True)
    inside = {"location": attic, "nohome": True}
    stairs = create_object("typeclasses.exits.Exit", "down", destination=dojo, **inside)
    for thing, key in ((attic, "attic"), (stairs, "attic>down")):
        Placement.objects.create(thing_id=thing.id, area=dojo.site[0], instance="", key=key)
    ObjectDB.objects.filter(pk=ada.angel.id).update(db_location=attic.id)
    Placement.objects.update(entry=None)
    format_5.give_entries(apps, None)
    game.reload()
    assert dict(Placement.objects.values_list("pk", "entry")) == entries
    assert ada.angel.location.is_dojo
