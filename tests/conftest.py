"""The markers, and the fixtures that start a game in this process."""

import gc
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import evennia
import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from pytest_django.plugin import blocking_manager_key

from tests.support.database import snapshot
from world import areas

SLOW = Path(__file__).parent / "slow"
MARKERS = {
    "slow": "left to `make test-slow`, as is everything in tests/slow",
    "smoke": "a slow test that `make test` runs instead",
    "exhaustive": "tries so many seeds or examples that `make check` leaves it out",
}


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_sessionstart(session):
    with session.config.stash[blocking_manager_key].unblock():
        evennia._init()
    # At Python's own threshold, collecting garbage takes a tenth of the run.
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Mark the slow tests, and share the work between processes by file, the longest first."""
    for item in items:
        if item.path.is_relative_to(SLOW):
            item.add_marker("slow")
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    yield
    longest = {_group(item) for item in items if any(map(item.get_closest_marker, MARKERS))}
    items.sort(key=lambda item: _group(item) not in longest)


def _group(item):
    """Return what a test must share a process with. The smoke tests share one real server."""
    if item.get_closest_marker("smoke") and "server" in item.fixturenames:
        return "server"
    return item.path.relative_to(SLOW.parent).as_posix()


@pytest.fixture(scope="session")
def first_district(django_db_setup, django_db_blocker):
    """A snapshot of a new game with only its first district, which is built once."""
    from server.conf import at_server_startstop

    with django_db_blocker.unblock(), patch.dict(areas.DISTRICTS, clear=True):
        # The tables were made without migrations, which would have made this one.
        MigrationRecorder(connection).ensure_schema()
        at_server_startstop.restore_world()
        built = snapshot()
    # As in the Server, the collector need not look through all this again and again.
    gc.freeze()
    return built


@pytest.fixture(scope="session")
def city(first_district, django_db_blocker):
    """A snapshot with all six districts, built once. A test that uses this starts from it."""
    from tests.support.harness import forget
    from world.areas.live import sync_queue

    with django_db_blocker.unblock():
        first_district.restore()
        forget()
        sync_queue.resume()
        forget()
        return snapshot()


@pytest.fixture
def db(first_district, django_db_blocker, request):
    """The database of a new game. Unlike pytest-django's `db`, it is in no transaction."""
    start = request.getfixturevalue("city") if "city" in request.fixturenames else first_district
    with django_db_blocker.unblock():
        start.restore()
        yield


@pytest.fixture(scope="session")
def saved_angels(first_district, django_db_blocker):
    """Games of the first district in which the usual Angels have been made, by typing."""
    from tests.support.building import THREE_ROOMS
    from tests.support.prepared import saved_games

    with django_db_blocker.unblock(), patch.dict(areas.DISTRICTS, clear=True):
        return saved_games(
            first_district, ["Ada", "Bob"], ["Ann"], ["Bea"], [("Bea", *THREE_ROOMS)]
        )


@pytest.fixture(scope="session")
def saved_in_the_city(city, django_db_blocker):
    from tests.support.prepared import saved_games

    with django_db_blocker.unblock():
        return saved_games(city, ["Ada", "Bob"])


@pytest.fixture
def game(db, saved_angels, monkeypatch, request):
    """A new game in this process, with only the first district unless the test uses `city`."""
    from tests.support.prepared import PreparedGame

    if "city" in request.fixturenames:
        saved_angels = request.getfixturevalue("saved_in_the_city")
        request.getfixturevalue("city").restore()
    else:
        for key in list(areas.DISTRICTS):
            monkeypatch.delitem(areas.DISTRICTS, key)
    with closing(PreparedGame(monkeypatch, saved_angels)) as game:
        yield game


@pytest.fixture
def ada(game):
    return game.angel("Ada")


@pytest.fixture
def bob(game):
    return game.angel("Bob")
