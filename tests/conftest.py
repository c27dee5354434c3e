import gc
from functools import partial

import evennia
import pytest
from django.core.cache import caches
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from pytest_django.plugin import blocking_manager_key
from twisted.internet.defer import maybeDeferred

from world import worker


def pytest_sessionstart(session):
    with session.config.stash[blocking_manager_key].unblock():
        evennia._init()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two processes share the work by file. The tests of real servers keep to one, and one game."""
    for item in items:
        item.add_marker(
            pytest.mark.xdist_group("e2e" if "e2e" in item.path.parts else item.path.stem)
        )


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """The city is built once. Each test's changes to it are rolled back."""
    from typeclasses import waking

    with django_db_blocker.unblock():
        # The tables were made without migrations, and this one cannot be made inside a test.
        MigrationRecorder(connection).ensure_schema()
        waking.wake()
    # As in the Server, the collector need not look through all this again and again.
    gc.freeze()


@pytest.fixture
def game(db, monkeypatch):
    from tests.table import Game

    for cache in caches.all():
        cache.clear()
    monkeypatch.setattr("world.passwords.deferToThread", maybeDeferred)
    monkeypatch.setattr("world.errands.ask", partial(maybeDeferred, worker.answer))
    game = Game(monkeypatch)
    yield game
    game.close()


@pytest.fixture
def ada(game):
    return game.angel("Ada")


@pytest.fixture
def bob(game):
    return game.angel("Bob")
