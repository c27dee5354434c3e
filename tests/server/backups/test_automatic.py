"""Backups on a schedule and before a migration, and pruning them."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from server.backups.automatic import HOURS, KEEP, RETRY, Schedule
from server.backups.folder import BackupFolder, Reason, stamp
from server.hosting.deployment import Deployment
from tests.support.live import PATIENCE, one_line


class Watched:
    """A schedule on a clock that is moved by hand."""

    def __init__(self, game):
        self.now = datetime.now(UTC)
        self.schedule = Schedule(Deployment(game.data), lambda: self.now)

    def tries_after(self, **time):
        self.now += timedelta(**time)
        self.schedule.tick()
        if child := self.schedule.child:
            child.wait(PATIENCE)
            self.schedule.tick()
        return bool(child)


@pytest.fixture
def backup_folder(stored, monkeypatch):
    for name, value in stored.variables.items():
        monkeypatch.setenv(name, value)
    return BackupFolder(stored.data)


def test_one_is_taken_each_day_and_a_restart_neither_adds_one_nor_puts_it_off(
    stored, backup_folder
):
    watched = Watched(stored)
    assert watched.tries_after(hours=0)
    assert not watched.tries_after(hours=23)
    assert watched.tries_after(hours=1)

    restarted = Watched(stored)
    assert not restarted.tries_after(hours=23)
    assert restarted.tries_after(hours=1)
    assert len(backup_folder.made_for([Reason.SCHEDULE])) == 3


def test_the_period_and_the_number_kept_are_settings(stored, backup_folder, monkeypatch):
    monkeypatch.setenv(HOURS, "0")
    assert not Watched(stored).tries_after(days=1000)

    monkeypatch.setenv(HOURS, "0.5")
    monkeypatch.setenv(KEEP, "1")
    watched = Watched(stored)
    assert watched.tries_after(minutes=0)
    (first,) = backup_folder.made_for(Reason)
    assert watched.tries_after(minutes=30)
    (second,) = backup_folder.made_for(Reason)
    assert second > first


def test_a_failure_is_logged_shown_and_soon_tried_again(stored, backup_folder, capfd):
    backup_folder.folder.touch()
    watched = Watched(stored)
    assert watched.tries_after(hours=0)
    assert "a scheduled backup failed. Cannot make the folder" in capfd.readouterr().err
    assert backup_folder.summary().startswith(
        "none yet. The latest scheduled one FAILED. Cannot make"
    )
    assert not watched.tries_after(minutes=1)

    backup_folder.folder.unlink()
    assert watched.tries_after(seconds=RETRY.total_seconds())
    assert (
        "the last was made" in backup_folder.summary() and "FAILED" not in backup_folder.summary()
    )


def test_only_old_automatic_backups_are_pruned(tmp_path):
    backup_folder, now = BackupFolder(tmp_path), datetime(2028, 6, 1, tzinfo=UTC)
    backup_folder.folder.mkdir()

    def named(reason, *ages):
        return {f"{reason}-{stamp(now - timedelta(days=age))}.zip" for age in ages}

    stay = named(Reason.SCHEDULE, -9, -8, 0, 1) | named(Reason.MIGRATION, 1, 2, 3)
    stay |= named(Reason.ASKED, 7, 8, 9) | named(Reason.RESTORE, 7, 8, 9) | {"scheduled-mine.zip"}
    for name in stay | named(Reason.SCHEDULE, 2, 30) | named(Reason.MIGRATION, 8):
        (backup_folder.folder / name).touch()
    for name, hours in {".unfinished-killed": 25, ".unfinished-busy": 1}.items():
        (backup_folder.folder / name).mkdir()
        os.utime(backup_folder.folder / name, (0, (now - timedelta(hours=hours)).timestamp()))
    backup_folder.prune(2, now)
    assert {path.name for path in backup_folder.folder.iterdir()} == stay | {".unfinished-busy"}


@pytest.mark.parametrize(
    ("name", "value"), [(HOURS, "daily"), (HOURS, "-1"), (HOURS, "9" * 30), (KEEP, "0")]
)
def test_a_setting_that_makes_no_sense_is_refused_at_the_start(stored, name, value):
    assert f"{name} must be" in one_line(stored.command("start", **{name: value}))


def test_nothing_is_migrated_without_a_backup(db, stored, backup_folder, settings):
    settings.DEPLOYMENT = Deployment(stored.data)
    backup_folder.folder.touch()
    settings.MIGRATION_MODULES = {}
    recorder, graph = MigrationRecorder(connection), MigrationLoader(connection).graph
    for app, name in set(graph.nodes) - set(graph.leaf_nodes("records")):
        recorder.record_applied(app, name)
    ours = recorder.Migration.objects.filter(app="records")
    before = ours.count()
    with pytest.raises(CommandError, match=r"not done without a backup\. Cannot make the folder"):
        call_command("migrate", verbosity=0)
    assert ours.count() == before
