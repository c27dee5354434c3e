"""TLS, and the nginx site, certbot hook and systemd unit in docs/hosting/, on loopback."""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from configparser import ConfigParser
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

import pytest
import trustme
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.live import (
    BIN,
    CHECKOUT,
    PASSWORD,
    PATIENCE,
    Server,
    environment,
    eventually,
    hear,
    one_line,
    run,
    say,
)

SHIPPED = CHECKOUT / "docs" / "hosting"
PATH = f"{os.environ['PATH']}:/usr/sbin"
NGINX, ANALYZE = (shutil.which(name, path=PATH) for name in ("nginx", "systemd-analyze"))
REQUIRED = os.environ.get("REQUIRE_HOSTING")
# All of 127/8 is this machine, so these stand for the game's public address and a player's.
PUBLIC, PLAYER = "127.0.0.3", "127.0.0.4"


def issue(folder, version=ssl.TLSVersion.TLSv1_2):
    """A certificate from an intermediate, as real ones are. Returns a client's trust in it.

    The websocket client reads and writes one socket from two threads. Under TLS 1.3, whose session
    tickets come while it writes, it now and then loses its own request.
    """
    root, trust = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.maximum_version = version
    issued = root.create_child_ca().issue_cert("localhost")
    (folder / "fullchain.pem").write_bytes(b"".join(x.bytes() for x in issued.cert_chain_pems))
    issued.private_key_pem.write_to_path(folder / "privkey.pem")
    root.configure_trust(trust)
    return trust


def get(url, trust):
    site = urlsplit(url)
    connection = HTTPSConnection(site.netloc, timeout=PATIENCE, context=trust)
    connection.request("GET", site.path, headers={"Connection": "close"})
    with connection.getresponse() as response:
        assert response.status == 200
        return response.read().decode(), response.headers


def check_the_page(page, websocket, trust):
    text, headers = get(f"{page}/", trust)
    assert f'data-socket="{websocket}"' in text
    assert f"connect-src {websocket};" in headers["Content-Security-Policy"]
    for folder in (re.search('"(/static/[0-9a-f]+)/play.js', text)[1], "/static"):
        script, headers = get(f"{page}{folder}/link.js", trust)
        assert "new WebSocket" in script and headers["Cache-Control"] == "no-cache"
    with pytest.raises(InvalidStatus, match="HTTP 403"):
        connect(websocket, ssl=trust, proxy=None, origin="https://localhost:1")


def play(name, page, websocket, trust):
    """From the player's address, while claiming another, to the download of a fight."""
    link = socket.create_connection(("127.0.0.1", urlsplit(websocket).port), PATIENCE, (PLAYER, 0))
    claim = {"X-Forwarded-For": "127.0.0.99"}
    with connect(websocket, sock=link, ssl=trust, origin=page, additional_headers=claim) as player:
        for line in (f"create {name} {PASSWORD}", "quickstart 1", "spar", "defend"):
            say(player, line)
        hear(player, "Round 1")
        say(player, "yield")
        hear(player, "The lesson is over")
        say(player, "fights")
        (table,) = (block for block in hear(player, "kept for")["blocks"] if "rows" in block)
        say(player, f"replay {table['rows'][0][0]} save")
        (address,) = (x["text"] for x in hear(player, '"link"')["blocks"] if x.get("link"))
    assert address.startswith(f"{page}/") and f"{name}: " in get(address, trust)[0]


def log_in_by_telnet(name, address, trust):
    plain = socket.create_connection(address, PATIENCE)
    with (
        trust.wrap_socket(plain, server_hostname="localhost") as link,
        link.makefile("rb") as heard,
    ):
        link.sendall(f"connect {name} {PASSWORD}\r\n".encode())
        assert any(f"Welcome back, {name}".encode() in line for line in heard)


def came_from(game, name):
    log = (game.data / "logs" / "server.log").read_text()
    return log.partition(f"Account created: {name}")[2].splitlines()[0].split()[-1].strip("().")


def test_with_a_certificate_all_is_encrypted_and_a_reload_renews_it(spare):
    trust = issue(spare.folder)
    hosting = {
        "STREET_ANGELS_HOSTS": "localhost",
        "STREET_ANGELS_TLS_CERT": "fullchain.pem",
        "STREET_ANGELS_TLS_KEY": "privkey.pem",
    }
    start = [BIN / "street-angels", "start", "--port", spare.port]
    started = run(*start, cwd=spare.folder, **spare.variables, **hosting)
    page, websocket = f"https://localhost:{spare.port + 1}", f"wss://localhost:{spare.port + 2}"
    for said in (started.stdout, spare.must("status")):
        assert f"{page}/" in said and f"localhost port {spare.port + 5}" in said, started.stderr
    check_the_page(page, websocket, trust)
    play("Yas", page, websocket, trust)
    assert came_from(spare, "Yas") == PLAYER
    stayer = spare.angel("Zed")

    (spare.folder / "privkey.pem").unlink()
    assert "Cannot read" in one_line(spare.command("reload"))
    renewed = issue(spare.folder, ssl.TLSVersion.TLSv1_3)
    spare.must("reload")
    stayer.until("The game is back")
    log_in_by_telnet("Yas", ("127.0.0.1", spare.port + 5), renewed)
    with pytest.raises(ssl.SSLCertVerificationError):
        get(page, trust)
    assert spare.errors() == []


def localised(text, game):
    """As an admin would edit it: only names, paths and ports differ."""
    for theirs, ours in {
        "https://angels.example.org": f"https://localhost:{game.port + 7}",
        "angels.example.org": "localhost",
        "/etc/street-angels": game.folder,
        "/etc/letsencrypt": game.folder / "letsencrypt",
        "/var/www/street-angels": game.folder / "www",
        "-g angels": f"-g {os.getgid()}",
        "/var/lib/street-angels": game.data,
        "/opt/street-angels/bin": BIN,
        "0.0.0.0": PUBLIC,
        "listen 80": f"listen 127.0.0.1:{game.port + 6}",
        "listen 443": f"listen 127.0.0.1:{game.port + 7}",
        "=4000": f"={game.port}",
        ":4001": f":{game.port + 1}",
        ":4002": f":{game.port + 2}",
    }.items():
        text = text.replace(theirs, str(ours))
    return text


def shipped(name, game):
    text = localised((SHIPPED / name).read_text(), game)
    (game.folder / name).write_text(text)
    return text


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.communicate(timeout=PATIENCE)


def nginx(game):
    shipped("nginx.conf", game)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path spool;" for kind in kinds)
    (game.folder / "main.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {spools} include nginx.conf; }}"
    )
    return running([NGINX, "-e", "stderr", "-p", game.folder, "-c", "main.conf"])


@pytest.mark.skipif(not (NGINX or REQUIRED), reason="install nginx to test the reverse proxy")
def test_the_units_command_and_settings_serve_the_game_through_the_nginx_site(spare):
    trust, unit = issue(spare.folder), ConfigParser()
    unit.read_string(shipped("street-angels.service", spare))
    lines = shlex.split(shipped("settings.env", spare), comments=True)
    variables = environment(**dict(line.split("=", 1) for line in lines), **spare.variables)
    assert unit["Service"]["EnvironmentFile"] == str(spare.folder / "settings.env")
    page = f"https://localhost:{spare.port + 7}"
    websocket = f"wss://localhost:{spare.port + 7}/socket"

    with nginx(spare), running(unit["Service"]["ExecStart"].split(), env=variables) as service:
        assert any(f"{page}/" in line for line in service.stdout)
        eventually((spare.folder / "nginx.pid").exists)
        check_the_page(page, websocket, trust)
        play("Yul", page, websocket, trust)
        assert came_from(spare, "Yul") == PLAYER
        log_in_by_telnet("Yul", (PUBLIC, spare.port + 5), trust)
        for port in (spare.port + 1, spare.port + 2):
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection((PUBLIC, port))
    # It was sent SIGTERM, as by `systemctl stop`.
    assert service.returncode == 0 and "not running" in one_line(spare.command("status"))
    assert spare.errors() == []


def follow_the_recipe(start, game, **variables):
    """Runs the line of the manual's certbot section that starts so."""
    recipe = (CHECKOUT / "docs" / "admins/hosting.md").read_text().partition("## certbot")[2]
    (line,) = (one for one in recipe.splitlines() if one.startswith(f"sudo {start}"))
    command = shlex.split(localised(line.replace("docs/hosting/", ""), game))[1:]
    done = run(*command, cwd=game.folder, **variables)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not (NGINX or REQUIRED), reason="install nginx to test the reverse proxy")
def test_the_nginx_site_serves_certbots_challenge_before_there_is_a_certificate(tmp_path):
    game, challenge = Server(tmp_path, on_postgres=False), ".well-known/acme-challenge"

    def ask(path):
        with closing(HTTPConnection("127.0.0.1", game.port + 6, PATIENCE)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.headers["Location"] or response.read()

    follow_the_recipe("openssl", game)
    follow_the_recipe("install -d", game)
    (tmp_path / "www" / challenge).mkdir(parents=True)
    (tmp_path / "www" / challenge / "token").write_text("proof")
    with nginx(game):
        eventually((tmp_path / "nginx.pid").exists)
        assert ask(f"/{challenge}/token") == (200, b"proof")
        assert ask("/rules/") == (301, f"https://localhost:{game.port + 7}/rules/")


def test_the_certbot_hook_makes_the_first_copy_and_copies_no_other_sites_renewal(tmp_path):
    game, asked = Server(tmp_path, on_postgres=False), tmp_path / "asked"
    ours, other = (tmp_path / "letsencrypt" / "live" / one for one in ("street-angels", "blog"))
    for lineage in (ours, other):
        lineage.mkdir(parents=True)
        issue(lineage)
    (systemctl := tmp_path / "systemctl").write_text(
        '#!/bin/sh\n[ "$1" = reload ] && echo "$2" >> asked || [ "$3" = "$ACTIVE" ]'
    )
    systemctl.chmod(0o755)
    path = f"{tmp_path}:{PATH}"

    def pair(folder):
        return [(folder / name).read_bytes() for name in ("fullchain.pem", "privkey.pem")]

    shipped("certbot-hook", game)
    follow_the_recipe("install -D", game)
    hook = "/etc/letsencrypt/renewal-hooks/deploy/"
    follow_the_recipe(hook, game, PATH=path)
    assert (first := pair(tmp_path)) == pair(ours) and not asked.exists()
    assert (tmp_path / "privkey.pem").stat().st_mode & 0o777 == 0o640

    issue(ours)
    follow_the_recipe(hook, game, PATH=path, RENEWED_LINEAGE=str(other), ACTIVE="nginx")
    assert pair(tmp_path) == first and not asked.exists()
    for unit in ("nginx", "street-angels"):
        follow_the_recipe(hook, game, PATH=path, RENEWED_LINEAGE=str(ours), ACTIVE=unit)
    assert pair(tmp_path) == pair(ours) and asked.read_text() == "nginx\nstreet-angels\n"


@pytest.mark.skipif(not (ANALYZE or REQUIRED), reason="install systemd to check the unit")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    shipped("street-angels.service", Server(tmp_path, on_postgres=False))
    done = run(ANALYZE, "verify", tmp_path / "street-angels.service")
    assert done.returncode == 0 and "street-angels" not in done.stderr, done.stderr
