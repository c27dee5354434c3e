"""What format 5 adds."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("records", "0011_indexes")]

    operations = [
        migrations.AddField(
            model_name="thingrecord", name="seized", field=models.BooleanField(default=False)
        ),
    ]
