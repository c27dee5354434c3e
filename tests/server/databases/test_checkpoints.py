"""SQLite loses no commit: not to a power cut, nor to a checkpoint that overlaps it."""

import sqlite3
from contextlib import closing

import pytest

from server.databases.sqlite import SQLite


@pytest.fixture
def database(tmp_path):
    return SQLite(tmp_path / "game.sqlite3")


@pytest.fixture
def game(database):
    """A connection as Django makes it, whose last words are only in the log."""
    with closing(sqlite3.connect(database.file, autocommit=True, timeout=0)) as game:
        game.executescript(database.settings()["OPTIONS"]["init_command"])
        game.executescript("CREATE TABLE said (words); INSERT INTO said VALUES ('quiet night')")
        assert not is_in_the_file(database)
        yield game


def is_in_the_file(database):
    """By its size, since closing a file would drop this process's locks on it."""
    return database.file.stat().st_size > 4096


def test_a_commit_is_on_the_disk_before_it_returns(game):
    full = 2
    assert game.execute("PRAGMA synchronous").fetchall() == [(full,)]


def test_housekeeping_brings_the_log_into_the_file_and_so_keeps_it_short(database, game, tmp_path):
    with closing(database.housekeeping()) as housekeeping:
        for _ in range(20):
            game.execute("INSERT INTO said VALUES (zeroblob(100000))")
            housekeeping.run()
        assert database.file.stat().st_size > 2_000_000
        assert (tmp_path / "game.sqlite3-wal").stat().st_size < 200_000


@pytest.mark.parametrize("step", ["run", "close"])
def test_nobody_can_commit_during_a_checkpoint(database, game, monkeypatch, step):
    outcomes, connect = [], sqlite3.connect

    def interrupt(statement):
        if "wal_checkpoint" in statement:
            try:
                game.execute("INSERT INTO said VALUES ('lost')")
                outcomes.append("committed")
            except sqlite3.OperationalError as error:
                outcomes.append(str(error))

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(interrupt)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    getattr(database.housekeeping(), step)()
    assert outcomes == ["database is locked"] and is_in_the_file(database)
    game.execute("INSERT INTO said VALUES ('afterwards')")


@pytest.mark.parametrize("step", ["run", "close"])
def test_no_checkpoint_begins_while_somebody_is_writing(database, game, step):
    game.executescript("BEGIN; INSERT INTO said VALUES ('half said')")
    getattr(database.housekeeping(), step)()
    assert not is_in_the_file(database)
    game.execute("COMMIT")


def test_nothing_else_makes_a_checkpoint_however_long_the_log(database, game, tmp_path):
    game.execute("PRAGMA synchronous=OFF")
    game.execute("INSERT INTO said VALUES (zeroblob(11000 * 4096))")
    assert not is_in_the_file(database)
    assert database.probe() == ""
    database.contents()
    database.snapshot(tmp_path / "copy")
    assert not is_in_the_file(database)


def test_a_game_that_has_stopped_is_all_in_its_file_beside_an_empty_log(database, game, tmp_path):
    housekeeping = database.housekeeping()
    housekeeping.run()
    game.execute("INSERT INTO said VALUES ('last words')")
    game.close()
    housekeeping.close()
    assert b"last words" in database.file.read_bytes()
    assert (tmp_path / "game.sqlite3-wal").read_bytes() == b""
