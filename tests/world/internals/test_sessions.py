"""Our list of a character's sessions must be Evennia's."""

from unittest.mock import patch

import evennia


def test_the_sessions_are_those_that_evennia_finds(ada):
    sessions = ada.angel.sessions
    assert sessions.all() == sessions.get() == [ada.session]
    ada.drop()
    assert sessions.all() == sessions.get() == []


def test_a_session_that_has_vanished_is_forgotten(ada):
    angel = ada.angel
    with patch.dict(evennia.SESSION_HANDLER, clear=True):
        assert angel.sessions.all() == [] and not angel.sessions.count()
