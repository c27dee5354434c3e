"""A game is made, opened and restored only in a database that is its own, and fit for it."""

import json

import pytest

from server.cli import lifecycle
from tests.support import postgres
from tests.support.live import BIN, CHECKOUT, one_line, run
from tests.support.stored import Stored

on_postgres = pytest.mark.skipif(not postgres.WANTED, reason="`make test-postgres` runs this")


@pytest.fixture(autouse=True)
def unstarted(monkeypatch):
    """`run` does all but migrate and play, for which these games are too small."""
    monkeypatch.setattr(lifecycle, "manage", lambda *_, **__: None)
    monkeypatch.setattr(lifecycle.Supervisor, "run", lambda *_, **__: None)


def refusals(game, **variables):
    commands = [["run", "--port", game.port], ["restore", game.file], ["backup"]]
    lines = [one_line(game.command(*words, **variables)) for words in commands]
    assert (game.data / "secret").read_text() == "first" and (game.data / "areas").exists()
    return lines


def ran_on_postgres(game):
    """All that a release with no `engine` file leaves to show it."""
    (game.data / "server.lock").write_text(json.dumps({"pid": 1, "postgresql": True}))


@on_postgres
def test_postgresql_does_not_take_over_the_folder_of_a_game_in_sqlite(stored, tmp_path):
    game, url = Stored(tmp_path / "other", on_postgres=False), postgres.shared().new_database()
    stored.must("backup", game.file)
    for line in refusals(game, DATABASE_URL=url):
        assert "is kept in SQLite" in line and "Unset it" in line and "--data" in line
    variables = {"STREET_ANGELS_DATA": str(game.data), "DATABASE_URL": url}
    assert "is kept in SQLite" in run(BIN / "evennia", "migrate", cwd=CHECKOUT, **variables).stderr

    game.must("run", "--port", game.port)
    assert all("is kept in SQLite" in line for line in refusals(game, **stored.variables))


@pytest.mark.parametrize("leftover", [False, True])
def test_nor_does_sqlite_take_over_that_of_a_game_in_postgresql(on_sqlite, leftover):
    on_sqlite.must("backup", on_sqlite.file)
    ran_on_postgres(on_sqlite)
    if not leftover:
        (on_sqlite.data / "game.sqlite3").unlink()
    for line in refusals(on_sqlite):
        assert "is kept in PostgreSQL" in line and ("write SQLite in" in line) == leftover
    (on_sqlite.data / "engine").write_text("sqlite\n")
    on_sqlite.must("restore", on_sqlite.file)


@on_postgres
def test_a_restored_game_is_known_to_be_in_postgresql_and_is_not_begun_again(stored):
    stored.must("backup", stored.file)
    stored.must("restore", stored.file)
    assert all("is kept in PostgreSQL" in line for line in refusals(stored, DATABASE_URL=""))
    empty = postgres.shared().new_database()
    line = one_line(stored.command("run", "--port", stored.port, DATABASE_URL=empty))
    assert "belongs to a game that is not in" in line


@on_postgres
@pytest.mark.parametrize("locked", [False, True])
def test_a_game_in_postgresql_opens_and_moves_beside_a_leftover_file(stored, locked):
    (stored.data / "game.sqlite3").write_text("left over")
    if locked:
        ran_on_postgres(stored)
    assert "new game" not in stored.must("run", "--port", stored.port)
    stored.must("backup", stored.file)
    stored.must("restore", stored.file, DATABASE_URL=postgres.shared().new_database())
    assert (stored.data / "game.sqlite3").read_text() == "left over"


@on_postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_another_encoding_gets_no_game_but_one_that_is_there_can_be_moved(stored, encoding):
    stored.query("ALTER TABLE records_fightrecord ADD place text")
    stored.query("UPDATE records_fightrecord SET place = 'café'")
    stored.must("backup", stored.file)
    old = postgres.shared().new_database(encoding)
    for line in refusals(stored, DATABASE_URL=old)[:2]:
        assert f"is {encoding}" in line and "--encoding UTF8" in line

    dump = stored.folder / "game.sql"
    assert not run("pg_dump", f"--file={dump}", stored.database_url).returncode
    assert not run("psql", f"--file={dump}", old).returncode
    assert "Move this game" in stored.must("run", "--port", stored.port, DATABASE_URL=old)
    stored.must("backup", stored.file, DATABASE_URL=old)
    stored.variables["DATABASE_URL"] = postgres.shared().new_database()
    stored.must("restore", stored.file)
    assert stored.query("SELECT place FROM records_fightrecord") == [("café",)]
