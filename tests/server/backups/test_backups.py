"""`backup` and `restore`, on a game that is too small to run."""

import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.live import one_line


def refused(game, file):
    before = game.files()
    line = one_line(game.command("restore", file))
    assert game.files() == before and game.fights() == [1]
    return line


def snapshot_name(game):
    return "game.pgdump" if game.database_url else "game.sqlite3"


def test_a_restore_brings_back_all_that_was_there_and_can_itself_be_undone(stored):
    stored.must("backup", stored.file)
    stored.query("INSERT INTO records_fightrecord VALUES (2)")
    stored.add_table("later", "fight int REFERENCES records_fightrecord (id)")
    (stored.data / "secret").write_text("second")
    (stored.data / "areas" / "pier.yaml").unlink()
    (stored.data / "rules").mkdir()
    (stored.data / "rules" / "hard.yaml").write_text("luck: 0")

    kept = stored.must("restore", stored.file).splitlines()[0].split()[-1]
    assert stored.fights() == [1]
    assert (stored.data / "secret").read_text() == "first"
    assert (stored.data / "areas" / "pier.yaml").read_text() == "name: Pier"
    assert not (stored.data / "rules").exists()
    # A later migration must be able to make its table again.
    stored.add_table("later", "other int")

    stored.must("restore", kept)
    assert stored.fights() == [1, 2]
    assert (stored.data / "secret").read_text() == "second"
    assert (stored.data / "rules" / "hard.yaml").read_text() == "luck: 0"
    assert len(list(stored.data.glob("backups/before-restore-*"))) == 2


def test_a_backup_is_private_and_by_default_goes_into_the_data_folder(stored):
    said = stored.must("backup")
    (file,) = (stored.data / "backups").iterdir()
    assert str(file) in said and stat.S_IMODE(file.stat().st_mode) == 0o600
    members = {"manifest.json", snapshot_name(stored), "secret", "areas/pier.yaml"}
    assert set(ZipFile(file).namelist()) == members


def test_a_backup_replaces_only_a_backup_or_an_empty_file(stored):
    stored.file.touch()
    stored.must("backup", stored.file)
    first = stored.file.read_bytes()
    stored.must("backup", stored.file)
    assert stored.file.read_bytes() != first

    stored.file.write_text("a novel")
    assert "is not a backup" in one_line(stored.command("backup", stored.file))
    assert stored.file.read_text() == "a novel"
    assert "is not a backup" in one_line(stored.command("backup", stored.folder))
    assert "No such file" in one_line(stored.command("backup", stored.folder / "no" / "kept.zip"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"members": {"manifest.json": None}}, "not a backup of Street Angels"),
        ({"members": {"manifest.json": "{"}}, "is damaged"),
        ({"made": "at dawn"}, "is damaged"),
        ({"format": 2}, "later release"),
        ({"migrations": ["0001_initial", "9999_flying"]}, "later release"),
        ({"evennia": [99, 0]}, "later release"),
        ({"engine": "Ledger"}, "of a Ledger database"),
        ({"members": {"game.sqlite3": None, "game.pgdump": None}}, "holds no database"),
        ({"members": {"areas/../../out": "x"}}, "no part of a backup"),
        ({"members": {"logs/server.log": "x"}}, "no part of a backup"),
    ],
)
def test_an_unfit_backup_is_refused_before_anything_is_touched(stored, changes, cause):
    assert cause in refused(stored, stored.altered(**changes))


def test_a_file_that_is_missing_cut_short_or_changed_is_refused(stored):
    assert "No such file" in refused(stored, stored.file)
    whole = stored.altered().read_bytes()
    for broken in (b"", whole[: len(whole) // 2], whole.replace(b"name: Pier", b"name: Peer")):
        stored.file.write_bytes(broken)
        assert "is damaged" in refused(stored, stored.file)


def test_a_sound_zip_with_a_damaged_database_is_refused(stored):
    name = snapshot_name(stored)
    snapshot = ZipFile(stored.altered()).read(name)
    assert "its database" in refused(stored, stored.altered({name: snapshot[:-40] + b"\xff" * 9}))


def test_another_programs_database_is_refused(on_sqlite):
    with closing(sqlite3.connect(":memory:")) as other:
        other.execute("CREATE TABLE recipes (name)")
        file = on_sqlite.altered({"game.sqlite3": other.serialize()})
    assert "not a game of Street Angels" in refused(on_sqlite, file)


def test_a_refused_restore_makes_no_data_folder(on_sqlite):
    shutil.rmtree(on_sqlite.data)
    on_sqlite.file.write_text("a novel")
    assert "not a backup" in one_line(on_sqlite.command("restore", on_sqlite.file))
    assert not on_sqlite.data.exists()


def test_nothing_is_restored_if_what_is_there_cannot_be_kept(stored):
    stored.must("backup", stored.file)
    stored.query("INSERT INTO records_fightrecord VALUES (2)")
    (stored.data / "backups").touch()
    assert "Cannot make the folder" in one_line(stored.command("restore", stored.file))
    assert stored.fights() == [1, 2]


def test_a_damaged_database_is_not_backed_up_and_a_restore_moves_it_aside(on_sqlite):
    on_sqlite.must("backup", on_sqlite.file)
    database = on_sqlite.data / "game.sqlite3"
    damaged = database.read_bytes()[:-4096] + b"\xff" * 4096
    database.write_bytes(damaged)
    assert "is damaged" in one_line(on_sqlite.command("backup", on_sqlite.file))

    said = on_sqlite.must("restore", on_sqlite.file)
    (aside,) = on_sqlite.data.glob("replaced-*")
    assert str(aside) in said and (aside / "game.sqlite3").read_bytes() == damaged
    assert (aside / "areas" / "pier.yaml").exists()
    assert on_sqlite.fights() == [1]


def test_what_a_crash_left_in_the_log_is_kept_and_not_played_into_the_restored_game(on_sqlite):
    on_sqlite.query("PRAGMA journal_mode=WAL")
    on_sqlite.must("backup", on_sqlite.file)
    with closing(sqlite3.connect(on_sqlite.data / "game.sqlite3", autocommit=True)) as running:
        running.execute("INSERT INTO records_fightrecord VALUES (2)")
        at_the_crash = {path: path.read_bytes() for path in on_sqlite.data.glob("game.*")}
    assert len(at_the_crash) == 3
    for path, content in at_the_crash.items():
        path.write_bytes(content)

    kept = on_sqlite.must("restore", on_sqlite.file).splitlines()[0].split()[-1]
    assert on_sqlite.fights() == [1]
    on_sqlite.must("restore", kept)
    assert on_sqlite.fights() == [1, 2]


def test_a_backup_of_format_1_is_restored(on_sqlite):
    """The file is as it was released, and is never changed."""
    shutil.rmtree(on_sqlite.data)
    on_sqlite.must("restore", Path(__file__).with_name("backup-format-1.zip"))
    assert on_sqlite.fights() == [1]
    assert (on_sqlite.data / "areas" / "pier.yaml").read_text() == "name: Pier"
