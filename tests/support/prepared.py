"""The harness as tests get it, which loads a test's first Angels instead of making them.

Signing up and making an Angel takes 180 queries, which is a third of the usual test.
"""

import time
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from django.conf import settings
from django.core.cache import caches
from django.db import connection
from pytest import MonkeyPatch
from twisted.internet.defer import maybeDeferred

from tests.support.database import snapshot
from tests.support.harness import Game, Player
from world.runtime import job_worker

_REAL_TIMES = ("conn_time", "cmd_last", "cmd_last_visible")


@dataclass(frozen=True)
class SavedGame:
    """A game in which some Angels have just been made, and what the Portal knows of each session.

    `unread` is what the last one's coming showed the others, and `next` the games with one more.
    """

    snapshot: object
    sessions: list
    prompt: str
    unread: dict
    next: dict


def saved_games(start, *parties):
    """Return, by the first of each party, the games in which its Angels are made in turn.

    Each is a name, or else a tuple of a builder's name and the lines that they have typed.
    """
    first = {}
    for names in parties:
        start.restore()
        with MonkeyPatch.context() as monkeypatch, closing(PreparedGame(monkeypatch, {})) as game:
            saved = first
            for name in names:
                prompt = (game.angel(name) if type(name) is str else game.builder(*name)).prompt
                sessions = [deepcopy(one.get_sync_data()) for one in game.sessions.values()]
                saved[name] = SavedGame(snapshot(), sessions, prompt, deepcopy(game.sent), {})
                saved = saved[name].next
    return first


class PreparedGame(Game):
    """A Game with no threads or worker processes, that may start from one that is `saved`."""

    def __init__(self, monkeypatch, saved):
        for cache in caches.all():
            cache.clear()
        monkeypatch.setattr("world.accounts.passwords.deferToThread", maybeDeferred)
        monkeypatch.setattr("world.runtime.jobs.ask", partial(maybeDeferred, job_worker.answer))
        super().__init__(monkeypatch, settings.DATABASE)
        self._saved, self._began = saved, self.clock.seconds()
        connection.execute_wrappers.append(self._note_query)

    def _note_query(self, execute, *arguments):
        """Once anything has been read or written, no saved game can stand for this one."""
        self._saved = {}
        return execute(*arguments)

    def deliver(self, messages):
        """Nor can it once anything has been said to anyone."""
        self._saved = {} if messages else self._saved
        super().deliver(messages)

    def connect(self, *arguments, **flags):
        self._saved = {}
        return super().connect(*arguments, **flags)

    def angel(self, name, number=1, **flags):
        """Return a new player with a new Angel. A loaded one is as she would be after a reload."""
        loaded = number == 1 and not flags and self._load(name)
        return loaded or super().angel(name, number, **flags)

    def builder(self, name, *lines):
        return self._load((name, *lines)) or super().builder(name, *lines)

    def _load(self, key):
        """Go over to a saved game, and return its newest player, or None if it will not do."""
        self.wait(0)
        saved = self._saved.get(key)
        if not saved or self.clock.seconds() > self._began:
            return None
        saved.snapshot.restore()
        if self.sessions:
            self.forget()
        times = dict.fromkeys(_REAL_TIMES, time.time())
        for session in saved.sessions:
            self._resume(deepcopy(session) | times)
        for session in self.sessions.values():
            session.puppet.settle()
        self.wait(0)
        self.sent.update(deepcopy(saved.unread))
        player = Player(self, next(self.sessids))
        player.prompt, self._saved = saved.prompt, saved.next
        return player

    def reload(self, crash=False):
        """Rooms are then loaded as they are needed: loading them all is half a reload's work."""
        with patch("world.exploration.pathfinding.preload_rooms", tuple):
            super().reload(crash)
