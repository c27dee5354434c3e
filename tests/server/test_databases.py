"""`DATABASE_URL`, and what differs on PostgreSQL."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from server.databases.base import Damaged
from server.databases.postgresql import APPLICATION, PostgreSQL
from server.databases.sqlite import SQLite
from tests import postgres
from tests.e2e.live import one_line
from world.records.models import RuleBookVersion


def test_a_url_becomes_djangos_settings():
    url = "postgres://ada:p%40ss@127.0.0.1:5299/angels?sslmode=require&connect_timeout=3"
    assert PostgreSQL(url).settings() == {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": "angels",
        "USER": "ada",
        "PASSWORD": "p@ss",
        "HOST": "127.0.0.1",
        "PORT": "5299",
        "OPTIONS": {
            "sslmode": "require",
            "connect_timeout": "3",
            "tcp_user_timeout": "10000",
            "keepalives_idle": "5",
            "keepalives_interval": "1",
            "application_name": APPLICATION,
        },
    }


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ada:hunter2@localhost/angels",
        "postgresql://ada:hunter2@localhost",
        "postgresql://ada:hunter2%zz@localhost/angels",
        "postgresql://ada:p@hunter2@localhost/angels",
        "postgresql://ada:p/hunter2@localhost/angels",
        "postgresql://ada:hunter2@localhost/angels?colour=red",
    ],
)
def test_a_bad_url_is_refused_without_showing_its_password(on_sqlite, url):
    line = one_line(on_sqlite.command("start", DATABASE_URL=url))
    assert "DATABASE_URL must be like" in line and "hunter2" not in line


def test_a_missing_extra_is_named(on_sqlite, monkeypatch):
    monkeypatch.delitem(sys.modules, "server.databases.postgresql")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    line = one_line(on_sqlite.command("start", DATABASE_URL="postgresql:///angels"))
    assert "street-angels[postgres]" in line


def test_a_server_that_is_not_there_is_named(on_sqlite):
    url = f"postgresql://ada:hunter2@/angels?host={on_sqlite.folder}"
    line = one_line(on_sqlite.command("backup", DATABASE_URL=url))
    assert "database 'angels'" in line and "that PostgreSQL is running" in line
    assert "hunter2" not in line


def test_json_keeps_the_order_of_its_keys_and_can_be_asked_for_one(db):
    book = {"zebra": {"yy": 1, "x": 2}, "ant": 1.0}
    kept = RuleBookVersion.objects.filter(pk=RuleBookVersion.objects.create(book=book).pk)
    assert repr(kept.get().book) == repr(book)
    assert kept.filter(book__has_key="ant") and not kept.filter(book__has_key="yy")


@pytest.mark.skipif(not postgres.WANTED, reason="`make test-postgres` runs these")
class TestOnPostgreSQL:
    def test_a_wrong_password_is_said_to_be_wrong(self, stored):
        url = stored.database_url.replace(postgres.IN_A_URL, "hunter2")
        line = one_line(stored.command("backup", DATABASE_URL=url))
        assert "password authentication failed" in line and "hunter2" not in line

    def test_no_program_is_given_the_password_as_an_argument(self, stored, monkeypatch):
        commands, run = [], subprocess.run
        monkeypatch.setattr(
            subprocess, "run", lambda words, **rest: commands.append(words) or run(words, **rest)
        )
        stored.must("backup", stored.file)
        stored.must("restore", stored.file)
        assert {words[0] for words in commands} == {"pg_dump", "pg_restore", "psql"}
        assert "s3cret" not in str(commands)

    def test_missing_client_programs_are_named(self, stored):
        assert "`pg_dump` on the PATH" in one_line(stored.command("backup", PATH="/nowhere"))

    def test_a_restore_that_fails_half_way_changes_nothing(self, stored):
        stored.query("CREATE TABLE taken (id int)")
        stored.must("backup", stored.file)
        stored.query("DROP TABLE taken; CREATE SEQUENCE taken")
        stored.query("INSERT INTO records_fightrecord VALUES (2)")
        (stored.data / "secret").write_text("second")
        assert "which is as it was" in one_line(stored.command("restore", stored.file))
        assert stored.fights() == [1, 2] and (stored.data / "secret").read_text() == "second"

    def test_a_game_that_runs_from_another_folder_is_not_restored_over(self, stored):
        stored.must("backup", stored.file)
        with psycopg.connect(stored.database_url, application_name=APPLICATION):
            assert "A game is using" in one_line(stored.command("restore", stored.file))

    def test_another_programs_database_is_neither_restored_over_nor_from(self, stored):
        stored.query("ALTER TABLE records_fightrecord RENAME TO recipes")
        stored.must("backup", stored.file)
        assert "not a game of Street Angels" in one_line(stored.command("restore", stored.file))
        stored.query("DROP TABLE django_migrations")
        assert "not a game's" in one_line(stored.command("restore", stored.file))


class TestAFileThatWasMovedInPlay:
    @pytest.fixture
    def game(self, tmp_path):
        """A data folder as the Server leaves it, with the last of its play only in the log."""
        database = SQLite(tmp_path / "game.sqlite3")
        with closing(self.filled(tmp_path / "played", 100)) as played:
            self.real = (tmp_path / "played").read_bytes()
            played.execute("UPDATE said SET words = 'last words' WHERE rowid IN (1, 100)")
            shutil.copy(tmp_path / "played-wal", tmp_path / "game.sqlite3-wal")
        database.doubt()
        return database

    @staticmethod
    def filled(file, rows):
        database = sqlite3.connect(file, isolation_level=None)
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE said (words)")
        database.executemany("INSERT INTO said VALUES (?)", [["x" * 3000]] * rows)
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return database

    @pytest.mark.parametrize("wrong", ["half copied", "another game's"])
    def test_nothing_is_written_until_the_right_file_is_back(self, game, tmp_path, wrong):
        self.filled(tmp_path / "other", 300).close()
        other = (tmp_path / "other").read_bytes()
        stranger = self.real[: len(self.real) // 2] if wrong == "half copied" else other
        game.file.write_bytes(stranger)
        assert "Put the right one back" in game.probe()
        for use in (game.check_not_mislaid, game.migrations):
            with pytest.raises(Damaged, match="left alone"):
                use()
        assert game.file.read_bytes() == stranger

        game.file.write_bytes(self.real)
        assert game.probe() == "" and b"last words" in game.file.read_bytes()
        assert not list(tmp_path.glob("*-moved"))

    def test_another_file_is_taken_once_the_log_has_been_deleted(self, game, tmp_path):
        self.filled(game.file.with_name("other"), 300).close()
        game.file.with_name("other").rename(game.file)
        assert "delete game.sqlite3-wal" in game.probe()
        (tmp_path / "game.sqlite3-wal").unlink()
        assert game.probe() == ""
