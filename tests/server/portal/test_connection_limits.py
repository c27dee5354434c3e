"""The Portal's limits that take time to reach, or thousands of connections, or a reload."""

import json
import os
import random
import resource
import ssl
from contextlib import suppress
from types import SimpleNamespace

import pytest
import trustme
from twisted.internet.main import CONNECTION_DONE
from twisted.python.failure import Failure

from server.portal import connection_limits
from server.portal.tls import Encryption
from tests.support.fake_portal import FakePortal
from tests.support.wire import DO, GMCP, HANDSHAKE, IAC, MCCP, sub

BOTH = pytest.mark.parametrize("kind", ["telnet", "websocket"])
# It does not compress to nothing.
NOISE = random.Random(1).randbytes(50_000).hex()


@pytest.fixture
def portal(monkeypatch):
    portal = FakePortal(monkeypatch)
    with portal.stack:
        yield portal


def tell(caller, times=1):
    for _ in range(times):
        caller.portal.sessions.data_out(caller.session, text=[[NOISE], {"options": {"raw": True}}])
        if not caller.is_connected:
            return


def with_tls(portal, folder):
    pem = folder / "both.pem"
    trustme.CA().issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(pem)
    encryption = Encryption(SimpleNamespace(certificate=os.fspath(pem), key=os.fspath(pem)))
    portal.factories["tls"] = encryption.around(portal.factories["telnet"])
    portal.factories["tls"]._clock = portal.reactor
    caller, coming, going = portal.dial("tls"), ssl.MemoryBIO(), ssl.MemoryBIO()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    client = context.wrap_bio(coming, going)
    while not client.version():
        coming.write(caller.read())
        with suppress(ssl.SSLWantReadError):
            client.do_handshake()
        caller.send(going.read())
    return caller


@BOTH
def test_whoever_has_not_logged_in_after_ten_minutes_is_told_and_let_go(portal, kind):
    stranger, player = portal.dial(kind), portal.dial(kind).log_in()
    portal.wait(599)
    assert stranger.is_connected
    portal.wait(1)
    assert b"Nobody logged in for 10 minutes" in stranger.read()
    assert not stranger.is_connected
    portal.wait(100_000)
    assert player.is_connected and list(portal.sessions.values()) == [player.session]


def test_a_web_request_has_a_minute_however_it_drips(portal):
    caller = portal.dial("web")
    for piece in (b"GET / HTTP/1.1\r\n", b"X: x\r\n", b"X: x\r\n"):
        assert caller.is_connected
        caller.send(piece)
        portal.wait(20)
    assert not caller.is_connected


@pytest.mark.parametrize("kind", ["telnet", "websocket", "mccp", "tls"])
def test_a_player_who_never_reads_is_cut_off_and_forgotten(portal, kind, tmp_path):
    if kind == "tls":
        caller = with_tls(portal, tmp_path)
    else:
        caller = portal.dial("websocket" if kind == "websocket" else "telnet")
        caller.send((IAC + DO + MCCP) * (kind == "mccp"))
    tell(caller.log_in(), 15)
    assert caller.is_connected
    tell(caller, 40)
    assert not caller.is_connected and not portal.sessions and not portal.pool.players


def test_the_limit_on_a_websocket_message_is_not_on_the_games_own(portal):
    caller = portal.dial("websocket").log_in()
    tell(caller)
    assert NOISE[:1000].encode() in caller.read()


def test_a_player_who_falls_behind_and_catches_up_is_kept(portal):
    caller = portal.dial().log_in()
    for _ in range(3):
        tell(caller, 15)
        while caller.read() or portal.reactor.getWriters():
            pass
    assert caller.is_connected


def test_when_too_much_is_unread_in_all_the_furthest_behind_goes(portal, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_UNREAD_IN_ALL", 1_900_000)
    worst, other = portal.dial().log_in(), portal.dial().log_in()
    tell(worst, 19)
    assert worst.is_connected
    tell(other, 12)
    assert other.is_connected and not worst.is_connected


@pytest.mark.parametrize("kind", ["telnet", "tls"])
def test_a_goodbye_that_is_never_read_does_not_keep_the_connection(portal, kind, tmp_path):
    caller = with_tls(portal, tmp_path) if kind == "tls" else portal.dial()
    tell(caller.log_in(), 15)
    portal.sessions.server_disconnect(caller.session, "Goodbye.")
    assert caller.is_connected
    portal.wait(5)
    assert not caller.is_connected


@BOTH
def test_a_full_house_says_so_until_someone_leaves(portal, kind):
    portal.pool = connection_limits.ConnectionPool(2 * connection_limits.SPARE_FILES + 2)
    first, second = portal.dial().log_in(), portal.dial().log_in()
    late = portal.dial(kind)
    assert b"The game is full" in late.read() and not late.is_connected
    portal.sessions.server_disconnect(first.session)
    assert portal.dial(kind).log_in().is_connected and second.is_connected


@pytest.mark.parametrize(("hard", "files"), [(2048, 2048), (resource.RLIM_INFINITY, 4300)])
def test_the_limit_on_open_files_is_raised_as_far_as_is_useful(monkeypatch, hard, files):
    limits = {resource.RLIMIT_NOFILE: (1024, hard)}
    monkeypatch.setattr(resource, "getrlimit", limits.get)
    monkeypatch.setattr(resource, "setrlimit", limits.__setitem__)
    assert connection_limits.most_files() == files and limits[resource.RLIMIT_NOFILE] == (
        files,
        hard,
    )


def test_behind_a_proxy_a_crowd_is_counted_by_where_it_comes_from(portal, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_STRANGERS", 3)
    monkeypatch.setattr("evennia.server.portal.webclient._UPSTREAM_IPS", ["127.0.0.1"])
    portal.factories["proxied"], callers = portal.factories["websocket"], []
    for last in (1, 2, 2, 2):
        callers.append(portal.dial("proxied", "127.0.0.1"))
        callers[-1].send(HANDSHAKE[:-2] + b"X-Forwarded-For: 192.0.2.%d\r\n\r\n" % last)
    assert [one.is_connected for one in callers] == [True, False, True, True]


def test_connections_that_keep_coming_reach_the_server_at_a_steady_rate(portal):
    for _ in range(60):
        portal.dial()
        portal.wait(0.00251)
    assert portal.introduced == list(range(1, 32))


def test_players_who_drop_together_leave_the_server_at_a_steady_rate(portal):
    callers = [portal.dial().log_in() for _ in range(30)]
    for caller in callers:
        caller.transport.connectionLost(Failure(CONNECTION_DONE))
    assert len(portal.sessions) == 29
    portal.sessions.at_server_connection()
    portal.reactor.pump([0.041] * 25)
    assert len(portal.sessions) == 4
    portal.reactor.pump([0.041] * 4)
    assert not len(portal.sessions)


def test_a_flood_may_go_on_with_80_lines_and_one_notice_each_second(portal):
    caller = portal.dial().log_in()
    for second in (1, 2, 3):
        caller.send(b"look\r\n" * 500)
        assert len(portal.lines) == 80 * second and caller.read().count(b"Slow down") == 1
        portal.wait(1.5)


def test_a_connection_that_takes_too_much_time_is_not_read_until_its_turn(portal):
    hog, other = portal.dial().log_in(), portal.dial().log_in()
    with hog.transport.protocol._allowance.charged():
        portal.reactor.rightNow += 0.05
    hog.send(b"first\r\n")
    other.send(b"second\r\n")
    assert portal.reactor.getReaders() == [other.transport]
    portal.wait()
    assert portal.lines == ["second", "first"] and hog.transport in portal.reactor.getReaders()


def test_what_is_held_for_a_server_that_is_away_is_bounded_and_then_delivered(portal):
    typist, bulky = portal.dial().log_in(), portal.dial().log_in()
    portal.service.server = None
    newcomer = portal.dial()
    typist.send(b"".join(b"%d\r\n" % number for number in range(51)))
    bulky.send(IAC + DO + GMCP + sub(GMCP, b"Core.Ping " + b"x" * 8000) * 13)
    newcomer.send(b"new\r\n")
    assert [one.read().count(b"was ignored") for one in (typist, bulky, newcomer)] == [1, 1, 0]
    assert portal.lines == []
    portal.service.server = portal
    portal.sessions.at_server_connection()
    portal.wait()
    assert portal.lines == [*map(str, range(50)), *["x" * 8000] * 12, "new"]


def test_in_an_outage_no_line_is_held_and_a_newcomer_waits_for_its_end(portal):
    player = portal.dial().log_in()
    portal.service.server = None
    player.send(b"south\r\n")
    portal.sessions.begin_outage()
    newcomer = portal.dial()
    assert b"That was not done" in player.read() and b"standing still" in newcomer.read()
    portal.service.server = portal
    portal.sessions.at_server_connection()
    portal.wait()
    assert portal.lines == [] and newcomer.session.sessid in portal.introduced
    assert b"The game is back" in newcomer.read()


def test_in_an_outage_a_button_is_refused_as_a_line_is_and_a_form_waits(portal):
    page = portal.dial("websocket").log_in()
    portal.service.server = None
    portal.sessions.begin_outage()
    for desk, line in (("story", "south"), ("lobby", "age 30")):
        message = ["gmcp", ["Page.Ask", {"desk": desk, "line": line}], {}]
        page.session.onMessage(json.dumps(message).encode(), False)
    assert page.read().count(b"That was not done") == 1
    portal.service.server = portal
    portal.sessions.at_server_connection()
    portal.wait()
    assert [json.loads(one)["line"] for one in portal.lines] == ["age 30"]


def test_a_connection_made_just_as_the_server_stops_is_kept(portal):
    caller = portal.dial()
    portal.sessions.server_session_sync({})
    assert caller.is_connected and list(portal.sessions.values()) == [caller.session]
