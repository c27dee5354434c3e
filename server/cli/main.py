"""The `street-angels` command."""

import json
import os
import signal
import sys
from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path

import click

from server.cli import backup as backups
from server.cli import lifecycle
from server.hosting import deployment
from server.hosting.deployment import Deployment
from server.hosting.public_address import Hosting

HIGHEST_PORT = 65535 - 9
MOST_FIGHTS = 1_000_000
INTERRUPTED = 128 + signal.SIGINT


class Port(click.IntRange):
    name = "port"


class Fights(click.IntRange):
    name = "whole number"


def _address(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except ValueError as error:
        raise ValueError(
            f"'{text}' is not an IPv4 address, such as 127.0.0.1 or 0.0.0.0."
        ) from error


data_option = click.option(
    "--data",
    type=click.Path(path_type=Path, resolve_path=True, readable=False),
    default=deployment.DEFAULT_DATA,
    envvar=deployment.DATA,
    show_default=True,
    show_envvar=True,
    metavar="DIR",
    help="The folder that holds all of the game's state.",
)


def listening_options(command: Callable[..., None]) -> Callable[..., None]:
    port = click.option(
        "--port",
        type=Port(1, HIGHEST_PORT),
        default=deployment.DEFAULT_PORT,
        envvar=deployment.PORT,
        show_default=True,
        show_envvar=True,
        help="The telnet port. The web page is on the next one up, and up to four follow.",
    )
    bind = click.option(
        "--bind",
        type=_address,
        default=deployment.LOOPBACK,
        envvar=deployment.BIND,
        show_default=True,
        show_envvar=True,
        metavar="ADDRESS",
        help="The IPv4 address to listen on. 0.0.0.0 lets other machines in.",
    )
    return data_option(port(bind(command)))


@click.group()
@click.version_option(package_name="street-angels")
def main() -> None:
    """Street Angels, a multiplayer martial-arts MUD."""


@main.command()
@listening_options
def run(data: Path, port: int, bind: str) -> None:
    """Run the game until Ctrl-C."""
    lifecycle.run(Deployment(data, port, bind, Hosting.read(os.environ)))


@main.command()
@listening_options
def start(data: Path, port: int, bind: str) -> None:
    """Start the game in the background, and return once players can connect."""
    lifecycle.start(Deployment(data, port, bind, Hosting.read(os.environ)))


@main.command()
@data_option
def stop(data: Path) -> None:
    """Stop the game."""
    lifecycle.stop(Deployment(data))


@main.command()
@data_option
def reload(data: Path) -> None:
    """Load the code afresh. Players stay connected, and fights go on."""
    lifecycle.reload(Deployment(data))


@main.command()
@data_option
def status(data: Path) -> None:
    """Say where the game is running. The exit status is 1 if it is not."""
    lifecycle.status(Deployment(data))


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Write the whole game to FILE, whether or not it is running.

    With no FILE, the backup goes into the data folder's backups/.
    """
    backups.backup(Deployment(data), file)


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@data_option
def restore(file: Path, data: Path) -> None:
    """Put the backup in FILE in the place of a game that is stopped.

    The file is checked first, and what it replaces is kept.
    """
    backups.restore(Deployment(data), file)


@main.command()
@click.argument("number", type=click.IntRange(1), required=False)
@data_option
def export_fight(number: int | None, data: Path) -> None:
    """Print a kept fight as a scenario. They are numbered from 1; the default is the latest."""
    lifecycle.export_fight(Deployment(data), number)


@main.command()
@click.argument("account")
@data_option
def password(account: str, data: Path) -> None:
    """Give ACCOUNT a new random password. The game must be stopped."""
    lifecycle.new_password(Deployment(data), account)


@main.group()
def area() -> None:
    """Work with area files, with no server."""


@area.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def check(file: Path) -> None:
    """Find what is wrong with the area in FILE.

    The exit status is 1 if it has faults, which would keep it from being published, and 2 if it
    cannot even be imported. A warning does not change it.
    """
    from game.rulebook import shipped
    from game.text.english import counted
    from world.areas import files

    reading = files.read(file, shipped())
    for problem in (*reading.mistakes, *reading.doubts, *reading.faults, *reading.warnings):
        click.echo(problem, err=True)
    if not reading.area or reading.faults or reading.doubts:
        sys.exit(1 if reading.area else 2)
    click.echo(f"{file}: {counted(len(reading.area.rooms), 'room')}, and no faults.")


rules_option = click.option(
    "--rules",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Changes to the rules, as `rules export` writes them in the game.",
)


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@rules_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON event a line.")
def replay(file: Path, rules: Path | None, as_json: bool) -> None:
    """Play the scenario in FILE, with no server.

    The exit status is 1 if an `expect` or a `never` fails, and 2 if the file cannot be used.
    """
    # Loading the rules takes a moment that the other commands can do without.
    import game

    try:
        played = game.replay(file, rules)
    except game.DocumentError as error:
        click.echo(error, err=True)
        sys.exit(2)
    for line in map(json.dumps, played.events) if as_json else played.story:
        click.echo(line)
    for failure in played.failures:
        click.echo(failure, err=True)
    sys.exit(1 if played.failures else 0)


@main.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--fights",
    type=Fights(1, MOST_FIGHTS),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many times they fight.",
)
@rules_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(file: Path, fights: int, rules: Path | None, as_json: bool) -> None:
    """Let the fighters of the scenario in FILE fight by their tactics, with no server.

    Its `rounds` are not played. The same `seed` gives the same result. The exit status is 2 if the
    file cannot be used.
    """
    from game import documents
    from game.scenarios import files as scenario_files
    from game.scenarios.setup import ScenarioSetup
    from game.scenarios.simulate import Matchup, sides
    from server.cli import simulate as cli_simulate
    from server.cli import simulate_report as report

    try:
        stage = ScenarioSetup(scenario_files.read(file), rules=rules)
        matchup = Matchup.from_setup(stage)
        with report.progress_bar(fights) as progress:
            tally = cli_simulate.simulate(matchup, fights, progress=progress)
    except documents.DocumentError as error:
        click.echo(error, err=True)
        sys.exit(2)
    except KeyboardInterrupt:
        click.echo("Stopped before the fights were over.", err=True)
        sys.exit(INTERRUPTED)
    if as_json:
        click.echo(json.dumps(report.as_data(tally, sides(stage))))
    else:
        report.show(tally, sides(stage), matchup.most_rounds)
