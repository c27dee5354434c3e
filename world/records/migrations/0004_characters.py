"""Experience, ailments, drafts and obstacles. Angels from before there were any may rebuild."""

from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def allow_a_rebuild(apps: Any, schema_editor: Any) -> None:
    sheets = apps.get_model("records", "SheetRecord").objects
    sheets.filter(fighter__db_typeclass_path="typeclasses.characters.Character").update(
        may_rebuild=True
    )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0012_defaultaccount_alter_accountdb_id_account_bot_and_more"),
        ("objects", "0013_defaultobject_alter_objectdb_id_defaultcharacter_and_more"),
        ("records", "0003_gear_and_wounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="sheetrecord",
            name="ailments",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="earned",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="experience",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="lessons",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="may_rebuild",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="profile",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="waits",
            field=models.JSONField(default=dict),
        ),
        migrations.CreateModel(
            name="PlayerRecord",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("roll", models.IntegerField(null=True)),
                ("retired_at", models.FloatField(null=True)),
                ("draft", models.JSONField(null=True)),
                (
                    "playing",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
                (
                    "rebuilding",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ObstacleRecord",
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
                ("key", models.CharField(max_length=200)),
                ("passed", models.BooleanField()),
                ("until", models.FloatField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("character", "key"), name="one_try_at_an_obstacle"
                    )
                ],
            },
        ),
        migrations.RunPython(allow_a_rebuild, migrations.RunPython.noop),
    ]
