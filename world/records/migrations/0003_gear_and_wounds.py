"""Things, money, policies and weapon wounds. Angels made before there was money get some."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models

STARTING_CASH = 100


def pay_the_angels(apps: Any, schema_editor: Any) -> None:
    sheets = apps.get_model("records", "SheetRecord").objects
    sheets.filter(fighter__db_typeclass_path="typeclasses.characters.Character").update(
        cash=STARTING_CASH
    )


class Migration(migrations.Migration):
    dependencies = [
        ("objects", "0013_defaultobject_alter_objectdb_id_defaultcharacter_and_more"),
        ("records", "0002_participants"),
    ]

    operations = [
        migrations.AddField(
            model_name="fightrecord",
            name="setting",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="bleeding_since",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="cash",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="dying",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="policies",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="studied",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="tactics",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="treated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="wounds",
            field=models.IntegerField(default=0),
        ),
        migrations.CreateModel(
            name="ThingRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("place", models.CharField(max_length=10)),
                ("rank", models.IntegerField(default=0)),
                ("kind", models.CharField(max_length=60)),
                ("spent", models.IntegerField(default=0)),
                ("broken", models.BooleanField(default=False)),
                ("issue", models.CharField(db_index=True, default="", max_length=40)),
                ("lent", models.BooleanField(default=False)),
                (
                    "holder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
        migrations.RunPython(pay_the_angels, migrations.RunPython.noop),
    ]
