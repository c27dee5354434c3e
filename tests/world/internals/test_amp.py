"""The link's two real ends, joined by hand."""

import socket
from types import SimpleNamespace
from unittest.mock import Mock

import evennia
import pytest
from evennia.server.amp_client import AMPServerClientProtocol
from evennia.server.portal.amp import AMPMultiConnectionProtocol
from twisted.internet.tcp import Connection
from twisted.internet.testing import StringTransport

from world.internals import amp


@pytest.fixture
def link(monkeypatch):
    portal, server = amp.BatchingLink(), AMPServerClientProtocol()
    portal.factory = server.factory = SimpleNamespace(broadcasts=[], server_connection=portal)
    # Its own would begin by asking for the sessions.
    server.connectionMade = lambda: AMPMultiConnectionProtocol.connectionMade(server)
    for end in (portal, server):
        end.makeConnection(StringTransport())
    sessions = Mock(get=lambda number: f"session {number}")
    monkeypatch.setattr(evennia, "PORTAL_SESSION_HANDLER", sessions)
    monkeypatch.setattr(evennia, "SERVER_SESSION_HANDLER", Mock())
    monkeypatch.setattr(evennia.EVENNIA_SERVER_SERVICE, "amp_protocol", server)
    return SimpleNamespace(portal=portal, server=server, sessions=sessions)


def test_output_of_any_length_for_several_sessions_arrives_and_is_not_answered(link):
    long = {"drawn": (("x" * 200_000,), {})}
    amp.deliver({1: long, 2: {"view": ((), {})}})
    link.portal.dataReceived(link.server.transport.value())
    calls = [(call.args, call.kwargs) for call in link.sessions.data_out.mock_calls]
    assert calls == [(("session 1",), long), (("session 2",), {"view": ((), {})})]
    assert not link.portal.transport.value()


def test_a_line_reaches_evennias_own_responder_and_is_not_answered(link):
    link.portal.send_MsgPortal2Server(SimpleNamespace(sessid=7), text=[["look"], {}])
    link.server.dataReceived(link.portal.transport.value())
    sessions = evennia.SERVER_SESSION_HANDLER
    sessions.data_in.assert_called_once_with(sessions.get(7), text=[["look"], {}])
    assert not link.server.transport.value()


@pytest.mark.parametrize("is_mended", [True, False])
def test_evennia_hangs_up_on_a_message_cut_after_two_zeros_unless_mended(link, is_mended):
    if is_mended:
        amp.accept_split_messages(link.server)
    link.server.dataReceived(b"\0\1k\0\5a\0\0")
    link.server.dataReceived(b"bc")
    assert link.server.transport.disconnecting != is_mended


def test_flush_writes_without_a_turn_of_the_reactor(link):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        link.server.transport = transport = Connection(ours, Mock(), reactor=Mock())
        transport.connected = True
        transport.write(b"hello")
        with pytest.raises(BlockingIOError):
            theirs.recv(5, socket.MSG_DONTWAIT)
        amp.flush()
        assert theirs.recv(5, socket.MSG_DONTWAIT) == b"hello"
