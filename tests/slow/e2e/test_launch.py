"""Every way to start a game, and every way that it can be refused."""

import os
import re
import signal
import socket
import subprocess
import sys

import pytest

from tests.slow.e2e.crashing import outages
from tests.support import postgres
from tests.support.live import (
    BIN,
    CHECKOUT,
    PATIENCE,
    Client,
    Server,
    environment,
    one_line,
    run,
    unpacked_wheel,
)

SCENARIO = CHECKOUT / "tests" / "scenarios" / "spin-kick.yaml"


@pytest.mark.smoke
def test_the_first_start_shows_where_to_connect_and_the_owners_password(server):
    assert f"{server.page}/" in server.first_words
    password = server.owner_password
    owner = Client(server.port)
    owner.ask(f"connect owner {password}", "Welcome, owner")
    owner.ask("reload", "The game is back")
    assert "Street Angels is running" in server.must("status")


@pytest.mark.smoke
def test_a_second_start_is_refused(server):
    assert "already running" in one_line(server.command("start", "--port", server.port + 100))


@pytest.mark.parametrize("offset", range(3))
def test_a_port_in_use_is_named(tmp_path, offset):
    game = Server(tmp_path)
    with socket.create_server(("127.0.0.1", game.port + offset)):
        line = one_line(game.command("run", "--port", game.port))
    assert f"port {game.port + offset}" in line and "already in use" in line
    assert not game.data.exists()


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    line = one_line(Server(tmp_path).command("start", "--data", "file/data"))
    assert f"Cannot write to the data folder {tmp_path}/file/data" in line


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    game = Server(tmp_path, on_postgres=False)
    game.data.mkdir()
    (game.data / "game.sqlite3").write_text("not a database " * 100)
    assert "file is not a database" in one_line(game.command("start", "--port", game.port))
    assert (game.data / "game.sqlite3").read_text() == "not a database " * 100


@pytest.mark.parametrize("command", ["start", "backup"])
@pytest.mark.parametrize("left", [[], [b""]], ids=["nothing", "an-empty-file"])
@pytest.mark.parametrize("logged", ["the last rounds", ""], ids=["crashed", "stopped"])
def test_no_new_game_is_made_over_one_whose_file_is_away(tmp_path, command, left, logged):
    game = Server(tmp_path, on_postgres=False)
    game.data.mkdir()
    for content in left:
        (game.data / "game.sqlite3").write_bytes(content)
    (log := game.data / "game.sqlite3-wal").write_text(logged)
    game.variables["STREET_ANGELS_PORT"] = str(game.port)
    assert "Put the file back" in one_line(game.command(command))
    assert log.read_text() == logged
    assert [one.read_bytes() for one in game.data.glob("game.sqlite3")] == left


def test_nor_does_evennias_own_launcher_make_one(tmp_path):
    (log := tmp_path / "game.sqlite3-wal").write_text("the last rounds")
    result = run(BIN / "evennia", "migrate", cwd=CHECKOUT, STREET_ANGELS_DATA=str(tmp_path))
    assert result.returncode == 1 and "Put the file back" in result.stderr
    assert log.read_text() == "the last rounds" and not (tmp_path / "game.sqlite3").exists()


def test_a_server_that_cannot_wake_the_world_says_why_and_leaves_nothing_running(spare):
    spare.query("DROP TABLE records_placement")
    line = one_line(spare.command("start", "--port", spare.port))
    cause = '"records_placement"' if spare.database_url else "no such table: records_placement"
    assert "The Server could not start" in line and cause in line
    assert "not running" in one_line(spare.command("status"))


def test_a_server_that_fails_in_evennias_part_of_its_start_does_not_stay_half_started(spare):
    spare.query("ALTER TABLE objects_objectdb RENAME COLUMN db_sessid TO lost")
    assert "stopped it half way" in one_line(spare.command("start", "--port", spare.port))
    assert "not running" in one_line(spare.command("status"))


@pytest.mark.skipif(postgres.WANTED, reason="It moves SQLite's file.")
def test_a_game_that_is_stopped_in_an_outage_says_goodbye_and_checks_the_file_later(spare):
    spare.must("start", "--port", spare.port)
    eve, file = spare.angel("Eve"), spare.data / "game.sqlite3"
    real = file.rename(spare.folder / "away").read_bytes()
    eve.until("cannot save")
    spare.must("stop")
    eve.until("The game is shutting down")
    file.write_bytes(half := real[: len(real) // 2])
    assert "half copied" in one_line(spare.command("start", "--port", spare.port))
    assert file.read_bytes() == half


@pytest.mark.parametrize("command", ["stop", "reload", "status", "export-fight", "backup"])
def test_a_game_that_is_not_there_is_said_not_to_be(tmp_path, command):
    assert re.search("not running|no game", one_line(Server(tmp_path).command(command)))
    assert list(tmp_path.iterdir()) == []


def test_run_stops_on_ctrl_c(spare):
    settings = {"STREET_ANGELS_DATA": str(spare.data), "STREET_ANGELS_PORT": str(spare.port)}
    with subprocess.Popen(
        [BIN / "street-angels", "run"],
        env=environment(**settings, **spare.variables),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert any("Ctrl-C" in line for line in process.stdout)
        spare.angel("Fay")
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    assert "not running" in one_line(spare.command("status"))


def test_it_runs_from_a_wheel(spare, tmp_path):
    site = unpacked_wheel(tmp_path)
    shipped = set(site.rglob("*"))
    outside = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1", "PATH": "/nowhere"}
    outside |= spare.variables
    started = run(BIN / "street-angels", "start", "--port", spare.port, cwd=spare.folder, **outside)
    assert started.returncode == 0, started.stderr
    assert (
        os.path.realpath(f"/proc/{spare.pid('server')}/cwd") == str(site) or sys.platform != "linux"
    )
    assert "Round 1" in spare.angel("Gus").ask("spar\r\nattack", "Round 1")
    assert set(site.rglob("*")) == shipped


def test_the_stock_evennia_commands_work_in_the_checkout(tmp_path):
    game = Server(tmp_path)

    def evennia(*arguments):
        settings = {
            "STREET_ANGELS_DATA": str(game.data),
            "STREET_ANGELS_PORT": str(game.port),
            "STREET_ANGELS_OWNER_PASSWORD": "swordfish-2028",
        }
        return run(BIN / "evennia", *arguments, cwd=CHECKOUT, **settings, **game.variables).stdout

    assert "swordfish" not in evennia("migrate")
    try:
        assert "Evennia running" in evennia("start")
        owner = Client(game.port)
        owner.send("connect owner swordfish-2028", "quickstart 1", "spar")
        owner.until("Wen bows")
        assert "already running" in one_line(game.command("start"))
        assert "nothing will start it again" in game.must("status")
        assert evennia("status").count(": RUNNING") == 2
        assert str(game.data / "link.sock") in evennia("info")
        assert (game.data / "server.pid").read_text() == str(game.pid("server"))
        assert "Server reloaded" in evennia("reload")
        owner.ask("attack", "Round 1")
        count = (
            "from world.records.models import FightStep; print(FightStep.objects.count(), 'kept')"
        )
        assert "1 kept" in evennia("shell", "-c", count)
        assert game.errors() == []
        if not game.database_url:
            with outages.moved(game):
                owner.until("cannot save just now")
            owner.until("The game is back")
            owner.ask("defend", "Round 2")
    finally:
        assert "Evennia shut down" in evennia("stop")


def test_replay_exits_with_0_1_or_2(tmp_path):
    game, file = Server(tmp_path), tmp_path / "fight.yaml"
    assert game.must("replay", SCENARIO).startswith("Round 1\n")

    file.write_text(f"{SCENARIO.read_text().partition('expect:')[0]}expect: [{{event: yielded}}]\n")
    unmet = game.command("replay", file)
    assert unmet.returncode == 1 and '{"event": "yielded"}' in one_line(unmet)

    file.write_text("seed: 1\nfigthers: []\n")
    unusable = game.command("replay", file, "--json")
    assert (unusable.returncode, unusable.stdout) == (2, "")
    assert "line 2: unknown key 'figthers'; did you mean 'fighters'?" in one_line(unusable)
    assert not game.data.exists()


def test_make_says_how_to_get_a_python_that_is_new_enough(tmp_path):
    done = run(
        "/bin/sh",
        CHECKOUT / "scripts" / "make-venv",
        cwd=tmp_path,
        PATH="/nowhere",
        PYENV_ROOT="/nowhere",
        PYTHON="",
    )
    assert done.returncode == 1
    assert "needs Python 3.12 or later" in done.stderr and "pyenv install 3.12" in done.stderr
