"""A PostgreSQL of the tests' own, on a socket in a folder that is thrown away."""

import atexit
import os
import shutil
import subprocess
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

# Set by `make test-postgres`. Then every game in the tests is on PostgreSQL, unless it says not.
WANTED = bool(os.environ.get("TEST_POSTGRES"))
PASSWORD, IN_A_URL = "s3cret/p@ss", "s3cret%2Fp%40ss"
# Debian keeps the server's programs off the PATH.
_DEBIAN = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
_PATH = os.pathsep.join([os.environ.get("PATH", ""), *_DEBIAN])
# It will not run as root.
_USER = "nobody" if os.geteuid() == 0 else None


class Cluster:
    """The games log in with a password, as a user who is no superuser."""

    def __init__(self):
        self.folder, self._numbers = Path(mkdtemp(prefix="angels-pg-")), count(1)
        if _USER:
            shutil.chown(self.folder, _USER)
        self._run("initdb", "--no-sync", "--username=admin", "--encoding=UTF8", "--locale=C")
        rules = "local all admin trust\nlocal all all scram-sha-256\n"
        (self.folder / "data" / "pg_hba.conf").write_text(rules)
        self.start()
        self.administer(f"CREATE USER angels CREATEDB PASSWORD '{PASSWORD}'")

    def start(self):
        options = f"-F -h '' -k {self.folder}"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self, encoding="UTF8"):
        """Its URL."""
        name = f"game_{next(self._numbers)}"
        self.administer(
            f"CREATE DATABASE {name} OWNER angels ENCODING {encoding} TEMPLATE template0"
        )
        return f"postgresql://angels:{IN_A_URL}@/{name}?host={self.folder}"

    def administer(self, statement):
        admin = {"host": str(self.folder), "user": "admin", "dbname": "postgres"}
        with psycopg.connect(**admin, autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, name, *arguments):
        program = shutil.which(name, path=_PATH)
        assert program, "Install PostgreSQL to run the tests against it."
        command = [program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=_USER, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@cache
def shared():
    cluster = Cluster()
    atexit.register(cluster.remove)
    return cluster
