"""The Portal's end of the play page's heartbeat."""

import pytest

from server.portal.websocket import BEAT_SECONDS, MOST_UNANSWERED
from tests.support.fake_portal import FakePortal

BEAT = b'["gmcp", ["Page.Beat", null], {}]'
# Frames as a client sends them, with a mask that changes nothing.
ASK, PONG = b"\x81" + bytes([0x80 + len(BEAT)]) + bytes(4) + BEAT, b"\x8a\x80" + bytes(4)
PING = b"\x89\x00"


@pytest.fixture
def portal(monkeypatch):
    portal = FakePortal(monkeypatch)
    with portal.stack:
        yield portal


def test_a_page_is_kept_while_it_answers_and_dropped_soon_after_it_stops(portal):
    page = portal.dial("websocket").log_in()
    page.send(ASK)
    for _ in range(10):
        heard = page.read()
        assert PING in heard and BEAT in heard
        page.send(PONG)
        portal.wait(BEAT_SECONDS)
    assert page.is_connected
    for _ in range(MOST_UNANSWERED):
        portal.wait(BEAT_SECONDS)
    assert not page.is_connected and not portal.sessions


def test_another_program_may_be_silent_and_gets_no_heartbeat(portal):
    bot = portal.dial("websocket").log_in()
    bot.read()
    for _ in range(10):
        portal.wait(BEAT_SECONDS)
    assert bot.is_connected and bot.read() == b""
