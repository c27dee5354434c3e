"""The harness as tests get it, which loads a test's first Angel instead of making one.

Signing up and making an Angel takes 180 queries, which is a third of the usual test.
"""

import time
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from unittest.mock import patch

from django.conf import settings
from django.core.cache import caches
from django.db import connection
from twisted.internet.defer import maybeDeferred

from tests.support.database import Snapshot
from tests.support.harness import Game, Player
from world.runtime import job_worker

# Those with whom most tests begin.
NAMES = ("Ada", "Ann", "Bea")
_REAL_TIMES = ("conn_time", "cmd_last", "cmd_last_visible")


@dataclass(frozen=True)
class SavedAngel:
    """A game in which one Angel has just been made, and what the Portal knows of her session."""

    snapshot: Snapshot
    session: dict
    prompt: str

    @classmethod
    def of(cls, player):
        return cls(Snapshot(), deepcopy(player.session.get_sync_data()), player.prompt)


class PreparedGame(Game):
    """A Game with no threads or worker processes, that may start from one of the `saved` Angels."""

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

    def angel(self, name, number=1, **flags):
        """Return a new player with a new Angel. A loaded one is as she would be after a reload."""
        saved = self._saved.get(name)
        if not saved or number != 1 or flags or self.sessions or self.clock.seconds() > self._began:
            return super().angel(name, number, **flags)
        saved.snapshot.restore()
        player = Player(self, next(self.sessids))
        times = dict.fromkeys(_REAL_TIMES, time.time())
        self._resume(deepcopy(saved.session) | times | {"sessid": player.sessid})
        player.angel.settle()
        player.prompt = saved.prompt
        return player

    def reload(self, crash=False):
        """Rooms are then loaded as they are needed: loading them all is half a reload's work."""
        with patch("world.exploration.pathfinding.preload_rooms", tuple):
            super().reload(crash)
