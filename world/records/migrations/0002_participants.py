import time
from typing import Any

from django.db import migrations, models

CHARACTER = "typeclasses.characters.Character"


def find_participants(apps: Any, schema_editor: Any) -> None:
    """A name is enough, as no character may share one with another or with an NPC."""
    things = apps.get_model("objects", "ObjectDB").objects
    characters = dict(things.filter(db_typeclass_path=CHARACTER).values_list("db_key", "pk"))
    steps = apps.get_model("records", "FightStep").objects.filter(inputs__has_key="joins")
    fights = apps.get_model("records", "FightRecord").objects.order_by("pk")
    participant = apps.get_model("records", "Participant")
    for lineups in (
        fights.values_list("pk", "fighters"),
        steps.values_list("fight_id", "inputs__joins"),
    ):
        found = [
            participant(fight_id=fight, character_id=characters[one["name"]], name=one["name"])
            for fight, lineup in lineups.iterator()
            for one in lineup
            if one["name"] in characters
        ]
        participant.objects.bulk_create(found, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("records", "0001_initial")]

    operations = [
        # Fights that are already stored count from now, so that an upgrade destroys none.
        migrations.AddField(
            model_name="fightrecord",
            name="kept_since",
            field=models.FloatField(db_index=True, default=time.time),
            preserve_default=False,
        ),
        migrations.AlterField(model_name="fightrecord", name="began", field=models.DateTimeField()),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=models.CASCADE, related_name="+", to="objects.objectdb"
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="participants",
                        to="records.fightrecord",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                fields=("character", "fight"), name="one_part_in_a_fight"
            ),
        ),
        migrations.RunPython(find_participants, migrations.RunPython.noop),
    ]
