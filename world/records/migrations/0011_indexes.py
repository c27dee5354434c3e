"""Indexes for a game that has grown."""

from django.db import migrations, models


def _index(
    model: str, name: str, *fields: str, only: models.Q | None = None
) -> migrations.AddIndex:
    return migrations.AddIndex(model, models.Index(fields=list(fields), name=name, condition=only))


class Migration(migrations.Migration):
    dependencies = [("records", "0010_company")]

    operations = [
        _index("sheetrecord", "most_arrests", "-arrests", "fighter"),
        migrations.AlterField(
            "obstaclerecord", "key", models.CharField(max_length=200, db_index=True)
        ),
        _index("thingrecord", "things_by_origin", "origin"),
        _index("fightrecord", "fights_going_on", "room", only=models.Q(over=False)),
        _index("fightrecord", "latest_fights", "ruleset", "-id"),
        _index("story", "latest_stories", "kind", "made"),
        _index("peg", "highest_pegs", "ruleset", "-rating", "-won", "id"),
    ]
