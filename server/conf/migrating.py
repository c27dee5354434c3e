"""A backup before any migration, and indexes after it, whichever launcher runs it."""

from typing import Any

from click import ClickException
from django.apps import AppConfig, apps
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connections
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_migrate, pre_migrate

from server.backups import automatic
from server.backups.shelf import Reason
from world.records.indexes import index_names


class MigratingConfig(AppConfig):
    name = "server.backups"
    label = "backups"

    def ready(self) -> None:
        # No model can be imported until now.
        from evennia.utils.idmapper.models import flush_cache

        pre_migrate.connect(back_up, sender=apps.get_app_config("records"))
        # It collects garbage once for each app, which is a second of every start, and nothing
        # that migrates has anything cached.
        post_migrate.disconnect(flush_cache)
        post_migrate.connect(index_names, sender=apps.get_app_config("records"))


def back_up(plan: list[Any], using: str, **kwargs: Any) -> None:
    applied = MigrationRecorder(connections[using]).applied_migrations()
    if not (plan and any(app == "records" for app, _ in applied)):
        return
    try:
        file = automatic.take(settings.DEPLOYMENT, Reason.MIGRATION)
    except ClickException as error:
        cause = f"It needs migrating, which is not done without a backup. {error.message}"
        raise CommandError(cause) from error
    print(f"Before migrating, backed up the game to {file}")
