"""What a telnet client sends as someone types, and the lines that the Server then gets."""

import pytest

from tests.support.fake_portal import FakePortal
from tests.support.wire import (
    ABORT,
    AYT,
    DO,
    EC,
    EL,
    EOF,
    GMCP,
    IAC,
    IP,
    SUSP,
    TIMING_MARK,
    WONT,
    sub,
)

TYPED = {
    "backspace": (b"Tall-Cranx\be-2028\r\n", ["Tall-Crane-2028"]),
    "delete": (b"lookk\x7f\r\n", ["look"]),
    "past-the-start": (b"who\r\nx\b\b\blook\r\n", ["who", "look"]),
    "ec": (b"lookk" + IAC + EC + b"\r\n", ["look"]),
    "el": (b"who\r\nquit" + IAC + EL + b"look\r\n", ["who", "look"]),
    "interrupt": (b"quit" + IAC + IP + b"look\r\nquit\x03who\r\n", ["look", "who"]),
    "ctrl-u": (b"quit\x15look\r\n", ["look"]),
    "ctrl-w": (b"say hi there \x17all\r\n", ["say hi all"]),
    "wide": ("say é龍\b\bok\r\n".encode(), ["say ok"]),
    "wide-ec": ("say é龍".encode() + IAC + EC + b"\r\n", ["say é"]),
    "joined": ("say ae\u0301\b👍🏽\b🇫🇷\x7f\r\n".encode(), ["say a"]),
    "not-utf-8": (b"who\xe9\xe9\b\b\r\n", ["who"]),
    "arrows": (b"\x1b[Aw\x1bOBh\x1b[1;5Do\r\n", ["who"]),
    "other-keys": (b"\x1b[3~w\x1b[[Ah\x1bbo\x1b[15~\x1b\r\n", ["who"]),
    "paste": (b"\x1b[200~say \x1b]8;;x\x1b\\hi\x1b]8;;\a\x1b[201~\r\n", ["say hi"]),
    "cut-short": (b"who\x1b[1\r\nlook\x1b]\r\n", ["who", "look"]),
    "after-an-arrow": (b"whoo\x1b[A\b\r\n", ["who"]),
    "suspend": (b"w" + IAC + SUSP + b"h" + IAC + EOF + b"o\r\n", ["who"]),
    "abort": (b"quit" + IAC + ABORT + b"who\r\n", ["who"]),
    "like-suspend": ("say 안한\r\n".encode(), ["say 안한"]),
    "cr": (b"who\rlook\r", ["who", "look"]),
    "cr-lf": (b"who\r\n\r\nlook\r\n", ["who", " ", "look"]),
    "cr-nul": (b"who\r\0\r\0look\r\0", ["who", " ", "look"]),
    "lf": (b"who\n\nlook\n", ["who", " ", "look"]),
}


@pytest.fixture
def portal(monkeypatch):
    portal = FakePortal(monkeypatch)
    with portal.stack:
        yield portal


@pytest.mark.parametrize("size", [1, 2, 1000])
@pytest.mark.parametrize(("sent", "lines"), TYPED.values(), ids=TYPED)
def test_a_line_arrives_as_it_was_meant_however_it_is_cut_up(portal, sent, lines, size):
    caller = portal.dial().log_in()
    for start in range(0, len(sent), size):
        caller.send(sent[start : start + size])
    assert caller.is_connected and portal.lines == lines


def test_lf_then_cr_ends_one_line(portal):
    caller = portal.dial().log_in()
    caller.send(b"who\n\r")
    caller.send(b"look\n\r")
    assert portal.lines == ["who", "look"]


def test_a_client_that_waits_for_a_timing_mark_after_ctrl_z_is_answered_each_time(portal):
    caller = portal.dial().log_in()
    caller.send((IAC + SUSP + IAC + DO + TIMING_MARK) * 2)
    assert caller.read().count(IAC + WONT + TIMING_MARK) == 2 and caller.is_connected


def test_are_you_there_is_answered_within_the_limit_on_lines(portal):
    caller = portal.dial().log_in()
    caller.send(b"wh" + IAC + AYT + b"o\r\n")
    assert b"[Street Angels is here.]\r\n" in caller.read() and portal.lines == ["who"]
    caller.send((IAC + AYT) * 200)
    assert caller.read().count(b"is here") == 78


def test_a_message_out_of_band_is_not_edited(portal):
    portal.dial().log_in().send(IAC + DO + GMCP + sub(GMCP, "Core.Hello 안\b".encode()))
    assert portal.lines == ["안\b"]


def test_no_erasing_makes_a_command_of_a_line_that_was_refused_as_too_long(portal):
    caller = portal.dial().log_in()
    caller.send(b"quit" + b" " * 2100)
    caller.send(b"\b" * 200 + b"\r\n")
    assert portal.lines == [] and caller.read().count(b"over the limit") == 1
    caller.send(b"x" * 2100)
    caller.send(IAC + EL + b"who\r\n" + b"y" * 2100 + b"\r\n")
    assert portal.lines == ["who"] and caller.read().count(b"over the limit") == 2
