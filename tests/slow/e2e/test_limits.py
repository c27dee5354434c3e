"""Each kind of misuse meets its limit in the running game, while another player plays on."""

import re
import socket
from contextlib import ExitStack, suppress
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from server.portal import connection_limits
from tests.support.live import PASSWORD, PATIENCE, Client, hear, say
from tests.support.wire import DO, DONT, GMCP, HANDSHAKE, IAC, MSSP, SB, WILL, sub

pytestmark = pytest.mark.smoke

TELNET, WEB, WEBSOCKET = range(3)

_numbers = count()


@pytest.fixture(scope="module")
def bystander(server):
    client = server.angel("Onlooka")
    yield client
    client.close()


@pytest.fixture(autouse=True)
def plays_on(server, bystander):
    """It is called after every test, and in the middle of those whose misuse lasts."""

    def plays_on():
        number = next(_numbers)
        bystander.ask(f"look q{number}", f"You see no 'q{number}'")

    yield plays_on
    plays_on()
    assert server.errors() == []


@pytest.fixture
def dial(server):
    with ExitStack() as stack:

        def dial(port, opening=b"", source="127.0.0.1"):
            address = ("127.0.0.1", server.port + port)
            wire = stack.enter_context(socket.create_connection(address, PATIENCE, (source, 0)))
            wire.sendall(opening)
            return wire

        yield dial


def until(wire, wanted):
    read = b""
    while wanted not in read:
        data = wire.recv(65536)
        assert data, read
        read += data
    return read


def last_words(wire):
    """It returns only once the game has hung up."""
    read = b""
    with suppress(ConnectionError):
        while data := wire.recv(65536):
            read += data
    return read


def opened(dial):
    wire = dial(WEBSOCKET, HANDSHAKE)
    until(wire, b"101 Switching")
    return wire


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def test_a_long_line_is_refused_on_both_protocols(server):
    client = server.angel("Jo")
    client.ask(f"say {'x' * 100_000}", "over the limit of 2000 characters")
    client.ask("say still here".rjust(2000), 'You say, "still here"')
    with connect(server.socket, proxy=None) as page:
        say(page, "x" * 2001)
        hear(page, "over the limit of 2000 characters")
        with pytest.raises(ConnectionClosed):
            say(page, "x" * 100_000)
            hear(page, "never sent")


def test_a_long_line_is_refused_once_and_before_it_ends(dial):
    wire, refusal = dial(TELNET), b"over the limit"
    for _ in range(2):
        wire.sendall(b"x" * 2001)
        until(wire, refusal)
        wire.sendall(b"x" * 9000 + b"quit\r\nconect\r\n")
        assert refusal not in until(wire, b"Did you mean")


@pytest.mark.parametrize(
    "message",
    ['["monitor", [], {}]', '["text", [1], {}]', "{", "[" * 30_000, b"\xff"],
    ids=range(5),
)
def test_a_message_of_any_other_shape_is_refused(server, message):
    with connect(server.socket, proxy=None) as page:
        page.send(message)
        hear(page, "A message must have the form")


@pytest.mark.parametrize("message", [b"\r\n", sub(GMCP, b"Core.Ping")], ids=["lines", "gmcp"])
def test_a_flood_is_cut_off_and_is_not_answered_by_another(dial, plays_on, message):
    # Only the Portal answers a request for MSSP, and so that marks the end of the flood.
    wire = dial(TELNET, IAC + DO + GMCP + message * 4000 + IAC + DO + MSSP)
    plays_on()
    assert 0 < until(wire, IAC + SB + MSSP).count(b"over 80 lines a second") < 50


def test_a_paste_that_is_within_the_limit_is_run_whole_and_in_order(server):
    client = server.angel("Kit")
    client.send(*(f"look q{n}" if n % 2 else "help" for n in range(70)))
    assert re.findall(r"no 'q(\d+)'", client.until("'q69'")) == [*map(str, range(1, 70, 2))]
    client.close()


@pytest.mark.parametrize("end", [b"", IAC + b"\xf0"], ids=["endless", "ended"])
def test_a_subnegotiation_that_is_too_long_is_hung_up_on(dial, end):
    last_words(dial(TELNET, IAC + SB + GMCP + b"x" * 8200 + end))


def test_every_option_and_any_gmcp_can_be_sent_without_harm(dial):
    options = [bytes([n]) for n in range(255) if n != 86]
    talk = b"".join(IAC + verb + one for one in options for verb in (WILL, DO, DONT, DO))
    talk += b"".join(sub(one, b"\1\0\xfe") for one in options)
    for name in (b"Core.Hello", b"Core.Supports.Set", b"Angels.Fight.Target", b"Page.Ask"):
        for data in (b"{", b"[" * 4000, b"9" * 5000, b'[""]', b'"\\ud800"', b'{"client": [[]]}'):
            talk += sub(GMCP, name + b" " + data)
    until(dial(TELNET, talk + b"\xfe\r\nconect\r\n"), b"Did you mean")


@pytest.mark.parametrize(
    "frames",
    [
        b"\x81\x01x",
        b"\xf1\x80mask",
        b"\x83\x80mask",
        b"\x81\xff" + (2**62).to_bytes(8) + b"mask",
        frame(Opcode.TEXT, b"\xff"),
        frame(Opcode.CONT, b"x"),
        frame(Opcode.TEXT, b"x" * 65_500, fin=False) + frame(Opcode.CONT, fin=False) * 100,
    ],
    ids=["unmasked", "reserved", "opcode", "huge", "not UTF-8", "stray", "endless"],
)
def test_a_malformed_frame_is_hung_up_on(dial, frames):
    wire = opened(dial)
    wire.sendall(frames)
    last_words(wire)


@pytest.mark.parametrize(
    ("port", "request_", "status"),
    [
        (WEBSOCKET, b"GET / HTTP/1.1\r\nX: " + b"x" * 16_400, b"431"),
        (WEBSOCKET, b"GET /?redirect=/&after=x HTTP/1.1\r\nHost: localhost\r\n\r\n", b"426"),
        (WEB, b"GET / HTTP/1.1\r\n" + b"X: x\r\n" * 600, b"400"),
        (WEB, b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n", b"413"),
        (WEB, b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n", b"413"),
    ],
    ids=["long handshake", "no handshake", "many headers", "body", "chunks"],
)
def test_a_request_that_is_out_of_bounds_is_refused_before_it_ends(dial, port, request_, status):
    assert last_words(dial(port, request_)).split()[1] == status


def test_web_requests_that_are_piled_up_or_abandoned_leave_the_page_in_service(dial):
    request = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
    for _ in range(20):
        dial(WEB, request).close()
    assert last_words(dial(WEB, request * 50)).count(b"HTTP/1.1 200") == 1


@pytest.mark.parametrize("port", [TELNET, WEBSOCKET], ids=["telnet", "websocket"])
def test_a_client_that_keeps_asking_and_never_reads_is_cut_off(dial, plays_on, port):
    wire = dial(TELNET) if port == TELNET else opened(dial)
    ask = IAC + DO + MSSP + IAC + DONT + MSSP if port == TELNET else frame(Opcode.PING, b"x" * 125)
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_000)
    with pytest.raises(ConnectionError):
        for _ in range(50):
            wire.sendall(ask * 2000)
            plays_on()


def test_a_rush_of_connections_is_greeted_and_told_nothing_else(dial):
    for wire in [dial(TELNET) for _ in range(100)]:
        assert b"DoS" not in until(wire, b"create <name>")


def test_a_crowd_that_never_logs_in_makes_room_for_others(server, dial, plays_on):
    connection_limits.most_files()
    patient = dial(TELNET)
    crowd = [dial(TELNET, source="127.0.0.2") for _ in range(connection_limits.MOST_STRANGERS)]
    assert b"Too many connections are waiting" in last_words(crowd[0])
    plays_on()
    patient.sendall(f"create Patty {PASSWORD}\r\n".encode())
    until(patient, b"Welcome, Patty")


def test_one_persons_wrong_passwords_lock_nobody_else_out(server, dial):
    for name in ("Marky", "Nextdora"):
        until(dial(TELNET, f"create {name} {PASSWORD}\r\n".encode()), b"Welcome, ")
    until(dial(TELNET, b"connect Marky wrong-guess\r\n" * 6), b"too many wrong passwords")
    Client(server.port).ask(f"connect Nextdora {PASSWORD}", "Welcome")
    elsewhere = dial(TELNET, f"connect Marky {PASSWORD}\r\n".encode(), source="127.0.0.2")
    until(elsewhere, b", Marky")
