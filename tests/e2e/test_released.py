"""Whatever a release has stored opens, whole. The databases here are never changed."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.e2e.live import PASSWORD, Client, Server


@pytest.fixture
def format_1(tmp_path):
    """Three fights are over. Ada is one round into a fourth, and Bob plays as Jean-Luc."""
    server = Server(tmp_path)
    server.data.mkdir()
    dump = gzip.decompress((Path(__file__).parent / "released" / "format-1.sql.gz").read_bytes())
    with closing(sqlite3.connect(server.data / "game.sqlite3")) as database:
        database.executescript(dump.decode())
    server.must("start", "--port", server.port)
    yield server
    server.must("stop")


def test_format_1_opens(format_1):
    bob = Client(format_1.port)
    bob.ask(f"connect Bob {PASSWORD}", "Welcome back, Jean-Luc.*The Dojo")
    sheet = bob.ask("sheet", "Combat Awareness")
    assert "Style Grappling Hit Points 23 of 23 Luck 17" in sheet and "locks and bars" in sheet

    ada = Client(format_1.port)
    ada.send(f"connect Ada {PASSWORD}", "auto")
    ada.until("While you were away|The fight is over|You are beaten")
    assert "Ada: spin kick thug 2" in format_1.must("export-fight", 4)
    assert "Jean-Luc: chokes enforcer" in format_1.must("export-fight", 2)
    assert format_1.errors() == []


def test_the_tables_have_not_changed_without_a_migration(db):
    call_command("makemigrations", "records", "--check", "--dry-run")
