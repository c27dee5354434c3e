"""Running PostgreSQL's client programs."""

import os
import subprocess
from pathlib import Path

from click import ClickException
from psycopg.conninfo import make_conninfo


class Failed(Exception):
    """A client program failed. The message is what it said."""


class Programs:
    """`pg_dump`, `pg_restore` and `psql`, for one database."""

    def __init__(self, parameters: dict[str, str]) -> None:
        # Anyone on the machine can read a process's arguments.
        public = {key: x for key, x in parameters.items() if "password" not in key}
        self._target = ["--no-password", f"--dbname={make_conninfo(**public)}"]
        self._password = parameters.get("password")

    def pg_dump(self, file: Path, tables: tuple[str, ...], *options: str) -> None:
        """Dump these tables to a file, in the custom format."""
        chosen = ["--strict-names", *(f"--table={table}" for table in tables)]
        custom = ["--format=custom", "--compress=0", f"--file={file}"]
        self._run("pg_dump", *custom, *chosen, *options, *self._target)

    def pg_restore(self, *arguments: str | Path) -> str:
        """Run `pg_restore`, on no database, and return its output."""
        return self._run("pg_restore", *arguments).stdout

    def psql(self, *arguments: str) -> str:
        """Run `psql`, stopping at the first error, and return its warnings."""
        strict = ["--no-psqlrc", "--set=ON_ERROR_STOP=1"]
        return self._run("psql", *strict, *arguments, *self._target).stderr

    def _run(self, program: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        """Run a program, or raise Failed. Its output is parsed, so it runs in the C locale."""
        password = {"PGPASSWORD": self._password} if self._password else {}
        try:
            done = subprocess.run(
                [program, *arguments],
                env=os.environ | {"LC_ALL": "C"} | password,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
            )
        except FileNotFoundError as error:
            raise ClickException(
                f"Backups of PostgreSQL need `{program}` on the PATH. Install its client "
                "programs (postgresql-client), of the server's own version."
            ) from error
        if done.returncode:
            cause = " ".join(done.stderr.split())
            raise Failed(cause or f"{program} ended with status {done.returncode}")
        return done
