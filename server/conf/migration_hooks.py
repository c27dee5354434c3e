"""Before any migration, a backup and the register of tables, and after it, indexes."""

from typing import Any

from click import ClickException
from django.apps import AppConfig, apps
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_migrate, pre_migrate

from server.backups import automatic
from server.backups.folder import Reason
from server.databases.ownership import REGISTER
from world.internals.indexes import index_names


class MigratingConfig(AppConfig):
    name = "server.backups"
    label = "backups"

    def ready(self) -> None:
        # No model can be imported until now.
        from evennia.utils.idmapper.models import flush_cache

        pre_migrate.connect(back_up, sender=apps.get_app_config("records"))
        pre_migrate.connect(register_tables, sender=apps.get_app_config("records"))
        # It collects garbage once for each app, which is a second of every start, and nothing
        # that migrates has anything cached.
        post_migrate.disconnect(flush_cache)
        post_migrate.connect(index_names, sender=apps.get_app_config("records"))


def back_up(plan: list[Any], using: str, **kwargs: Any) -> None:
    """Back up an existing game that is about to be migrated, or refuse to migrate."""
    applied = MigrationRecorder(connections[using]).applied_migrations()
    if not (plan and any(app == "records" for app, _ in applied)):
        return
    try:
        file = automatic.take(settings.DEPLOYMENT, Reason.MIGRATION)
    except ClickException as error:
        cause = f"It needs migrating, which is not done without a backup. {error.message}"
        raise CommandError(cause) from error
    print(f"Before migrating, backed up the game to {file}")


def register_tables(using: str, **kwargs: Any) -> None:
    """Register the tables about to be made, so that a first start cut short is known for ours."""
    connection = connections[using]
    with transaction.atomic(using), connection.cursor() as cursor:
        present = connection.introspection.table_names(cursor, include_views=True)
        if REGISTER not in present:
            cursor.execute(f"CREATE TABLE {REGISTER} (name text PRIMARY KEY)")
        for table in sorted(set(connection.introspection.django_table_names()) - set(present)):
            cursor.execute(f"INSERT INTO {REGISTER} VALUES (%s) ON CONFLICT DO NOTHING", [table])
