"""Builders' areas and their history, named things, and an entry for all that is placed."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("objects", "0013_defaultobject_alter_objectdb_id_defaultcharacter_and_more"),
        ("records", "0004_characters"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="obstaclerecord",
            name="paid",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="obstaclerecord",
            name="paid_at",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="placement",
            name="entry",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="placement",
            name="state",
            field=models.CharField(default="", max_length=10),
        ),
        migrations.AddField(
            model_name="placement",
            name="until",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="thingrecord",
            name="about",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="thingrecord",
            name="keeper",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="objects.objectdb",
            ),
        ),
        migrations.AddField(
            model_name="thingrecord",
            name="label",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.AddField(
            model_name="thingrecord",
            name="origin",
            field=models.CharField(default="", max_length=60),
        ),
        migrations.CreateModel(
            name="AreaRecord",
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
                ("key", models.CharField(max_length=40, unique=True)),
                ("draft", models.JSONField()),
                ("published", models.JSONField(null=True)),
                ("frontage", models.JSONField(null=True)),
                ("lot", models.JSONField(null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "shared",
                    models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="AreaEdit",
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
                ("made", models.FloatField()),
                ("summary", models.TextField()),
                ("changes", models.JSONField(default=list)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("done", "Done"),
                            ("undone", "Undone"),
                            ("dropped", "Dropped"),
                            ("note", "Note"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "area",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="edits",
                        to="records.arearecord",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
