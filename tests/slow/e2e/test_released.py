"""Whatever a release has stored opens, whole. The databases here are never changed."""

import gzip
import json
import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
from django.core.management import call_command

import game
from tests.slow.e2e.old_postgres import FIRST_ON_POSTGRES, move_to_postgres
from tests.support.live import PASSWORD, Client, Server

OVER = "While you were away|The fight is over|You are beaten"


@contextmanager
def opened(folder, number):
    server = Server(folder)
    server.data.mkdir()
    dump = Path(__file__).parent / "released" / f"format-{number}.sql.gz"
    with closing(sqlite3.connect(server.data / "game.sqlite3")) as database:
        database.executescript(gzip.decompress(dump.read_bytes()).decode())
        # However long ago they were, an upgrade keeps them.
        database.executescript("UPDATE records_fightrecord SET began = '2001-01-01 00:00:00'")
        if number > 1:
            database.executescript("UPDATE records_fightrecord SET kept_since = strftime('%s')")
    if server.database_url:
        move_to_postgres(server)
    server.must("start", "--port", server.port)
    try:
        yield server
    finally:
        server.must("stop")


def fight_on(client):
    """Blow by blow, which is quicker than `auto`, since no round waits for the clock."""
    told = client.until(f"{OVER}|still in a fight")
    while not re.search(OVER, told):
        told = client.ask("attack", rf"{OVER}|Round \d+.*?> ")


@pytest.fixture
def format_1(tmp_path):
    """Three fights are over. Ada is one round into a fourth, and Bob plays as Jean-Luc."""
    with opened(tmp_path, 1) as server:
        yield server


@pytest.fixture
def format_2(tmp_path):
    """Ada has shopped, set her policies and won a fight. Bob's snatcher has just bolted."""
    with opened(tmp_path, 2) as server:
        yield server


@pytest.fixture
def format_3(tmp_path):
    """Ada has Ines, Keys and a third in draft. Bob is one round into the alley."""
    with opened(tmp_path, 3) as server:
        yield server


@pytest.fixture
def format_4(tmp_path):
    """Ada has an arrest, a case and a crew. Bob has built, and the owner has tuned and banned.

    Gus, Hal and Ida are each one round into a bout in a ring, and Ida has won one before it.
    """
    with opened(tmp_path, 4) as server:
        yield server


def test_format_1_opens(format_1):
    (kept,) = format_1.data.glob("backups/before-migration-*.zip")
    migrations = json.loads(ZipFile(kept).read("manifest.json"))["migrations"]
    assert migrations[-1] == (FIRST_ON_POSTGRES if format_1.database_url else "0001_initial")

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
    bob.ask("look me", "one ear like a walnut")
    bob.ask("rebuild", "Jean-Luc's one rebuild")
    bob.ask("suggest", "`done` finishes")
    bob.ask("done", "You are Jean-Luc, a new person")

    ada = Client(format_1.port)
    ada.send(f"connect Ada {PASSWORD}")
    fight_on(ada)
    assert re.findall(r"(\d) \d+ days ago", ada.ask("fights", "kept for")) == ["4", "3", "2"]
    assert "Ada: spin kick thug 2" in format_1.must("export-fight", 4)
    assert "Jean-Luc: chokes enforcer" in format_1.must("export-fight", 2)
    assert format_1.errors() == []


def test_format_2_opens(format_2):
    ada = Client(format_2.port)
    ada.ask(f"connect Ada {PASSWORD}", "Welcome back, Ada.*The Underpass")
    assert "Armour leather Pockets a first aid kit (5 left)" in ada.ask("inventory", r"Money \$30")
    ada.ask("wimpy", "down to 10%")
    ada.ask("luck", "soften every blow")
    ada.ask("tactics", "your tactics are gentle")
    saved = game.replay(format_2.download(ada, 1))
    assert saved.failures == []
    assert [one for one in saved.events if one["event"] != "fighter"] == format_2.events(1)

    bob = Client(format_2.port)
    bob.send(f"connect Bob {PASSWORD}")
    fight_on(bob)
    sheet = bob.ask("sheet", "bare stat")
    for kept in ("rapid toss", "danger sense, low pain threshold", "Shuriken Capable 14"):
        assert kept in sheet
    assert game.replay(format_2.download(bob, 2)).failures == []
    assert format_2.errors() == []


def test_format_3_opens(format_3):
    ada = Client(format_3.port)
    assert "Law Capable" in ada.ask(f"connect Ada {PASSWORD}", "`name` Third.*14 skill points")
    ada.ask("stats", "rolled 18, for 24")
    ada.ask("play ines", "Canal Street")
    sheet = ada.ask("sheet", "bare stat")
    for kept in (
        *("hacker, aged 44, she", "hard block", "fear (weapons), mild allergy (cats)"),
        "Born to Spanish Sold swimming Experience 1 XP to spend Lessons Dodge",
        *("Language (English) Capable 11", "Knowledge (Old Radios) Familiar 3"),
    ):
        assert kept in sheet
    ada.ask("background", "Came north {twice}")
    ada.ask("inventory", r"a rope Money \$90")
    ada.ask("play keys", "The Dojo")
    ada.ask("rebuild", "You have an unfinished Angel")

    bob = Client(format_3.port)
    bob.send(f"connect Bob {PASSWORD}")
    fight_on(bob)
    assert game.replay(format_3.download(bob, 1)).failures == []
    assert format_3.errors() == []


def test_format_4_opens(format_4):
    ada, bob, owner, dan = (Client(format_4.port) for _ in range(4))
    ada.ask(f"connect Ada {PASSWORD}", "Welcome back, Ada")
    ada.ask("career", "Arrests 1, 1 clean By gang Magpies 1 Rescues 1")
    ada.ask("journal", "The Taking of Mrs Pegler")
    ada.ask("crew", "Night Shift.*Bob")
    ada.ask("hq", "The Loft")
    ada.ask("alias", "sk spin kick")
    ada.ask("ignore", "Cyd")
    ada.ask("ladder", "1016.*984")
    ada.ask("channel history newbie", "Hello, city")
    ada.ask("help elbow smash", "Short, sharp and unsettling")
    ada.ask("news", "The docks are open")
    for fight in (1, 2):
        assert game.replay(format_4.download(ada, fight)).failures == []
    with urlopen(f"{format_4.page}/replays/0ccca058ced229fd6c287aae/") as shared:
        assert b"Lantern Bridge" in shared.read()

    bob.ask(f"connect Bob {PASSWORD}", "Welcome back, Bob")
    bob.ask("mail 1", "Meet me at the diner")
    bob.ask("style", "Yours is brief")
    bob.ask("where counting house", "For The Counting House")
    bob.send("area edit pier nine", "goto office")
    bob.ask("look", "Not yet seen by players.*stolen violin")
    bob.ask("redo", "telephone")
    bob.send("undo")
    bob.ask("undo", "Undid: Described The Counting House")

    dan.ask(f"connect Dan {PASSWORD}", "Cheating")
    owner.ask(f"connect owner {PASSWORD}", "Welcome back")
    owner.ask("rules show spin-kick.skill", "Live -2")
    owner.ask("rules history", "Elbows are in")
    owner.ask("rules diff", "luck.cap.*40")
    owner.ask("mute", "Cyd")
    owner.ask("reports", "The lamp flickers")
    owner.ask("audit", "Published the area pier-nine")

    for name, fight in (("Gus", 3), ("Hal", 4), ("Ida", 6)):
        angel = Client(format_4.port)
        angel.send(f"connect {name} {PASSWORD}", "yield", "rings")
        beaten = angel.until("takes you to the first")
        assert ("Mystic Earth novice" in beaten) == (name == "Ida")
        angel.ask("ladder", rf"{name} \d+ \d \d \d")
        saved = game.replay(format_4.download(angel, fight))
        assert [one for one in saved.events if one["event"] != "fighter"] == format_4.events(fight)
    assert format_4.errors() == []


@pytest.mark.smoke
def test_the_tables_have_not_changed_without_a_migration(db, settings):
    settings.MIGRATION_MODULES = {}
    call_command("makemigrations", "records", "--check", "--dry-run")
