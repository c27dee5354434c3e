"""The token by which a player shares a fight."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("records", "0007_staff")]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="token",
            field=models.CharField(max_length=32, null=True, unique=True),
        )
    ]
