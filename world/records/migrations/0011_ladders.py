"""A ladder for each rule set. The dojo's becomes that of Street Angels."""

from typing import Any

from django.db import migrations, models


def move_the_rungs(apps: Any, schema_editor: Any) -> None:
    peg = apps.get_model("records", "Peg")
    rungs = apps.get_model("records", "Rung").objects.order_by("pk").values()
    peg.objects.bulk_create(peg(ruleset="street-angels", **rung) for rung in rungs)


class Migration(migrations.Migration):
    dependencies = [("records", "0010_company")]

    operations = [
        migrations.AddField("LadderBout", "rating", models.IntegerField(null=True)),
        migrations.CreateModel(
            name="Peg",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("angel", models.ForeignKey("objects.objectdb", models.CASCADE, related_name="+")),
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
        migrations.RunPython(move_the_rungs),
        migrations.DeleteModel("Rung"),
    ]
