"""Where a game keeps its state and listens. The command line and the settings share this."""

import fcntl
import json
import os
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from server.hosting.public_address import SOCKET_PATH, Hosting

DATA, PORT, BIND = "STREET_ANGELS_DATA", "STREET_ANGELS_PORT", "STREET_ANGELS_BIND"
OWNER_PASSWORD, DATABASE_URL = "STREET_ANGELS_OWNER_PASSWORD", "DATABASE_URL"
SUPERVISED = "STREET_ANGELS_SUPERVISED"

# A game has at most one process in each role. The Server claims its own once it is ready.
SUPERVISOR, PORTAL, SERVER = "supervisor", "portal", "server"
# The sockets at which the Portal hears the Server, and the Server hears requests for pages.
LINK, PAGES = "link", "pages"
# Raise it whenever a Server could not talk to the Portal of the release before.
LINK_VERSION = 2
# The status with which the Server ends when its database fails.
OUTAGE = os.EX_TEMPFAIL

# A file in the data folder.
SECRET = "secret"

LOOPBACK = "127.0.0.1"
DEFAULT_DATA, DEFAULT_PORT = "data", 4000

# The folder that holds the five packages, which Evennia calls the game directory.
GAME_DIR = Path(__file__).resolve().parents[2]


@dataclass(frozen=True, slots=True)
class Deployment:
    """One game's data folder, ports and hosting."""

    data: Path
    port: int = DEFAULT_PORT
    bind: str = LOOPBACK
    hosting: Hosting = field(default_factory=Hosting)

    @classmethod
    def from_environment(cls) -> "Deployment":
        data = Path(os.environ.get(DATA) or DEFAULT_DATA).resolve()
        port, bind = int(os.environ.get(PORT) or DEFAULT_PORT), os.environ.get(BIND) or LOOPBACK
        return cls(data, port, bind, Hosting.read(os.environ))

    def environment(self) -> dict[str, str]:
        """Return the variables from which a child process makes this again."""
        own = {DATA: str(self.data), PORT: str(self.port), BIND: self.bind}
        return own | self.hosting.environment()

    @property
    def listeners(self) -> dict[str, tuple[str, int]]:
        """The interface and port of each listener, by name."""
        web = LOOPBACK if self.hosting.proxy else self.bind
        hosts = {"telnet": (self.bind, 0), "web": (web, 1), "websocket": (web, 2)}
        if self.hosting.certificate:
            hosts["TLS telnet"] = (self.bind, 5)
        return {name: (host, self.port + offset) for name, (host, offset) in hosts.items()}

    def host(self, hosts: Sequence[str]) -> str:
        """Return the first of `hosts` that is not a pattern, or else the bound address."""
        names = (host for host in hosts if not host.startswith(("*", ".")))
        return next(names, LOOPBACK if self.bind == "0.0.0.0" else self.bind)

    def page_address(self, hosts: Sequence[str]) -> str:
        own = f"{self.hosting.web_scheme}://{self.host(hosts)}:{self.listeners['web'][1]}"
        return self.hosting.proxy or own

    def socket_address(self, host: str) -> str:
        """Return the websocket's URL, for a page that was asked for by that host name."""
        own = f"{self.hosting.web_scheme}://{host}:{self.listeners['websocket'][1]}"
        address = self.hosting.proxy + SOCKET_PATH if self.hosting.proxy else own
        return address.replace("http", "ws", 1)

    @property
    def database(self) -> Path:
        return self.data / "game.sqlite3"

    @property
    def logs(self) -> Path:
        return self.data / "logs"

    def socket(self, name: str) -> Path:
        return self.data / f"{name}.sock"

    def link_fault(self) -> str | None:
        """Return why this release cannot reach the Portal that is running, if that is so."""
        if (portal := self.holder(PORTAL)) and portal.get(LINK) != LINK_VERSION:
            return (
                f"The game on {self.data} was started by an earlier release, which this one "
                "cannot reach. Run `street-angels stop`, and then start it again."
            )
        return None

    def prepare(self) -> None:
        """Make the data folder. From here on, all that this process writes is private."""
        os.umask(0o077)
        self.data.mkdir(parents=True, exist_ok=True)
        self.logs.mkdir(exist_ok=True)
        secret = self.data / SECRET
        if not (secret.exists() and secret.read_text()):
            secret.write_text(secrets.token_urlsafe(50))

    def secret(self) -> str:
        return (self.data / SECRET).read_text()

    def claim(self, role: str) -> IO[str]:
        """Take a role for as long as the file stays open, or raise BlockingIOError.

        A lock cannot go stale as a pid file does: it ends with its process, however that ends.
        """
        # Written over and not emptied first, since a full disk might not give the room back.
        (path := self.data / f"{role}.lock").touch()
        file = path.open("r+")
        # A record lock, unlike flock, is not handed down to the processes that this one starts.
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            # Whoever is only looking, in `holder`, has let go by now.
            time.sleep(0.1)
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        where = {"port": self.port, "bind": self.bind, "hosting": self.hosting.environment()}
        postgresql = bool(os.environ.get(DATABASE_URL))
        facts = {"pid": os.getpid(), **where, "postgresql": postgresql, LINK: LINK_VERSION}
        file.write(json.dumps(facts).ljust(path.stat().st_size))
        file.flush()
        return file

    def holder(self, role: str) -> dict[str, Any] | None:
        """Return the pid and settings of the other process that has claimed a role, if any."""
        path = self.data / f"{role}.lock"
        if not path.is_file():
            return None
        with path.open() as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return dict(json.loads(file.read() or "{}")) or None
        return None
