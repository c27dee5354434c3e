"""Starting, stopping, reloading and asking after a game, from outside it."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from click import ClickException, echo

from server import databases
from server.backups.automatic import Policy
from server.backups.folder import BackupFolder
from server.cli.supervisor import TICK, Supervisor, last_words, manage
from server.databases import home
from server.databases.base import Database
from server.hosting.deployment import DATABASE_URL, LOOPBACK, PORTAL, SERVER, SUPERVISOR, Deployment
from server.hosting.public_address import Hosting

PATIENCE = 90


def run(deployment: Deployment) -> None:
    """Migrate, and run the game in the foreground."""
    with _claim(deployment):
        _migrate(deployment)
        Supervisor(deployment).run(on_ready=lambda: echo(f"{_where(deployment)}\nCtrl-C stops it."))
    echo("Street Angels has stopped.")


def start(deployment: Deployment) -> None:
    """Migrate, start a detached supervisor, and return once players can connect."""
    with _claim(deployment):
        _migrate(deployment)
    command = [sys.executable, "-c", "from server.cli.lifecycle import detached; detached()"]
    log = deployment.logs / f"{SUPERVISOR}.log"
    with log.open("w") as output:
        supervisor = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            cwd="/",
            env=os.environ | deployment.environment(),
        )
    try:
        _wait(lambda: supervisor.poll() is not None or deployment.holder(SERVER), "start")
    except BaseException:
        supervisor.terminate()
        raise
    if supervisor.poll() is not None:
        raise ClickException(log.read_text().strip())
    echo(_where(deployment))


def detached() -> None:
    """Be the supervisor that `start` launches."""
    deployment = Deployment.from_environment()
    try:
        with _claim(deployment):
            Supervisor(deployment).run(on_ready=lambda: None)
    except ClickException as error:
        sys.exit(error.message)


def stop(deployment: Deployment) -> None:
    holders = _running(deployment)
    with suppress(ProcessLookupError):
        os.kill(next(iter(holders.values())), signal.SIGTERM)
    _wait(lambda: not _holders(deployment), "stop")
    echo("Street Angels has stopped.")


def reload(deployment: Deployment) -> None:
    holders = _running(deployment)
    if fault := deployment.link_fault():
        raise ClickException(fault)
    if portal := deployment.holder(PORTAL):
        # The Portal would keep the certificate that it has, and say so only in its log.
        _check_certificate(_as_started(deployment, portal))
    if SERVER in holders and PORTAL in holders:
        os.kill(holders[PORTAL], signal.SIGUSR2)
    old = holders.get(SERVER)
    try:
        _wait(lambda: _holders(deployment).get(SERVER, old) != old, "reload")
    except ClickException as error:
        raise ClickException(f"{error.message} {last_words(deployment, SERVER)}") from error
    echo("Street Angels has reloaded.")


def status(deployment: Deployment) -> None:
    holders = _running(deployment)
    portal = deployment.holder(PORTAL)
    if not (portal and SERVER in holders):
        raise ClickException(
            "Street Angels is not ready for players: it is starting, reloading, or waiting for "
            "its database."
        )
    echo(_where(_as_started(deployment, portal)))
    echo(f"  Backups:   {BackupFolder(deployment.data).summary()}")
    echo(f"  Processes: {', '.join(f'{role} {pid}' for role, pid in holders.items())}")
    if SUPERVISOR not in holders:
        echo("It has no supervisor, so nothing will start it again after a crash.")


def export_fight(deployment: Deployment, number: int | None) -> None:
    game_in(deployment)
    manage(deployment, "export_fight", *([str(number)] if number else []))


def new_password(deployment: Deployment, account: str) -> None:
    """Give an account a random password. A running Server would write the old one back."""
    game_in(deployment)
    with claiming(deployment), deployment.claim(SUPERVISOR):
        _migrate(deployment)
        manage(deployment, "new_password", "--", account)


def game_in(deployment: Deployment) -> Database:
    """Return the database of a game that has been made, whether or not it is running."""
    database = databases.chosen(deployment)
    with _reading(deployment):
        portal, made = deployment.holder(PORTAL), deployment.data.is_dir()
        if portal and portal.get("postgresql", False) != bool(os.environ.get(DATABASE_URL)):
            raise ClickException(
                f"The game that is running on {deployment.data} does not use {database.engine}. "
                f"Give this command the {DATABASE_URL} that the game has, or none if it has none."
            )
        home.check_engine(deployment, database)
        database.check_ours()
        if not (made and database.exists()):
            database.check_not_mislaid()
            raise ClickException(
                f"There is no game in {deployment.data}. Name its folder with --data, and set "
                f"{DATABASE_URL} only if it is on PostgreSQL, to the database that it uses."
            )
    return database


@contextmanager
def claiming(deployment: Deployment) -> Iterator[None]:
    """Turn a failure to take the data folder into an error that says why."""
    taken = f"Street Angels is already running on {deployment.data}. `street-angels stop` stops it."
    try:
        if _holders(deployment):
            raise ClickException(taken)
        yield
    except BlockingIOError as error:
        raise ClickException(taken) from error
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ClickException(
            f"Cannot write to the data folder {deployment.data}: {cause}. "
            "Choose another with --data."
        ) from error


def _migrate(deployment: Deployment) -> None:
    database = databases.chosen(deployment)
    home.check_playable(deployment, database)
    if fault := database.encoding_fault():
        echo(f"Move this game: back it up, and restore it to another database. {fault}")
    failing = f"Cannot use {database}: "
    # Either also makes the owner and shows their password, if there is no account yet.
    if database.contents().ours:
        manage(deployment, "migrate", "--verbosity=0", "--skip-checks", failing=failing)
    else:
        echo("Making a new game. The first start takes half a minute at most.")
        manage(deployment, "new_game", failing=failing)
    with suppress(OSError):
        # On a full disk, the Server's lock can still tell.
        home.record(deployment, database)


def _claim(deployment: Deployment) -> IO[str]:
    with claiming(deployment):
        # A mistake in a variable is told now, and not by a process that has only a log.
        Policy.from_environment()
        databases.chosen(deployment)
        _check_certificate(deployment)
        _check_ports(deployment)
        deployment.prepare()
        return deployment.claim(SUPERVISOR)


def _check_certificate(deployment: Deployment) -> None:
    if deployment.hosting.certificate:
        # Loading OpenSSL takes a moment that most games can do without.
        from server.hosting import certificates

        certificates.context(deployment.hosting)


def _as_started(deployment: Deployment, portal: dict[str, Any]) -> Deployment:
    """Return the running game's deployment. This shell need not have the same variables."""
    hosting = Hosting.read(portal.get("hosting", {}))
    return Deployment(deployment.data, portal["port"], portal["bind"], hosting)


def _holders(deployment: Deployment) -> dict[str, int]:
    """Return the pids of the game's processes, in the order in which each would stop the rest."""
    roles = (SUPERVISOR, PORTAL, SERVER)
    return {role: holder["pid"] for role in roles if (holder := deployment.holder(role))}


@contextmanager
def _reading(deployment: Deployment) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ClickException(f"Cannot read {deployment.data}: {error.strerror}.") from error


def _running(deployment: Deployment) -> dict[str, int]:
    with _reading(deployment):
        holders = _holders(deployment)
    if not holders:
        raise ClickException(f"Street Angels is not running on {deployment.data}.")
    return holders


def _wait(done: Callable[[], object], action: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise ClickException(f"Street Angels did not {action} within {PATIENCE} seconds.")
        time.sleep(TICK)


def _where(deployment: Deployment) -> str:
    hosting, listeners = deployment.hosting, deployment.listeners
    # A public name does not lead to loopback, but a certificate is good for no other.
    names = hosting.names if deployment.bind != LOOPBACK or hosting.certificate else ()
    host = deployment.host(names)
    lines = [
        "Street Angels is running.",
        f"  Browser:   {deployment.page_address(names)}/",
        f"  Telnet:    telnet {host} {deployment.port}",
    ]
    if hosting.certificate:
        lines.append(f"  With TLS:  {host} port {listeners['TLS telnet'][1]}")
    return "\n".join([*lines, f"  Data:      {deployment.data}"])


def _check_ports(deployment: Deployment) -> None:
    for name, (host, port) in deployment.listeners.items():
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            cause = os.strerror(error.errno or 0).lower()
            raise ClickException(
                f"Cannot listen on {host} port {port} ({name}): {cause}. "
                "Choose another with --port or --bind."
            ) from error
