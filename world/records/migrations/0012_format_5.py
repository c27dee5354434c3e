"""What format 5 adds."""

from collections import Counter

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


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
    for column, paths in (("db_typeclass_path", TYPECLASSES), ("db_cmdset_storage", COMMAND_SETS)):
        for old, new in paths.items():
            objects.filter(**{column: old}).update(**{column: new})


class Migration(migrations.Migration):
    dependencies = [("records", "0011_indexes")]

    operations = [
        migrations.AddField(
            model_name="thingrecord", name="seized", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="letter", name="number", field=models.IntegerField(default=0)
        ),
        migrations.RunPython(number_letters),
        migrations.RunPython(rewrite_paths),
    ]
