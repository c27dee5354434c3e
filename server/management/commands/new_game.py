"""What the first `street-angels start` runs, in place of `migrate`."""

from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from server.conf.migration_hooks import register_tables
from server.databases.ownership import APPS


class Command(BaseCommand):
    help = "Make the tables of a new game in an empty database, and its owner."
    requires_system_checks: list[str] = []

    def handle(self, **options: Any) -> None:
        # On PostgreSQL, Evennia's migrations leave an index that their final state does not name.
        if connection.vendor == "sqlite":
            _make_tables()
        call_command("migrate", verbosity=0, skip_checks=True)


def _make_tables() -> None:
    """Make the tables as their migrations would leave them, all or none, and record those as run.

    Running each takes five times as long. Evennia's models will not do instead, as they are ahead
    of its migrations. An owner's own apps are left to `migrate`, since theirs may write rows.
    """
    loader, recorder = MigrationLoader(None), MigrationRecorder(connection)
    state = loader.project_state()
    with connection.schema_editor() as editor:
        register_tables(connection.alias)
        editor.create_model(recorder.Migration)
        for (app, name), model in state.models.items():
            # Django's own model of a user is swapped for Evennia's account.
            if app in APPS and "swappable" not in model.options:
                editor.create_model(state.apps.get_model(app, name))
        for app, name in sorted(loader.disk_migrations):
            if app in APPS:
                recorder.record_applied(app, name)
