"""Whatever a release has stored opens, whole. The databases here are never changed."""

import gzip
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command

import game
from tests.e2e.live import PASSWORD, Client, Server


@pytest.fixture
def format_1(tmp_path):
    """Three fights are over. Ada is one round into a fourth, and Bob plays as Jean-Luc."""
    server = Server(tmp_path)
    server.data.mkdir()
    dump = gzip.decompress((Path(__file__).parent / "released" / "format-1.sql.gz").read_bytes())
    with closing(sqlite3.connect(server.data / "game.sqlite3")) as database:
        database.executescript(dump.decode())
        # However long ago they were, an upgrade keeps them.
        database.executescript("UPDATE records_fightrecord SET began = '2001-01-01 00:00:00'")
    server.must("start", "--port", server.port)
    yield server
    server.must("stop")


def test_format_1_opens(format_1):
    bob = Client(format_1.port)
    bob.ask(f"connect Bob {PASSWORD}", "Welcome back, Jean-Luc.*The Dojo")
    sheet = bob.ask("sheet", "bare stat")
    assert "Style Grappling Hit Points 23 of 23 Luck 17" in sheet and "locks and bars" in sheet
    assert "Wrestling Capable 10" in sheet
    bob.ask("inventory", r"Money \$100")

    assert re.findall(r"(\d) \d+ days ago", bob.ask("fights", "kept for")) == ["3", "2"]
    assert "Round 1" in bob.ask("replay 2", "explains the rolls")
    assert "Your " in bob.ask("why 1", "Fight 2, round 1, roll by roll.*?> ")
    saved = game.replay(format_1.download(bob, 2))
    assert saved.failures == []
    assert [one for one in saved.events if one["event"] != "fighter"] == format_1.events(2)

    ada = Client(format_1.port)
    ada.send(f"connect Ada {PASSWORD}", "auto")
    ada.until("While you were away|The fight is over|You are beaten")
    assert re.findall(r"(\d) \d+ days ago", ada.ask("fights", "kept for")) == ["4", "3", "2"]
    assert "Ada: spin kick thug 2" in format_1.must("export-fight", 4)
    assert "Jean-Luc: chokes enforcer" in format_1.must("export-fight", 2)
    assert format_1.errors() == []


def test_the_tables_have_not_changed_without_a_migration(db):
    call_command("makemigrations", "records", "--check", "--dry-run")
