import gc
from functools import partial
from unittest.mock import patch

import evennia
import pytest
from django.core.cache import caches
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from pytest_django.plugin import blocking_manager_key
from twisted.internet.defer import maybeDeferred

from world import areas
from world.runtime import job_worker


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
    """The first district is built once. Each test's changes to it are rolled back."""
    from server.conf import at_server_startstop

    with django_db_blocker.unblock(), patch.dict(areas.DISTRICTS, clear=True):
        # The tables were made without migrations, and this one cannot be made inside a test.
        MigrationRecorder(connection).ensure_schema()
        at_server_startstop.restore_world()
    # As in the Server, the collector need not look through all this again and again.
    gc.freeze()


@pytest.fixture(scope="module")
def city(django_db_setup, django_db_blocker):
    """The other five districts, for every test of a module. They take seconds to build."""
    from tests.support.harness import forget
    from world.areas.live import sync_queue

    with django_db_blocker.unblock(), transaction.atomic():
        forget()
        sync_queue.resume()
        yield
        transaction.set_rollback(True)
    forget()


@pytest.fixture
def game(db, monkeypatch, request):
    from tests.support.harness import Game

    for key in [] if "city" in request.fixturenames else list(areas.DISTRICTS):
        monkeypatch.delitem(areas.DISTRICTS, key)
    for cache in caches.all():
        cache.clear()
    monkeypatch.setattr("world.accounts.passwords.deferToThread", maybeDeferred)
    monkeypatch.setattr("world.runtime.jobs.ask", partial(maybeDeferred, job_worker.answer))
    game = Game(monkeypatch)
    yield game
    game.close()


@pytest.fixture
def ada(game):
    return game.angel("Ada")


@pytest.fixture
def bob(game):
    return game.angel("Bob")
