"""Another program's tables are not built beside, backed up, or touched by a restore."""

import gzip
import sqlite3
import subprocess
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import connection

from server.databases.ownership import APPS, MIGRATIONS, REGISTER, UNREGISTERED, survey
from tests.support import postgres
from tests.support.live import BIN, CHECKOUT, one_line, run

on_postgres = pytest.mark.skipif(not postgres.WANTED, reason="`make test-postgres` runs this")
OTHERS = {
    "a shop": ["orders"],
    "Django": ["django_migrations", "django_content_type", "auth_group", "records_album"],
    "Evennia": ["django_migrations", "accounts_accountdb", "objects_objectdb"],
}


def tables(game):
    on_sqlite = "SELECT name FROM sqlite_master WHERE type = 'table'"
    query = "SELECT relname FROM pg_stat_user_tables" if game.database_url else on_sqlite
    return {name for (name,) in game.query(query)}


def give_away(game, names):
    """Its database becomes another program's, which has an app of the same name as ours."""
    for table in tables(game):
        game.query(f"DROP TABLE {table}")
    for table in names:
        game.query(f"CREATE TABLE {table} (app text, name text)")
        game.query(f"INSERT INTO {table} VALUES ('records', '0001_initial')")


def add_orders(game):
    game.query("CREATE TABLE orders (note text UNIQUE)")
    game.query("INSERT INTO orders VALUES ('forty noodles')")


@pytest.mark.parametrize("names", OTHERS.values(), ids=OTHERS)
def test_no_game_is_made_or_restored_in_another_programs_database(stored, names):
    stored.must("backup", stored.file)
    give_away(stored, names)
    starts = [["start", "--port", stored.port], ["password", "owner"]]
    for command in (*starts, ["restore", stored.file], ["backup"]):
        line = one_line(stored.command(*command))
        assert "not a game's" in line and min(names) in line and "left alone" in line
    assert tables(stored) == set(names) and not (stored.data / "backups").exists()


def test_nor_by_evennias_own_launcher(stored):
    give_away(stored, OTHERS["Evennia"])
    variables = {"STREET_ANGELS_DATA": str(stored.data), **stored.variables}
    done = run(BIN / "evennia", "migrate", cwd=CHECKOUT, **variables)
    assert done.returncode == 1 and "not a game's" in done.stderr
    assert tables(stored) == set(OTHERS["Evennia"])


@on_postgres
def test_nor_beside_another_schema(stored):
    give_away(stored, [])
    stored.query("CREATE SCHEMA shop; CREATE TABLE shop.orders (note text)")
    assert "shop.orders" in one_line(stored.command("start", "--port", stored.port))


def test_a_first_start_that_was_cut_short_is_known_for_ours(stored):
    stored.must("backup", stored.file)
    give_away(stored, [])
    variables = {"STREET_ANGELS_DATA": str(stored.data), **stored.variables}
    words = ["migrate", "sessions", "--skip-checks", "--settings=server.conf.settings"]
    run(BIN / "python", "-m", "django", *words, cwd=CHECKOUT, **variables)
    assert "django_session" in tables(stored) and "records_fightrecord" not in tables(stored)
    stored.must("restore", stored.file)
    assert stored.fights() == [1] and "django_session" not in tables(stored)


def test_every_table_and_app_of_the_game_is_known_for_ours(db):
    def ask(query):
        with connection.cursor() as cursor:
            cursor.execute(query)
            return [value for (value,) in cursor.fetchall()]

    present = connection.introspection.table_names()
    assert set(present) - {MIGRATIONS} == {REGISTER, *ask(f"SELECT name FROM {REGISTER}")}
    assert survey(present, ask).others == ()
    migrated = [app for app in apps.get_app_configs() if find_spec(f"{app.name}.migrations")]
    assert {app.label for app in migrated if app.models_module} <= APPS


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_so_is_every_table_that_a_release_made_with_no_register(number):
    dump = Path(__file__).parents[2] / "slow" / "e2e" / "released" / f"format-{number}.sql.gz"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress(dump.read_bytes()).decode())
        names = database.execute("SELECT tbl_name FROM sqlite_master")
        assert {name for (name,) in names} - UNREGISTERED == {"sqlite_sequence"}


@pytest.mark.parametrize("registered", [False, True])
def test_a_backup_takes_only_our_tables_and_a_restore_touches_no_other(stored, registered):
    if registered:
        stored.add_table("later", "id int")
    add_orders(stored)
    stored.query("CREATE TABLE records_album (id int)")
    stored.must("backup", stored.file)
    with ZipFile(stored.file) as backup:
        assert not any(b"noodles" in backup.read(name) for name in backup.namelist())
    stored.query("INSERT INTO orders VALUES ('tea')")
    stored.query("INSERT INTO records_album VALUES (7)")
    stored.query("INSERT INTO records_fightrecord VALUES (2)")

    stored.must("restore", stored.file)
    assert stored.fights() == [1] and ("later" in tables(stored)) == registered
    assert stored.query("SELECT note FROM orders ORDER BY 1") == [("forty noodles",), ("tea",)]
    assert stored.query("SELECT id FROM records_album") == [(7,)]


def test_nor_does_a_backup_that_holds_another_programs_tables_bring_them_back(stored):
    """A game with no register put every table into its backups."""
    add_orders(stored)
    if stored.database_url:
        stored.query("ALTER TABLE orders ADD id serial; CREATE VIEW bill AS TABLE orders")
        words = ["pg_dump", "--format=custom", "--table=public.*", stored.database_url]
        whole = {"game.pgdump": subprocess.check_output(words)}
    else:
        whole = {"game.sqlite3": (stored.data / "game.sqlite3").read_bytes()}
    file = stored.altered(whole)
    stored.query("UPDATE orders SET note = 'tea'")
    stored.query("INSERT INTO records_fightrecord VALUES (2)")
    stored.must("restore", file)
    assert stored.fights() == [1] and stored.query("SELECT note FROM orders") == [("tea",)]


def test_a_restore_that_meets_another_table_of_the_same_name_changes_nothing(stored):
    stored.add_table("orders", "id int")
    stored.must("backup", stored.file)
    stored.query("DROP TABLE orders")
    stored.query(f"DELETE FROM {REGISTER}")
    add_orders(stored)
    stored.query("INSERT INTO records_fightrecord VALUES (2)")
    (stored.data / "secret").write_text("second")
    assert "which is as it was" in one_line(stored.command("restore", stored.file))
    assert stored.fights() == [1, 2] and (stored.data / "secret").read_text() == "second"
    assert stored.query("SELECT note FROM orders") == [("forty noodles",)]


def test_a_restore_keeps_our_indexes_and_gives_no_number_twice(on_sqlite):
    on_sqlite.add_table("later", "id integer PRIMARY KEY AUTOINCREMENT, note text")
    on_sqlite.query("CREATE INDEX later_by_note ON later (note)")
    on_sqlite.query("INSERT INTO later VALUES (1, 'kept'), (2, 'deleted')")
    on_sqlite.query("DELETE FROM later WHERE id = 2")
    on_sqlite.must("backup", on_sqlite.file)
    on_sqlite.must("restore", on_sqlite.file)
    on_sqlite.query("INSERT INTO later (note) VALUES ('new')")
    rows = on_sqlite.query("SELECT * FROM later INDEXED BY later_by_note ORDER BY note")
    assert rows == [(1, "kept"), (3, "new")]


@on_postgres
@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("CREATE VIEW scores AS TABLE records_fightrecord", "view scores depends on"),
        ("ALTER TABLE orders ADD fight int REFERENCES records_fightrecord", "on table orders"),
        ("INSERT INTO django_migrations VALUES ('shop', '0001_initial')", "program (shop) shares"),
    ],
)
def test_a_restore_that_would_cost_another_program_anything_is_refused(stored, statement, cause):
    add_orders(stored)
    stored.query(statement)
    stored.must("backup", stored.file)
    stored.query("INSERT INTO records_fightrecord VALUES (2)")
    line = one_line(stored.command("restore", stored.file))
    assert cause in line and "Make an empty database" in line and stored.fights() == [1, 2]
