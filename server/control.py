"""Starting, stopping, reloading and asking after a game, from outside it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import IO

from click import ClickException, echo

from server.deployment import LOOPBACK, PORTAL, SERVER, SUPERVISOR, Deployment
from server.supervisor import TICK, Supervisor, check_ports, last_words, manage

PATIENCE = 90


def run(deployment: Deployment) -> None:
    with _claim(deployment):
        _migrate(deployment)
        Supervisor(deployment).run(on_ready=lambda: echo(f"{_where(deployment)}\nCtrl-C stops it."))
    echo("Street Angels has stopped.")


def start(deployment: Deployment) -> None:
    """`run`, detached once the part that has something to say is over."""
    with _claim(deployment):
        _migrate(deployment)
    command = [sys.executable, "-c", "from server.control import detached; detached()"]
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
            "Street Angels is starting or reloading, and is not ready for players."
        )
    echo(_where(replace(deployment, port=portal["port"], bind=portal["bind"])))
    echo(f"  Processes: {', '.join(f'{role} {pid}' for role, pid in holders.items())}")


def export_fight(deployment: Deployment, number: int | None) -> None:
    if not deployment.database.is_file():
        raise ClickException(f"There is no game in {deployment.data}. Name its folder with --data.")
    manage(deployment, "export_fight", *([str(number)] if number else []))


def _migrate(deployment: Deployment) -> None:
    if not deployment.database.exists():
        echo("Making a new game. The first start takes half a minute.")
    # On a first start, this also makes the owner and shows their password.
    failing = f"Cannot use the database in {deployment.data}: "
    manage(deployment, "migrate", "--verbosity=0", "--skip-checks", failing=failing)


def _claim(deployment: Deployment) -> IO[str]:
    taken = f"Street Angels is already running on {deployment.data}. `street-angels stop` stops it."
    try:
        if _holders(deployment):
            raise ClickException(taken)
        check_ports(deployment)
        deployment.prepare()
        return deployment.claim(SUPERVISOR)
    except BlockingIOError as error:
        raise ClickException(taken) from error
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ClickException(
            f"Cannot write to the data folder {deployment.data}: {cause}. "
            "Choose another with --data."
        ) from error


def _holders(deployment: Deployment) -> dict[str, int]:
    """The game's processes, in the order in which each would stop the rest."""
    roles = (SUPERVISOR, PORTAL, SERVER)
    return {role: holder["pid"] for role in roles if (holder := deployment.holder(role))}


def _running(deployment: Deployment) -> dict[str, int]:
    try:
        holders = _holders(deployment)
    except OSError as error:
        raise ClickException(f"Cannot read {deployment.data}: {error.strerror}.") from error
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
    host = LOOPBACK if deployment.bind == "0.0.0.0" else deployment.bind
    return (
        "Street Angels is running.\n"
        f"  Browser:   http://{host}:{deployment.listeners['web'][1]}/\n"
        f"  Telnet:    telnet {host} {deployment.port}\n"
        f"  Data:      {deployment.data}"
    )
