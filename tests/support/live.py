"""A real server on loopback, and real clients to play it with."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path
from select import select
from urllib.request import urlopen

import psycopg
from telnetlib3.telnetlib import Telnet

from tests.support import postgres

BIN = Path(sys.executable).parent
CHECKOUT = Path(__file__).parents[2]
PASSWORD = "correct-horse"
# Only a test that is going to fail ever waits this long.
PATIENCE = 120

_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def free_ports():
    """The first of ten in a row, below the range that the system hands out to clients."""
    # Ports stay free until a game starts, so the two test processes look far apart.
    lowest = 26_000 if os.environ.get("PYTEST_XDIST_WORKER") == "gw1" else 20_000
    for first in range(lowest + os.getpid() % 500 * 10, 32_000, 10):
        try:
            with ExitStack() as stack:
                for port in range(first, first + 10):
                    stack.enter_context(socket.create_server(("127.0.0.1", port)))
        except OSError:
            continue
        return first
    raise OSError("There are no ten free ports in a row.")


def environment(**extra):
    """The tests' own settings must not reach the server, nor one that would slow every start."""
    ours = ("STREET_ANGELS_", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    return {key: value for key, value in os.environ.items() if not key.startswith(ours)} | extra


def eventually(condition):
    """For what no socket or process announces, such as a file."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        select([], [], [], 0.05)
    return found


def one_line(done):
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def owner_password(first_words):
    return re.search(r"only this once: (\S+)", first_words)[1]


def run(*command, cwd=None, **extra):
    return subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=environment(**extra),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE,
        umask=0o022,
    )


def unpacked_wheel(folder):
    """Build the package, and return a folder that holds it as an installation would."""
    build = sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder
    assert not run(*build, cwd=CHECKOUT).returncode
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


def hear(socket, wanted):
    while wanted not in (message := socket.recv(PATIENCE)):
        pass
    return json.loads(message)[2]


def say(socket, line):
    socket.send(json.dumps(["text", [line], {}]))


class Server:
    """`street-angels`, run in a folder of its own, with `variables` in its environment."""

    def __init__(self, folder, on_postgres=postgres.WANTED):
        self.folder, self.data, self.port = folder, folder / "data", free_ports()
        self.page = f"http://127.0.0.1:{self.port + 1}"
        self.socket = f"ws://127.0.0.1:{self.port + 2}"
        self.variables = {"DATABASE_URL": postgres.shared().new_database()} if on_postgres else {}

    @property
    def database_url(self):
        return self.variables.get("DATABASE_URL")

    def command(self, *arguments):
        return run(BIN / "street-angels", *arguments, cwd=self.folder, **self.variables)

    def must(self, *arguments):
        done = self.command(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def pid(self, role):
        return int(re.search(rf"{role} (\d+)", self.must("status"))[1])

    def errors(self):
        logs = "".join(log.read_text() for log in self.data.glob("logs/*.log"))
        return re.findall(r".*(?:\[EE\]|\[!!\]|Traceback).*", logs)

    def query(self, statement):
        """Run SQL that both kinds of database understand, and return any rows."""
        url, file = self.database_url, self.data / "game.sqlite3"
        with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as database:
            cursor = database.execute(statement)
            rows = cursor.fetchall() if cursor.description else []
            database.commit()
        return rows

    def snapshot(self, *queries):
        """The rows of each, all as they were at one instant."""
        url, file = self.database_url, self.data / "game.sqlite3"
        with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as database:
            database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if url else "BEGIN")
            return [database.execute(query).fetchall() for query in queries]

    def copy_database(self, other):
        self.data.mkdir()
        if self.database_url:
            dump = self.folder / "copy.sql"
            assert not run("pg_dump", f"--file={dump}", other.database_url).returncode
            assert not run("psql", "-vON_ERROR_STOP=1", f"-f{dump}", self.database_url).returncode
            return
        with (
            closing(sqlite3.connect(other.data / "game.sqlite3")) as original,
            closing(sqlite3.connect(self.data / "game.sqlite3")) as copy,
        ):
            original.backup(copy)

    def events(self, number=None):
        """Those stored for a fight, by default the latest."""
        fight = number or "(SELECT max(id) FROM records_fightrecord)"
        query = f"SELECT events FROM records_fightstep WHERE fight_id = {fight} ORDER BY id"
        return [event for (events,) in self.query(query) for event in json.loads(events)]

    def download(self, client, number):
        link = client.ask(f"replay {number} save", rf"{self.page}/\S+\.yaml").split()[-1]
        return self.fetch(link)

    def fetch(self, link):
        with urlopen(link, timeout=PATIENCE) as response:
            file = self.folder / response.headers.get_filename()
            file.write_bytes(response.read())
        return file

    def angel(self, name, number=1):
        client = Client(self.port)
        client.send(f"create {name} {PASSWORD}", f"quickstart {number}")
        client.until("first lesson.*> ")
        return client


class Client:
    def __init__(self, port):
        self.telnet = Telnet("127.0.0.1", port, PATIENCE)
        self.received = b""
        self.position = 0

    @property
    def text(self):
        """All that has come, without colour, and with wrapped lines joined up again."""
        return re.sub(r"\s+", " ", _COLOUR.sub("", self.received.decode(errors="ignore")))

    def send(self, *lines):
        self.telnet.write("".join(f"{line}\r\n" for line in lines).encode())

    def until(self, pattern):
        """What comes next, up to the end of the first match."""
        # One deadline for it all, since the server's keep-alives would restart any other.
        deadline = time.monotonic() + PATIENCE
        while not (found := re.compile(pattern).search(self.text, self.position)):
            never = f"Never saw {pattern!r} in: {self.text[self.position :]}"
            assert select([self.telnet], [], [], max(0, deadline - time.monotonic()))[0], never
            try:
                self.received += self.telnet.read_very_eager()
            except EOFError:
                raise AssertionError(never) from None
        start, self.position = self.position, found.end()
        return self.text[start : self.position]

    def ask(self, line, pattern="> "):
        self.send(line)
        return self.until(pattern)

    def close(self):
        self.telnet.close()
