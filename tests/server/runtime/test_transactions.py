"""A transaction is saved whole, and a Server that cannot save one ends before it can tell of it."""

import os
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest
from django.db import DatabaseError, connections, transaction
from django.db.utils import ConnectionHandler
from twisted.internet.defer import Deferred, maybeDeferred

from server.databases.postgresql import PostgreSQL
from server.databases.sqlite import SQLite
from server.hosting.deployment import OUTAGE
from server.runtime import transactions
from tests.support import postgres

ALIAS = "kept"
on_sqlite = pytest.mark.skipif(postgres.WANTED, reason="it is about SQLite's file")


class Kept:
    """A database with one table, the Server's connection to it, and somebody else's."""

    def __init__(self, folder):
        self.file = folder / "game.sqlite3"
        self.database = (
            PostgreSQL(postgres.shared().new_database()) if postgres.WANTED else SQLite(self.file)
        )
        self.ours, self.theirs = (
            ConnectionHandler({"default": self.database.settings()})["default"] for _ in range(2)
        )
        self.run("CREATE TABLE notes (note text UNIQUE)")
        self.threads, self.told = [], []
        self.transaction = transactions.TransactionManager(self.ours, self.database, self.in_thread)

    def in_thread(self, work):
        self.threads.append((work, Deferred()))
        return self.threads[-1][1]

    def end_thread(self):
        work, result = self.threads.pop(0)
        maybeDeferred(work).chainDeferred(result)

    def tell(self, news):
        self.transaction.when_safe(partial(self.told.append, news))

    def run(self, statement, *values):
        with self.ours.cursor() as cursor:
            cursor.execute(statement, values)

    def write(self, note):
        self.run("INSERT INTO notes VALUES (%s)", note)

    @property
    def saved(self):
        with self.theirs.cursor() as cursor:
            cursor.execute("SELECT note FROM notes ORDER BY note")
            return [note for (note,) in cursor.fetchall()]


@pytest.fixture
def kept(tmp_path, django_db_blocker, monkeypatch):
    def end(status):
        kept.ours.connection.close()
        raise SystemExit(status)

    monkeypatch.setattr(transactions.os, "_exit", end)
    with django_db_blocker.unblock():
        kept = Kept(tmp_path)
        connections[ALIAS] = kept.ours
        yield kept
        del connections[ALIAS]
        kept.ours.close()
        kept.theirs.close()


def ending(kept, *actions):
    """The status with which the Server ends, in the course of a transaction."""
    with pytest.raises(SystemExit) as ended:
        kept.transaction.__enter__()
        for action in actions:
            action()
        kept.transaction.__exit__()
    return ended.value.code


def test_nothing_of_a_transaction_is_saved_until_all_of_it_is(kept):
    with kept.transaction:
        with transaction.atomic(ALIAS):
            kept.write("a")
        with kept.transaction:
            kept.write("b")
        assert kept.saved == []
    assert kept.saved == ["a", "b"]
    kept.write("c")
    assert kept.saved == ["a", "b", "c"]


def test_a_transaction_that_is_cut_short_by_a_fault_is_saved_as_memory_has_it(kept):
    with pytest.raises(DatabaseError), kept.transaction:
        kept.write("a")
        with transaction.atomic(ALIAS):
            kept.write("b")
            kept.write("a")
    assert kept.saved == ["a"]


def commit(kept, note):
    with kept.transaction:
        kept.write(note)
    kept.tell(note)


@on_sqlite
def test_nothing_is_told_until_it_is_on_the_disk_and_one_wait_serves_many(kept, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fdatasync", lambda file: synced.append(os.fstat(file).st_ino))
    for note in "abc":
        commit(kept, note)
    kept.tell("talk")
    assert kept.saved == ["a", "b", "c"] and kept.told == []
    kept.end_thread()
    assert kept.told == ["a"]
    kept.end_thread()
    assert kept.told == ["a", "b", "c", "talk"] and not kept.threads
    assert synced == [Path(f"{kept.file}-wal").stat().st_ino] * 2
    kept.tell("more talk")
    assert kept.told[-1] == "more talk"


@on_sqlite
def test_a_write_outside_a_transaction_is_waited_for_too_and_a_stop_waits_at_once(kept):
    kept.write("a")
    kept.tell("a")
    assert kept.told == []
    kept.transaction.make_safe()
    assert kept.told == ["a"]


def test_what_is_told_in_a_transaction_waits_for_its_end(kept):
    with kept.transaction:
        kept.tell("a")
        kept.write("a")
        assert kept.told == []
    while kept.threads:
        assert kept.told == []
        kept.end_thread()
    assert kept.told == ["a"]


@on_sqlite
def test_last_words_go_at_once_and_their_transaction_then_waits_itself(kept, monkeypatch):
    monkeypatch.setattr("os.fdatasync", sync := Mock())
    with kept.transaction:
        kept.write("a")
        kept.tell("goodbye")
        kept.transaction.make_safe()
        assert kept.told == ["goodbye"] and not sync.called
    assert sync.called


@on_sqlite
def test_a_disk_that_fails_ends_the_server_before_anything_is_told(kept, monkeypatch):
    halts = []
    monkeypatch.setattr(transactions, "halt", lambda cause, status: halts.append(status))
    commit(kept, "a")
    monkeypatch.setattr("os.fdatasync", Mock(side_effect=OSError("Input/output error")))
    kept.end_thread()
    assert halts == [OUTAGE] and kept.told == []


@on_sqlite
def test_an_unsynced_write_keeps_nobody_waiting_unless_more_is_written_with_it(kept):
    with kept.transaction, kept.transaction.unsynced():
        kept.write("a")
    kept.tell("a")
    with kept.transaction:
        with kept.transaction.unsynced():
            kept.write("b")
        kept.write("c")
        assert kept.saved == ["a"]
    kept.tell("c")
    assert kept.saved == ["a", "b", "c"] and kept.told == ["a"]


def spoil(kept):
    with suppress(DatabaseError), transaction.atomic(ALIAS, savepoint=False):
        kept.run("SELECT * FROM nowhere")


def test_a_spoilt_transaction_ends_the_server_only_if_it_had_written(kept):
    with kept.transaction:
        spoil(kept)
    with kept.transaction:
        kept.write("a")
    assert ending(kept, lambda: kept.write("b"), lambda: spoil(kept)) == 1
    assert kept.saved == ["a"]


def test_a_commit_that_is_refused_ends_the_server(kept):
    """Django's foreign keys are checked only then."""
    kept.run("CREATE TABLE pins (note text REFERENCES notes (note) DEFERRABLE INITIALLY DEFERRED)")
    pin = partial(kept.run, "INSERT INTO pins VALUES ('b')")
    assert ending(kept, lambda: kept.write("a"), pin) == 1
    assert kept.saved == []


@pytest.mark.skipif(not postgres.WANTED, reason="`make test-postgres` runs this")
def test_any_error_spoils_a_transaction_on_postgresql(kept):
    def err():
        with suppress(DatabaseError):
            kept.write("a")

    assert ending(kept, lambda: kept.write("a"), err) == 1


@on_sqlite
def test_syncing_is_left_to_the_thread_on_a_new_connection_too(kept):
    kept.ours.close()
    with kept.ours.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchall() == [(1,)], "It should be NORMAL."


@on_sqlite
def test_a_full_database_ends_the_server_with_nothing_half_written(kept):
    kept.run("PRAGMA max_page_count = 8")
    assert ending(kept, lambda: kept.write("a"), lambda: kept.write("b" * 100_000)) == OUTAGE
    assert kept.saved == []


@on_sqlite
def test_a_lock_stops_no_transaction_that_only_reads_and_is_waited_out(kept):
    kept.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(kept.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with kept.transaction:
            kept.run("SELECT * FROM notes")
        assert ending(kept, lambda: kept.write("a")) == OUTAGE
        assert "locked" in kept.database.probe()
    assert kept.database.probe() == ""


@on_sqlite
def test_nothing_is_written_to_a_file_that_has_gone_and_no_other_is_made(kept, tmp_path):
    away = kept.file.rename(tmp_path / "elsewhere")
    assert ending(kept, lambda: kept.write("a")) == OUTAGE
    assert "No such file" in kept.database.probe() and not kept.file.exists()
    kept.file.touch()
    assert "is empty" in kept.database.probe()
    away.replace(kept.file)
    assert (kept.database.probe(), kept.saved) == ("", [])
