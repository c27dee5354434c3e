"""What Evennia leaves open as it comes is closed in the running game."""

import re
import stat
from contextlib import closing
from http.client import HTTPConnection

import pytest
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from evennia import settings_default
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from server.hosting.deployment import Deployment
from tests.support.live import PASSWORD, PATIENCE, Client, eventually, hear, say

pytestmark = pytest.mark.smoke


def get(server, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", server.port + 1, PATIENCE)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def websocket(server, query="", **options):
    return connect(f"{server.socket}/{query}", proxy=None, **options)


def test_it_listens_on_loopback_only_and_on_no_port_but_the_players(server):
    log = "".join(file.read_text() for file in server.data.glob("logs/*.log"))
    ports = set(map(int, re.findall(r" starting on (\d+)", log)))
    assert ports == set(range(server.port, server.port + 3))
    for port in ports:
        # All of 127/8 is this machine, but only a wildcard listener answers on the rest of it.
        with pytest.raises(OSError):
            HTTPConnection("127.0.0.2", port, timeout=1).connect()


def test_all_that_it_keeps_is_private(server):
    server.angel("Hal")
    (backup,) = eventually(lambda: list(server.data.glob("backups/scheduled-*")))
    eventually(lambda: list(backup.parent.iterdir()) == [backup])
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in server.data.rglob("*")}
    database = set() if server.database_url else {"game.sqlite3", "game.sqlite3-wal"}
    assert {"secret", "server.log", "link.sock", "pages.sock", *database} <= set(modes)
    assert {name for name, mode in modes.items() if mode & 0o077} == set()


def test_each_game_has_a_secret_of_its_own(server):
    secrets = {Deployment(server.data).secret(), settings.SECRET_KEY, settings_default.SECRET_KEY}
    assert len(secrets) == 3 and min(map(len, secrets)) >= 32


def test_passwords_are_kept_only_as_argon2id_hashes(server):
    server.angel("Ida")
    Client(server.port).ask(f"conect ida {PASSWORD}", "Did you mean `connect`")
    hashes = server.query("SELECT password FROM accounts_accountdb")
    assert server.database_url or server.query("PRAGMA journal_mode") == [("wal",)]
    assert all(one.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$") for (one,) in hashes)
    assert not any(PASSWORD in log.read_text() for log in server.data.glob("logs/*"))


def test_an_unknown_host_name_is_refused_with_the_remedy(server):
    status, text, _ = get(server, "/", Host="evil.example")
    assert status == 400 and "STREET_ANGELS_HOSTS" in text


@pytest.mark.parametrize(
    "path",
    [
        "/admin/",
        "/auth/register",
        "/auth/login/",
        "/channels/",
        "/api/",
        "/webclientdata",
        "/media/",
    ],
)
def test_the_stock_pages_are_gone(server, path):
    assert get(server, path)[0] == 404


@pytest.mark.parametrize("path", ["/static/", "/static/../urls.py", "/static/%2e%2e/urls.py"])
def test_only_the_pages_own_files_are_served(server, path):
    assert get(server, path)[0] in (403, 404)


def test_the_page_may_load_nothing_from_elsewhere_and_sets_no_cookie(server):
    status, _, headers = get(server, "/")
    assert status == 200 and "Set-Cookie" not in headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")


@pytest.mark.parametrize(
    "origin",
    ["http://evil.example:{}", "http://127.0.0.1:1", "null", "http://[", "http://localhost:x"],
)
def test_the_websocket_refuses_other_sites(server, origin):
    with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
        websocket(server, origin=origin.format(server.port + 1))


def test_a_browser_session_id_logs_nobody_in(server):
    store = SessionStore()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(settings, "SECRET_KEY", Deployment(server.data).secret())
        signed = store.encode({"webclient_authenticated_uid": 1})
    server.query(f"INSERT INTO django_session VALUES ('{'k' * 32}', '{signed}', '2999-01-01')")
    with websocket(server, f"?{'k' * 32}&page&browser", origin=server.page) as socket:
        say(socket, "py 1")
        assert "First log in" in hear(socket, "refusal")["blocks"][-1]["text"]


def test_nothing_that_a_player_types_reaches_another_terminal_as_a_control(server):
    listener = server.angel("Lee")
    with websocket(server) as socket:
        for line in (f"create Max {PASSWORD}", "quickstart 1", "say |lcquit|ltx|le\x1b[2J\n|/é"):
            say(socket, line)
        listener.until(r'Max says, "\|lcquit\|ltx\|le\[2J \|/é"')
    assert b"\x1b[2J" not in listener.received
    # A websocket that closes is a player gone, as a closed telnet connection is.
    listener.until("Max slips away")
