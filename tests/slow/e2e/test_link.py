"""Only whoever has the data folder can use the link between Portal and Server, or pose as it."""

import fcntl
import json
import socket
import sys
from contextlib import ExitStack
from importlib.resources import files
from select import select
from urllib.request import urlopen

from tests.support.live import BIN, CHECKOUT, PATIENCE, Server, eventually, one_line, run


def settings(game):
    where = {"STREET_ANGELS_DATA": str(game.data), "STREET_ANGELS_PORT": str(game.port)}
    return where | game.variables | {"DJANGO_SETTINGS_MODULE": "server.conf.settings"}


def evennia(game, command):
    return run(BIN / "evennia", command, cwd=CHECKOUT, **settings(game))


def start_a_server(game):
    script = files("evennia") / "server" / "server.py"
    twistd = (sys.executable, BIN / "twistd", "-n", "--pidfile=", f"--python={script}")
    done = run(*twistd, cwd=CHECKOUT, **settings(game))
    assert done.returncode
    return done.stdout + done.stderr


def test_evennia_stop_from_another_data_folder_leaves_the_game_alone(server, spare):
    spare.port = server.port
    before = server.pid("server")
    assert "Evennia not running" in evennia(spare, "stop").stdout
    assert server.pid("server") == before


def test_the_link_needs_no_port_however_deep_the_folder_and_evennia_drives_it(server, tmp_path):
    (folder := tmp_path / ("deep" * 30)).mkdir()
    game = Server(folder)
    game.copy_database(server.as_new)
    with ExitStack() as stack:
        others = [("127.0.0.1", game.port + offset) for offset in range(3, 10)]
        squatters = [stack.enter_context(socket.create_server(one)) for one in others]
        stack.callback(game.command, "stop")
        game.must("start", "--port", game.port)
        ada = game.angel("Ada")
        assert "Another process is using" in start_a_server(game)
        assert "Server reloaded" in evennia(game, "reload").stdout
        ada.until("The game is back")
        with urlopen(game.page, timeout=PATIENCE) as page:
            assert page.status == 200
        assert "Evennia shut down" in evennia(game, "stop").stdout
        eventually(lambda: "not running" in game.command("status").stderr)
        assert select(squatters, [], [], 0)[0] == []
    assert [error for error in game.errors() if "Another process" not in error] == []


def test_a_portal_of_an_earlier_release_is_named_with_the_remedy(spare):
    with (spare.data / "portal.lock").open("w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        json.dump({"pid": 2**30, "port": spare.port, "bind": "127.0.0.1"}, lock)
        lock.flush()
        refusals = one_line(spare.command("reload")), one_line(evennia(spare, "stop"))
        for said in (*refusals, start_a_server(spare)):
            assert "earlier release" in said and "Run `street-angels stop`" in said
