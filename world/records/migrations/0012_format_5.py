"""Add format 5's columns, and bring everything that an earlier release stored up to format 5.

The game itself reads only the current formats. The shipped rule book and areas supply what an old
row lacks, so those two are imported; every table is reached through its historical model.
"""

import time
from collections import Counter
from collections.abc import Mapping
from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models.functions import Replace

from game.rulebook.book import as_of
from world import areas
from world.areas.plans import parts, plan
from world.records.fields import OrderedJSONField

type Json = Mapping[str, Any]

CHARACTER = "typeclasses.characters.Character"


def number_letters(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give each letter the number that its place in the box gave it."""
    letters, counts = apps.get_model("records", "Letter").objects, Counter[int]()
    for pk, to in list(letters.order_by("pk").values_list("pk", "to")):
        counts[to] += 1
        letters.filter(pk=pk).update(number=counts[to])


TYPECLASSES = {
    "typeclasses.building.figures.Figure": "typeclasses.builders.BuilderAvatar",
    "typeclasses.company.premises.Headquarters": "typeclasses.headquarters.Headquarters",
    "typeclasses.company.premises.WayBack": "typeclasses.headquarters.HeadquartersExit",
    "typeclasses.extras.Extra": "typeclasses.temporary_npcs.TemporaryNPC",
    "typeclasses.city.incidents.Party": "typeclasses.temporary_npcs.IncidentNPC",
    "typeclasses.city.companions.Companion": "typeclasses.temporary_npcs.Companion",
}
COMMAND_SETS = {"commands.builder.sets.FigureCmdSet": "commands.building.sets.AvatarCmdSet"}


def rewrite_paths(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Point the dotted paths that Evennia stores at the modules that hold those classes."""
    objects = apps.get_model("objects", "ObjectDB").objects
    for old, new in TYPECLASSES.items():
        objects.filter(db_typeclass_path=old).update(db_typeclass_path=new)
    for old, new in COMMAND_SETS.items():
        # The column is a list, with commas between.
        moved = Replace("db_cmdset_storage", models.Value(old), models.Value(new))
        objects.filter(db_cmdset_storage__contains=old).update(db_cmdset_storage=moved)


def upgraded_sheet(sheet: Json) -> Json:
    """Return a sheet of format 1 or 2 with the keys that format 3 has."""
    return {"traits": [], "critical": [], "focus": {}, "sold": [], "tongue": None, **sheet}


def upgrade_sheets(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    sheets = apps.get_model("records", "SheetRecord").objects
    for pk, sheet in list(sheets.filter(format__lt=3).values_list("pk", "sheet")):
        sheets.filter(pk=pk).update(format=3, sheet=upgraded_sheet(sheet))


def move_descriptions(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Copy an Angel's `desc` Attribute to their profile, if that has no description."""
    links = apps.get_model("objects", "ObjectDB").db_attributes.through.objects
    sheets = apps.get_model("records", "SheetRecord").objects
    described = links.filter(objectdb__db_typeclass_path=CHARACTER, attribute__db_key="desc")
    for pk, description in list(described.values_list("objectdb_id", "attribute__db_value")):
        for profile in list(sheets.filter(pk=pk).values_list("profile", flat=True)):
            if description and not profile.get("description"):
                sheets.filter(pk=pk).update(profile=profile | {"description": str(description)})


def upgraded_book(book: Json) -> Json:
    """Return an old rule book with each section and key that it lacks, as its fights were fought.

    An entry that it has stays whole. See `game.rulebook.formats`.
    """
    base = as_of(book["format"]).plain
    own = {
        key: base.get(key, {}) | section if isinstance(section, dict) else section
        for key, section in book.items()
    }
    upgraded = {**base, **own, "format": base["format"]}
    # An admin's own `slam` is not the one that uses a prop, and a kind of prop needs its attack.
    used = {one.get("prop") for one in upgraded["techniques"].values()}
    return upgraded | {"props": {key: one for key, one in upgraded["props"].items() if key in used}}


def upgrade_books(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Rewrite each book in place. It keeps its digest, since two might come to be alike."""
    versions = apps.get_model("records", "RuleBookVersion").objects
    for pk in list(versions.values_list("pk", flat=True)):
        if (book := versions.get(pk=pk).book)["format"] < 5:
            versions.filter(pk=pk).update(book=upgraded_book(book))


def upgraded_fight(state: Json) -> Json:
    """Return a fight's state of format 1, in which whoever was beaten had left there and then."""
    fighters = {
        name: fighter | {"gone": fighter["status"] != "fighting"}
        for name, fighter in state["fighters"].items()
    }
    return {**state, "format": 5, "fighters": fighters}


def upgrade_fights(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Rewrite states of format 1, and count everyone in a fight that is going on as having fought.

    States of formats 2 to 4 lack only fields whose defaults are right for them.
    """
    fights = apps.get_model("records", "FightRecord").objects
    for pk in list(fights.filter(format=1).values_list("pk", flat=True)):
        if (state := fights.get(pk=pk).state)["format"] == 1:
            fights.filter(pk=pk).update(state=upgraded_fight(state))
    for pk, seats in list(fights.filter(over=False).values_list("pk", "seats")):
        seats = {name: {"has_fought": True} | seat for name, seat in seats.items()}
        fights.filter(pk=pk).update(seats=seats)


def give_entries(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give an entry to each room, exit and NPC that was placed before format 4.

    The mark makes an entry differ from the plan, so that the area's next sync updates the thing.
    One that the area has no place for borrows an entry of its kind, until that sync removes it.
    """
    placements = apps.get_model("records", "Placement").objects
    bare = placements.filter(entry__isnull=True)
    for area in set(bare.values_list("area", flat=True)):
        planned = dict(plan(areas.shipped(area)))
        borrowed = {parts(key)[1]: entry for key, entry in plan(areas.shipped(areas.CITY))}
        for pk, key in list(bare.filter(area=area).values_list("pk", "key")):
            entry = planned.get(key) or borrowed[parts(key)[1]]
            placements.filter(pk=pk).update(entry=entry | {"adopted": True})


# The steps that each shipped case had under format 4, and those of a generated one.
WRITTEN_STEPS = {"rookery": 5, "saltgate": 6, "temple-hill": 6, "exchange": 6, "ashfield": 5}
GENERATED_STEPS = 3


def carried_case(area: str, done: int, closed: int) -> Json:
    """Return the file of a case of which so many steps were done, after `closed` others.

    A builder's chain goes on from its step. A mystery has the same share of its leads found.
    """
    steps = GENERATED_STEPS if closed else WRITTEN_STEPS.get(area, GENERATED_STEPS)
    return {"generated": bool(closed), "steps": done, "carried": min(1, done / steps)}


def carry_cases(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Turn each open case's number of steps into a file, and forget the tries at its tasks."""
    sheets = apps.get_model("records", "SheetRecord").objects
    for pk, career in list(sheets.values_list("pk", "career")):
        closed = career.get("closed", {})
        if cases := {
            area: carried_case(area, done, closed.get(area, 0))
            for area, done in career.get("cases", {}).items()
        }:
            sheets.filter(pk=pk).update(career=career | {"cases": cases})
    apps.get_model("records", "ObstacleRecord").objects.filter(key__startswith="case/").delete()


WHAT_IS_NEW = (
    "Cases are mysteries now: the leads give you facts, and it is for you to say who, where and "
    "when. Any that you had open has been written up in your `journal`, with nothing lost: see "
    "`help cases`. The `scanner` gives you calls of your own. And the gangs are at war for the "
    "city, block by block, which `turf` shows."
)


def announce_the_changes(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Leave word in `news` for those who played before, if anyone did."""
    if apps.get_model("records", "SheetRecord").objects.exists():
        entries = apps.get_model("records", "AuditEntry").objects
        entries.create(made=time.time(), by="the dojo", action="announce", text=WHAT_IS_NEW)


class Migration(migrations.Migration):
    dependencies = [("records", "0011_indexes")]

    operations = [
        migrations.AddField(
            model_name="thingrecord", name="seized", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="letter", name="number", field=models.IntegerField(default=0)
        ),
        migrations.AddField(
            model_name="incidentrecord", name="failed", field=models.BooleanField(default=False)
        ),
        migrations.AddField("incidentrecord", "progress", OrderedJSONField(default=dict)),
        migrations.AddField(
            "raidrecord", "purpose", models.CharField(default="case", max_length=100)
        ),
        migrations.AddField("raidrecord", "gang", models.CharField(default="", max_length=60)),
        migrations.AddField("raidrecord", "intel", OrderedJSONField(default=dict)),
        migrations.CreateModel(
            name="WaitingOrder",
            fields=[
                ("fighter_id", models.IntegerField(primary_key=True, serialize=False)),
                ("text", models.TextField()),
                (
                    "fight",
                    models.ForeignKey(
                        "records.fightrecord",
                        models.CASCADE,
                        db_index=False,
                        related_name="waiting",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "challenger",
                    models.OneToOneField(
                        "objects.objectdb",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                ("rival", models.ForeignKey("objects.objectdb", models.CASCADE, related_name="+")),
                ("until", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Dealt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("times", models.IntegerField()),
                (
                    "angel",
                    models.ForeignKey(
                        "objects.objectdb", models.CASCADE, db_index=False, related_name="+"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("angel", "key"), name="one_count_of_a_deck")
                ]
            },
        ),
        migrations.CreateModel(
            name="GeneratedCase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("area", models.CharField(max_length=60)),
                ("plan", OrderedJSONField()),
                (
                    "angel",
                    models.ForeignKey(
                        "objects.objectdb", models.CASCADE, db_index=False, related_name="+"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("angel", "area"), name="one_case_an_area")
                ]
            },
        ),
        migrations.CreateModel(
            name="WarRecord",
            fields=[
                ("key", models.CharField(max_length=200, primary_key=True, serialize=False)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("state", OrderedJSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Effort",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=200)),
                ("points", models.IntegerField()),
                (
                    "angel",
                    models.ForeignKey(
                        "objects.objectdb", models.CASCADE, db_index=False, related_name="+"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["key", "-points"], name="greatest_efforts")],
                "constraints": [
                    models.UniqueConstraint(fields=("angel", "key"), name="one_effort_each")
                ],
            },
        ),
        # These come last: PostgreSQL alters no table that this transaction has written to.
        migrations.RunPython(number_letters),
        migrations.RunPython(rewrite_paths),
        migrations.RunPython(upgrade_sheets),
        migrations.RunPython(move_descriptions),
        migrations.RunPython(upgrade_books),
        migrations.RunPython(upgrade_fights),
        migrations.RunPython(give_entries),
        migrations.RunPython(carry_cases),
        migrations.RunPython(announce_the_changes),
    ]
