"""Versions of the rules and drafts of them, pauses, sanctions, reports and the audit log."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import world.records.fields


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0012_defaultaccount_alter_accountdb_id_account_bot_and_more"),
        ("records", "0006_ordered_json"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="AuditEntry",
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
                ("made", models.FloatField()),
                ("by", models.CharField(max_length=150)),
                ("action", models.CharField(db_index=True, max_length=20)),
                ("text", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="RuleDraft",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("changes", world.records.fields.OrderedJSONField()),
                ("seen", world.records.fields.OrderedJSONField()),
            ],
        ),
        migrations.AddField(
            model_name="fightrecord",
            name="paused_until",
            field=models.FloatField(default=0),
        ),
        migrations.CreateModel(
            name="RuleEdition",
            fields=[
                (
                    "number",
                    models.PositiveIntegerField(primary_key=True, serialize=False),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("changes", world.records.fields.OrderedJSONField(default=dict)),
                ("edits", world.records.fields.OrderedJSONField(default=list)),
                ("by", models.CharField(default="", max_length=150)),
                ("reason", models.TextField()),
                ("made", models.FloatField()),
                (
                    "book",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="editions",
                        to="records.rulebookversion",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Sanction",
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
                (
                    "kind",
                    models.CharField(choices=[("mute", "Mute"), ("ban", "Ban")], max_length=10),
                ),
                ("network", models.CharField(default="", max_length=50)),
                ("until", models.FloatField(null=True)),
                ("by", models.CharField(max_length=150)),
                ("reason", models.TextField()),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ticket",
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
                ("kind", models.CharField(max_length=10)),
                ("text", models.TextField()),
                ("context", models.TextField()),
                ("made", models.FloatField()),
                ("closed_by", models.CharField(default="", max_length=150)),
                ("answer", models.TextField(default="")),
                ("told", models.BooleanField(default=False)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
