"""What an owner adds to the game's tables spoils no backup, and is never lost in silence."""

import subprocess

import pytest

from tests.server.databases.test_databases import later_programs
from tests.support import postgres
from tests.support.live import one_line

AUDIT = """
    CREATE TABLE audit (fight int);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN INSERT INTO public.audit VALUES (NEW.id); RETURN NEW; END $$;
    CREATE TRIGGER noting AFTER INSERT ON records_fightrecord FOR EACH ROW EXECUTE FUNCTION note()
"""
VENUES = """
    CREATE TABLE venues (id int PRIMARY KEY);
    INSERT INTO venues VALUES (1);
    ALTER TABLE records_fightrecord ADD venue int DEFAULT 1 CONSTRAINT held_at REFERENCES venues
"""
TWICE = "CREATE FUNCTION twice(int) RETURNS int IMMUTABLE RETURN $1 * 2;"


def test_a_later_column_and_index_are_named_as_they_go(stored):
    stored.must("backup", stored.file)
    assert "are without" not in stored.must("restore", stored.file)
    stored.query("ALTER TABLE records_fightrecord ADD stars int")
    stored.query("CREATE INDEX by_stars ON records_fightrecord (stars)")
    said = stored.must("restore", stored.file)
    assert "column stars of table records_fightrecord" in said and "index by_stars" in said


def test_a_trigger_in_sqlite_stays_or_is_named(on_sqlite, tmp_path):
    on_sqlite.query("CREATE TABLE audit (fight int)")
    on_sqlite.query(
        "CREATE TRIGGER noting AFTER INSERT ON records_fightrecord "
        "BEGIN INSERT INTO audit VALUES (NEW.id); END"
    )
    on_sqlite.must("backup", on_sqlite.file)
    assert "are without" not in on_sqlite.must("restore", on_sqlite.file)
    on_sqlite.query("INSERT INTO records_fightrecord VALUES (2)")
    assert on_sqlite.query("SELECT * FROM audit") == [(2,)]
    assert "trigger noting" in on_sqlite.must("restore", on_sqlite.file, "--data", tmp_path / "new")


@pytest.mark.skipif(not postgres.WANTED, reason="`make test-postgres` runs these")
class TestOnPostgreSQL:
    @pytest.mark.parametrize(
        ("addition", "name"),
        [
            (AUDIT, "trigger records_fightrecord noting"),
            (VENUES, "foreign key records_fightrecord held_at"),
            (f"{TWICE} CREATE INDEX doubled ON records_fightrecord (twice(id))", "index doubled"),
            (f"{TWICE} CREATE POLICY few ON records_fightrecord USING (twice(id) < 9)", "few"),
        ],
        ids=["trigger", "foreign key", "index", "policy"],
    )
    def test_it_stays_in_place_and_is_named_elsewhere(self, stored, addition, name):
        stored.add_table("later", "id serial")
        stored.query(addition)
        stored.must("backup", stored.file, PATH=later_programs(stored, "SET patience = 0;"))
        assert "are without" not in stored.must("restore", stored.file)

        stored.variables["DATABASE_URL"] = postgres.shared().new_database()
        assert name in stored.must("restore", stored.file) and stored.fights() == [1]
        assert stored.query("SELECT 1 FROM pg_indexes WHERE indexname = 'records_fightrecord_pkey'")

    def test_triggers_and_grants_stay_as_they_are_and_not_as_they_were(self, stored):
        postgres.shared().administer("CREATE ROLE reporter")
        stored.query("GRANT DELETE ON records_fightrecord TO reporter")
        stored.must("backup", stored.file)
        stored.query(f"""{AUDIT};
            REVOKE DELETE ON records_fightrecord FROM reporter;
            GRANT SELECT ON records_fightrecord TO reporter;
            GRANT SELECT (app) ON django_migrations TO reporter;
            ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO reporter
        """)
        assert "are without" not in stored.must("restore", stored.file)
        stored.query("INSERT INTO records_fightrecord VALUES (2)")
        assert stored.query("TABLE audit") == [(2,)]
        assert stored.query("""SELECT
            has_table_privilege('reporter', 'records_fightrecord', 'SELECT'),
            has_table_privilege('reporter', 'records_fightrecord', 'DELETE'),
            has_column_privilege('reporter', 'django_migrations', 'app', 'SELECT'),
            has_column_privilege('reporter', 'django_migrations', 'name', 'SELECT')
        """) == [(True, False, True, False)]

    def test_so_it_is_from_a_backup_that_holds_every_table(self, stored):
        stored.query(f"{AUDIT}; {VENUES}")
        words = ["pg_dump", "--format=custom", "--table=public.*", stored.database_url]
        file = stored.altered({"game.pgdump": subprocess.check_output(words)})
        said = stored.must("restore", file, DATABASE_URL=postgres.shared().new_database())
        assert "noting" in said and "held_at" in said

    def test_a_foreign_key_that_the_old_rows_break_is_named(self, stored):
        stored.query(VENUES)
        stored.must("backup", stored.file)
        stored.query("DELETE FROM records_fightrecord; DELETE FROM venues")
        assert "held_at" in stored.must("restore", stored.file) and stored.fights() == [1]

    @pytest.mark.parametrize(
        ("column", "needed"),
        [
            ("mood", "type mood"),
            ("int DEFAULT twice(1)", "function twice"),
            ("int CHECK (twice(id) > 0)", "function twice"),
            ("int DEFAULT nextval('tickets')", "sequence tickets"),
        ],
    )
    def test_no_backup_is_made_of_a_table_that_cannot_stand_alone(self, stored, column, needed):
        stored.query(f"{TWICE} CREATE TYPE mood AS ENUM ('calm'); CREATE SEQUENCE tickets")
        stored.query(f"ALTER TABLE records_fightrecord ADD extra {column}")
        assert f"needs {needed}" in one_line(stored.command("backup", stored.file))
        assert not stored.file.exists()
