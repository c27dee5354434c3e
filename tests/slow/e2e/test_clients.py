"""Telnet's options, byte by byte and with a real MUD client."""

import json
import os
import pty
import re
import shutil
import socket
import subprocess
import termios
import time
import zlib
from select import select

import pytest

from tests.support.live import PASSWORD, PATIENCE
from tests.support.wire import (
    CHARSET,
    DO,
    ECHO,
    END_OF_RECORD,
    EOR,
    GA,
    GMCP,
    IAC,
    MCCP,
    MSSP,
    NAWS,
    SB,
    SE,
    TTYPE,
    WILL,
    WONT,
    sub,
)

pytestmark = pytest.mark.smoke

TINTIN = shutil.which("tt++", path=os.environ["PATH"] + ":/usr/games")


def terminal(*names):
    return IAC + WILL + TTYPE + b"".join(sub(TTYPE, b"\0" + name.encode()) for name in names)


class Wire:
    """It answers nothing by itself."""

    def __init__(self, server, opening=b""):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        self.unread, self.decode = b"", bytes
        self.socket.sendall(opening)

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while wanted not in self.unread:
            assert time.monotonic() < deadline, self.unread
            data = self.socket.recv(65536)
            assert data, self.unread
            self.unread += self.decode(data)
        read, _, self.unread = self.unread.partition(wanted)
        return read + wanted

    def ask(self, line, wanted=IAC + GA):
        self.socket.sendall(line.encode() + b"\r\n")
        return self.until(wanted)

    def angel(self, name, ready=GA):
        self.ask(f"create {name} {PASSWORD}\r\nquickstart 1", b"first lesson")
        self.until(IAC + ready)
        return self

    def gmcp(self, name):
        self.until(IAC + SB + GMCP + name.encode())
        return json.loads(self.until(IAC + SE)[:-2] or "null")


def test_a_prompt_ends_in_ga_or_in_eor_if_the_client_would_rather(server):
    plain = Wire(server).angel("Gale")
    assert re.search(rb"Luck 15 >\S* \xff\xf9$", plain.ask("look"))
    keen = Wire(server, IAC + DO + END_OF_RECORD).angel("Eory", EOR)
    assert IAC + GA not in keen.ask("look", b" " + IAC + EOR)


def test_text_wraps_to_the_window_as_it_changes(server):
    wire = Wire(server, terminal("dumb") + IAC + WILL + NAWS).angel("Nawsy")
    for width in (40, 95):
        wire.socket.sendall(sub(NAWS, bytes([0, width, 0, 24])))
        wire.ask("look", b"The Dojo")
        assert width - 10 < max(map(len, wire.until(b"Exits").splitlines())) < width


@pytest.mark.parametrize(
    ("name", "opening", "title", "words"),
    [
        ("Mute", b"", b"\x1b[1;35m", "café"),
        ("Dumb", terminal("dumb"), b"", "café"),
        ("Rich", terminal("MUDLET", "ANSI-256COLOR", "MTTS 13"), b"\x1b[1;38;5;205m", "café"),
        ("Poor", terminal("OLD", "ANSI", "MTTS 1"), b"\x1b[1;35m", "cafe"),
        ("Reader", terminal("TT", "XTERM", "MTTS 69"), b"", "café"),
        ("Ascii", IAC + DO + CHARSET + sub(CHARSET, b"\2US-ASCII"), b"\x1b[1;35m", "cafe"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.istitle() else "",
)
def test_colour_and_letters_suit_the_client(server, name, opening, title, words):
    wire = Wire(server, opening).angel(name)
    assert re.search(rb"(\x1b\S+?m)?The Dojo", wire.ask("look", b"Exits"))[0] == title + b"The Dojo"
    wire.ask("say café", b"You say")
    assert wire.until(b'"\r\n' if not title else b'"\x1b').startswith(f', "{words}'.encode())


def test_mssp_counts_those_who_are_logged_in(server):
    def facts():
        wire = Wire(server, IAC + DO + MSSP)
        wire.until(IAC + SB + MSSP)
        return dict(re.findall("\1(.*?)\2([^\1]*)", wire.until(IAC + SE)[:-2].decode()))

    player = Wire(server).angel("Counted")
    player.ask("who", b"Where")
    found = facts()
    assert (found["NAME"], found["PORT"]) == ("Street Angels", str(server.port))
    assert 0 < time.time() - int(found["UPTIME"]) < 3600
    player.ask("quit", b"Goodbye")
    assert 0 <= int(facts()["PLAYERS"]) < int(found["PLAYERS"])


def test_echo_is_off_for_a_password_and_on_again_after_it(server):
    wire = Wire(server)
    wire.ask("create Hidden", IAC + WILL + ECHO)
    wire.until(b"Choose a password")
    wire.socket.sendall(IAC + DO + ECHO)
    assert IAC + WONT + ECHO not in wire.ask(PASSWORD, b"The same again")
    after = wire.ask(PASSWORD, b"Welcome, Hidden")
    assert after.count(IAC + WONT + ECHO) == 1 and IAC + WILL + ECHO not in after
    assert PASSWORD.encode() not in after


def test_gmcp_goes_both_ways_under_compression_and_broken_negotiation_does_no_harm(server):
    wire = Wire(server, IAC + DO + GMCP + IAC + DO + MCCP)
    wire.until(sub(MCCP, b""))
    wire.decode = zlib.decompressobj().decompress
    wire.unread = wire.decode(wire.unread)
    for junk in (
        sub(GMCP, b""),
        sub(GMCP, b"\xfe {"),
        sub(NAWS, b"\1"),
        sub(TTYPE, b""),
        sub(CHARSET, b""),
        IAC + SB + IAC + SE,
    ):
        wire.socket.sendall(junk)
    wire.socket.sendall(sub(GMCP, b'Core.Supports.Set ["Char 1"]') + sub(GMCP, b"Core.Ping"))
    assert wire.gmcp("Core.Ping") is None
    wire.ask(f"create Zip {PASSWORD}\r\nquickstart 1", b"Welcome")
    assert wire.gmcp("Char.Vitals") == {"hp": 25, "maxhp": 25, "luck": 15}


def test_what_is_not_telnet_is_hung_up_on(server):
    with pytest.raises(ConnectionResetError):
        Wire(server, IAC + b"\7").until(b"never")


SCRIPT = r"""#event {IAC WILL GMCP} {
    #send {\xFF\xFD\xC9\};
    #send {\xFF\xFA\xC9Core.Supports.Set ["Char 1", "Room 1", "Angels.Fight 1"]\xFF\xF0\}
}
#event {IAC SB GMCP Char.Vitals IAC SE} {#variable vitals {%0}}
#event {IAC SB GMCP Room.Info IAC SE} {#variable room {%0}}
#event {IAC SB GMCP Angels.Fight.State IAC SE} {#variable fight {%0}}
#action {Back again?} {create Tin}
#action {Now the password} {#send {PASSWORD};#send {PASSWORD}}
#action {Welcome, Tin} {quickstart 1;terminal;say café;spar}
#action {Wen bows} {attack;who}
#action {Angel %s Style %s Where} {
    #showme {SEEN $vitals[maxhp] in $room[name] as $fight[you] round $fight[round].}
}
#session game 127.0.0.1 PORT
"""


@pytest.mark.skipif(
    not (TINTIN or os.environ.get("REQUIRE_TINTIN")),
    reason="install tintin++ to test a real MUD client",
)
def test_tintin_negotiates_logs_in_fights_and_reads_gmcp(server, tmp_path):
    script = tmp_path / "angels.tin"
    script.write_text(SCRIPT.replace("PORT", str(server.port)).replace("PASSWORD", PASSWORD))
    ours, its = pty.openpty()
    termios.tcsetwinsize(its, (50, 72))
    variables = {"HOME": str(tmp_path), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    screen = b""
    with subprocess.Popen(
        [TINTIN, "-G", script], stdin=its, stdout=its, stderr=its, env=variables
    ) as tintin:
        try:
            while not re.search(rb"SEEN [^$].*\.", screen):
                assert select([ours], [], [], PATIENCE / 5)[0], screen.decode()
                screen += os.read(ours, 65536)
        finally:
            tintin.kill()
    text = " ".join(re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", screen.decode()).split())
    assert "SEEN 25 in A Practice Mat as Tin round 2." in text
    assert "Client TINTIN++ Width 71 columns (auto) Colour on (auto) Unicode on (auto)" in text
    assert 'You say, "café"' in text and b"38;5;205m" in screen
