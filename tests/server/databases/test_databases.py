"""`DATABASE_URL`, and what differs on PostgreSQL."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import psycopg
import pytest

from server.databases.base import Damaged
from server.databases.postgresql import APPLICATION, PostgreSQL
from server.databases.sqlite import SQLite
from tests.support import postgres
from tests.support.live import one_line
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
    ("url", "cause"),
    [
        ("mysql://ada:hunter2@localhost/angels", "begins with `mysql://`"),
        ("postgresql+psycopg://ada:hunter2@localhost/angels", "with `postgresql+psycopg://`"),
        ('"postgresql://ada:hunter2@localhost/angels"', 'begins with `"postgresql://`'),
        ("host=localhost password=hunter2", "must begin with postgresql://"),
        ("postgresql://ada:hunter2@localhost", "names no database"),
        ("postgresql://ada:hunter2@localhost:5432/?sslmode=require", "names no database"),
        ("postgresql://ada:hunter2@localhost/angels?pgbouncer=true", "option 'pgbouncer', which"),
        ("postgresql://ada:hunter2@localhost/angels?ssl=true&schema=public", "option 'schema'"),
        ("postgresql:///angels?password=hunter2&pgbouncer=true", "option 'pgbouncer', which"),
        ("postgresql://ada:hunter2@localhost/angels?sslmode", "value for the option 'sslmode'"),
        ("postgresql:///angels?options=-cjit=off", "write = as %3D"),
        ("postgresql://ada:hunter2@localhost:port/angels", "is not a number"),
        ("postgresql://ada:hunter2/angels", "is not a number"),
        ("postgresql://ada:hunter2@localhost/100%", "a database's name that cannot be read"),
        ("postgresql://ada:hunter2@[::1/angels", "[brackets]"),
        ("postgresql://ada:hunter2%zz@localhost/angels", "or a password, write"),
        ("postgresql://ada:p@hunter2@localhost/angels", "or a password, write"),
        ("postgresql://ada:p/hunter2@localhost/angels", "or a password, write"),
        ("postgresql://ada:p/q?hunter2@localhost/angels", "or a password, write"),
        ("postgresql://ada:p@q?hunter2=r@localhost/angels", "or a password, write"),
        ("postgresql:///angels?password=p&hunter2", "or a password, write"),
        ("postgresql:///angels?password=hunter2%", "value for the option 'password'"),
    ],
)
def test_a_bad_url_is_refused_for_its_real_cause_without_its_password(on_sqlite, url, cause):
    line = one_line(on_sqlite.command("start", DATABASE_URL=url))
    assert cause in line and "hunter2" not in line
    assert ("or a password" in line) == ("or a password" in cause)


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

    def test_a_game_that_runs_from_another_folder_is_not_restored_over(self, stored):
        stored.must("backup", stored.file)
        with psycopg.connect(stored.database_url, application_name=APPLICATION):
            assert "A game is using" in one_line(stored.command("restore", stored.file))

    def test_another_programs_dump_is_not_restored(self, stored):
        stored.query("CREATE TABLE recipes (name text)")
        dump = subprocess.check_output(["pg_dump", "-Fc", "-trecipes", stored.database_url])
        file = stored.altered({"game.pgdump": dump})
        assert "not a game of Street Angels" in one_line(stored.command("restore", file))

    def test_a_backup_by_later_client_programs_is_restored(self, stored):
        path = later_programs(stored, "SET patience_timeout = 0;")
        stored.must("backup", stored.file, PATH=path)
        stored.query("INSERT INTO records_fightrecord VALUES (2)")
        stored.must("restore", stored.file, PATH=path)
        assert stored.fights() == [1]

    def test_no_backup_is_made_that_the_server_could_not_load(self, stored):
        path = later_programs(stored, "ALTER TABLE public.records_fightrecord SET FLYING;")
        line = one_line(stored.command("backup", stored.file, PATH=path))
        assert "that would restore" in line and "FLYING" in line and "client programs" in line
        assert not stored.file.exists()

    def test_a_dump_that_is_too_new_for_pg_restore_is_not_called_damaged(self, stored):
        dump = ZipFile(stored.altered()).read("game.pgdump")
        file = stored.altered({"game.pgdump": b"PGDMP\x01\x63" + dump[7:]})
        assert "made by later client programs" in one_line(stored.command("restore", file))


def later_programs(game, statement):
    """A PATH whose `pg_restore` is as of version 99, and begins its scripts with a statement."""
    program = game.folder / "pg_restore"
    program.write_text(
        f"""#!/bin/bash
        set -eo pipefail
        {shutil.which("pg_restore")} "$@" | sed 's/by pg_dump version: /&99./'
        for word; do
            if [[ $word = --file=*.sql ]]; then
                sed -i '/^SET lock_timeout/a {statement}' "${{word#*=}}"
            fi
        done"""
    )
    program.chmod(0o700)
    return f"{game.folder}:{os.environ['PATH']}"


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
        for use in (game.check_not_mislaid, game.contents):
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
