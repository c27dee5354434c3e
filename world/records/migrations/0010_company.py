"""Crews, channels, mail and the ladders."""

from typing import Any

from django.db import migrations, models

from world.records.fields import OrderedJSONField

THING, ACCOUNT, CREW = "objects.objectdb", "accounts.accountdb", "records.crew"


def _id() -> tuple[str, Any]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def _one_for_each(to: str) -> Any:
    return models.OneToOneField(
        to, models.CASCADE, primary_key=True, related_name="+", serialize=False
    )


def _of(to: str, **more: Any) -> Any:
    return models.ForeignKey(to, models.CASCADE, related_name="+", **more)


def _while_it_lasts(to: str) -> Any:
    return models.ForeignKey(to, models.SET_NULL, null=True, related_name="+")


class Migration(migrations.Migration):
    dependencies = [("records", "0009_city")]

    operations = [
        migrations.CreateModel(
            name="Crew",
            fields=[
                _id(),
                ("name", models.CharField(max_length=60)),
                ("owns", OrderedJSONField(default=list)),
                ("sign", models.CharField(default="", max_length=60)),
                ("about", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                _id(),
                ("angel", models.OneToOneField(THING, models.CASCADE, related_name="+")),
                ("crew", models.ForeignKey(CREW, models.CASCADE, related_name="members")),
                ("stake", models.IntegerField(default=0)),
                ("follows", _while_it_lasts(THING)),
                ("came_from", _while_it_lasts(THING)),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                _id(),
                ("angel", _of(THING)),
                ("crew", _of(CREW)),
                ("until", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="PreferenceRecord",
            fields=[
                ("account", _one_for_each(ACCOUNT)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("chosen", OrderedJSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Remark",
            fields=[
                _id(),
                ("channel", models.CharField(max_length=20)),
                ("crew", _of(CREW, null=True)),
                ("account", _of(ACCOUNT)),
                ("talker", models.CharField(max_length=150)),
                ("text", models.TextField()),
                ("made", models.FloatField()),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                _id(),
                ("to", _of(ACCOUNT)),
                ("sender", _while_it_lasts(ACCOUNT)),
                ("signed", models.CharField(max_length=150)),
                ("text", models.TextField()),
                ("made", models.FloatField()),
                ("read", models.BooleanField(default=False)),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.CreateModel(
            name="Visit",
            fields=[("angel", _one_for_each(THING)), ("at", models.FloatField(db_index=True))],
        ),
        migrations.CreateModel(
            name="Peg",
            fields=[
                _id(),
                ("angel", _of(THING)),
                ("ruleset", models.CharField(max_length=40)),
                ("rating", models.IntegerField()),
                ("won", models.IntegerField(default=0)),
                ("drawn", models.IntegerField(default=0)),
                ("lost", models.IntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("ruleset", "angel"), name="one_peg_each")
                ]
            },
        ),
        migrations.CreateModel(
            name="LadderBout",
            fields=[
                ("fight", _one_for_each("records.fightrecord")),
                ("rating", models.IntegerField(null=True)),
            ],
        ),
    ]
