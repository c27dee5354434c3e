"""Careers, the custody of criminals, and what goes on in the city."""

import django.db.models.deletion
from django.db import migrations, models

import world.records.fields


class Migration(migrations.Migration):
    dependencies = [
        ("objects", "0013_defaultobject_alter_objectdb_id_defaultcharacter_and_more"),
        ("records", "0008_shared_fights"),
    ]

    operations = [
        migrations.CreateModel(
            name="DistrictRecord",
            fields=[
                (
                    "area",
                    models.CharField(max_length=60, primary_key=True, serialize=False),
                ),
                ("safety", models.FloatField()),
                ("at", models.FloatField()),
            ],
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="arrests",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="career",
            field=world.records.fields.OrderedJSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="custody",
            field=world.records.fields.OrderedJSONField(default=dict),
        ),
        migrations.AddField(
            model_name="sheetrecord",
            name="standing",
            field=models.IntegerField(default=0),
        ),
        migrations.CreateModel(
            name="IncidentRecord",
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
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("script", world.records.fields.OrderedJSONField()),
                ("gang", models.CharField(max_length=60)),
                ("until", models.FloatField()),
                ("outcome", models.CharField(default="", max_length=10)),
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RaidRecord",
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
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("area", models.CharField(max_length=60)),
                ("document", world.records.fields.OrderedJSONField()),
                ("boss", models.CharField(max_length=60)),
                ("closed", models.BooleanField(default=False)),
                (
                    "angel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
                (
                    "door",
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
            name="Story",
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
                ("made", models.FloatField(db_index=True)),
                ("kind", models.CharField(max_length=10)),
                ("text", models.TextField()),
                (
                    "angel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
    ]
