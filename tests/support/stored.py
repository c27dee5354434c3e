"""A game with just enough in it to be backed up, and the command run in this process."""

import json
from zipfile import ZipFile

from click.testing import CliRunner

from server.cli.main import main
from server.databases.ownership import REGISTER
from tests.support.live import Server


class Stored(Server):
    def __init__(self, folder, **options):
        super().__init__(folder, **options)
        self.file = folder / "kept.zip"
        (self.data / "logs").mkdir(parents=True)
        (self.data / "areas").mkdir()
        (self.data / "areas" / "pier.yaml").write_text("name: Pier")
        (self.data / "secret").write_text("first")
        self.query("CREATE TABLE django_migrations (app text, name text)")
        self.query("INSERT INTO django_migrations VALUES ('records', '0001_initial')")
        self.query("CREATE TABLE records_fightrecord (id int PRIMARY KEY)")
        self.query("INSERT INTO records_fightrecord VALUES (1)")

    def command(self, *arguments, **variables):
        variables = {"STREET_ANGELS_DATA": str(self.data), **self.variables, **variables}
        words = list(map(str, arguments))
        done = CliRunner().invoke(main, words, env=variables, catch_exceptions=False)
        done.returncode = done.exit_code
        return done

    def must(self, *arguments, **variables):
        done = self.command(*arguments, **variables)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def add_table(self, name, columns):
        """As a later migration would."""
        self.query(f"CREATE TABLE IF NOT EXISTS {REGISTER} (name text)")
        self.query(f"INSERT INTO {REGISTER} VALUES ('{name}')")
        self.query(f"CREATE TABLE {name} ({columns})")

    def fights(self):
        return [number for (number,) in self.query("SELECT id FROM records_fightrecord ORDER BY 1")]

    def files(self):
        """What a refused restore must leave as it is."""
        paths = sorted(self.data.rglob("*"))
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def altered(self, members=(), **manifest):
        """A backup with other members, or without those given as None."""
        self.must("backup", self.file)
        with ZipFile(self.file) as backup:
            contents = {name: backup.read(name) for name in backup.namelist()}
        contents["manifest.json"] = json.dumps(json.loads(contents["manifest.json"]) | manifest)
        with ZipFile(self.file, "w") as backup:
            for name, content in (contents | dict(members)).items():
                if content is not None:
                    backup.writestr(name, content)
        return self.file
