"""JSON is kept as text on PostgreSQL, so that its keys stay in order. SQLite had it so already."""

from django.db import migrations

from world.records.fields import OrderedJSONField


class Migration(migrations.Migration):
    dependencies = [
        ("records", "0005_building"),
    ]

    operations = [
        migrations.AlterField(
            model_name="areaedit",
            name="changes",
            field=OrderedJSONField(default=list),
        ),
        migrations.AlterField(
            model_name="arearecord",
            name="draft",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="arearecord",
            name="frontage",
            field=OrderedJSONField(null=True),
        ),
        migrations.AlterField(
            model_name="arearecord",
            name="lot",
            field=OrderedJSONField(null=True),
        ),
        migrations.AlterField(
            model_name="arearecord",
            name="published",
            field=OrderedJSONField(null=True),
        ),
        migrations.AlterField(
            model_name="fightrecord",
            name="fighters",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="fightrecord",
            name="seats",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="fightrecord",
            name="setting",
            field=OrderedJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="fightrecord",
            name="state",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="fightstep",
            name="events",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="fightstep",
            name="inputs",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="obstaclerecord",
            name="paid",
            field=OrderedJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="placement",
            name="entry",
            field=OrderedJSONField(null=True),
        ),
        migrations.AlterField(
            model_name="playerrecord",
            name="draft",
            field=OrderedJSONField(null=True),
        ),
        migrations.AlterField(
            model_name="rulebookversion",
            name="book",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="ailments",
            field=OrderedJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="lessons",
            field=OrderedJSONField(default=list),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="policies",
            field=OrderedJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="profile",
            field=OrderedJSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="sheet",
            field=OrderedJSONField(),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="studied",
            field=OrderedJSONField(default=list),
        ),
        migrations.AlterField(
            model_name="sheetrecord",
            name="waits",
            field=OrderedJSONField(default=dict),
        ),
    ]
