"""A new game's tables are made in one step, and later migrations must find them as they expect."""

from contextlib import closing

from django.db.utils import ConnectionHandler

from server.databases.sqlite import SQLite
from tests.support.live import BIN, CHECKOUT, Server, run


def made_by(command, folder):
    """Return every column and constraint that a command makes, and what it leaves in each table."""
    folder.mkdir()
    game = Server(folder, on_postgres=False)
    game.data.mkdir()
    words = [*command, "--settings=server.conf.settings"]
    done = run(
        BIN / "python", "-m", "django", *words, cwd=CHECKOUT, STREET_ANGELS_DATA=str(game.data)
    )
    assert not done.returncode, done.stderr
    database = SQLite(game.data / "game.sqlite3")
    with closing(ConnectionHandler({"default": database.settings()})["default"]) as connection:
        tables = {one: described(connection, one) for one in connection.introspection.table_names()}
    return tables, set(game.query("SELECT app, name FROM django_migrations"))


def described(connection, table):
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, table)
        constraints = connection.introspection.get_constraints(cursor, table).values()
        cursor.execute(f"SELECT count(*) FROM {table}")
        (rows,) = cursor.fetchone()
    # The two are one type to SQLite.
    same = {"bigint": "INTEGER"}
    return (
        {one.name: (same.get(one.type_code, one.type_code), one.null_ok) for one in columns},
        {repr(sorted(one.items())) for one in constraints},
        rows,
    )


def test_a_new_game_is_as_every_migration_would_have_left_it(tmp_path, django_db_blocker):
    with django_db_blocker.unblock():
        quick = made_by(["new_game"], tmp_path / "quick")
        slow = made_by(["migrate", "--skip-checks"], tmp_path / "slow")
    assert "records_fightrecord" in quick[0] and quick == slow
