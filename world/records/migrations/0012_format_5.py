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
    ]
