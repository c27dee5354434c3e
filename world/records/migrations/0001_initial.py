import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("objects", "0013_defaultobject_alter_objectdb_id_defaultcharacter_and_more"),
    ]

    operations = [
        migrations.CreateModel(
            name="RuleBookVersion",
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
                ("digest", models.CharField(max_length=64, unique=True)),
                ("book", models.JSONField()),
                ("made", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="SheetRecord",
            fields=[
                (
                    "fighter",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="objects.objectdb",
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("sheet", models.JSONField()),
                ("hp", models.IntegerField()),
                ("luck", models.IntegerField()),
                ("resting_since", models.FloatField(null=True)),
                ("healing", models.IntegerField(default=0)),
                ("beaten", models.CharField(default="", max_length=20)),
                ("back_at", models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="FightRecord",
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
                ("ruleset", models.CharField(max_length=40)),
                ("seed", models.BigIntegerField()),
                ("stakes", models.CharField(max_length=20)),
                ("began", models.DateTimeField(auto_now_add=True)),
                ("fighters", models.JSONField()),
                ("state", models.JSONField()),
                ("seats", models.JSONField()),
                ("over", models.BooleanField(db_index=True, default=False)),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
                (
                    "book",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="records.rulebookversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FightStep",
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
                ("inputs", models.JSONField()),
                ("events", models.JSONField()),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="steps",
                        to="records.fightrecord",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Placement",
            fields=[
                (
                    "thing",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="objects.objectdb",
                    ),
                ),
                ("area", models.CharField(max_length=60)),
                ("instance", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=200)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("area", "instance", "key"), name="one_thing_to_a_place"
                    )
                ],
            },
        ),
    ]
