"""A backup of a game in play, and a database that goes away under one."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

import game
from tests.support.live import PASSWORD, Client, Server, eventually, one_line

KEPT = [
    "SELECT id, username, password FROM accounts_accountdb ORDER BY id",
    "SELECT fighter_id, sheet, profile FROM records_sheetrecord ORDER BY fighter_id",
    "SELECT * FROM records_arearecord ORDER BY id",
    "SELECT * FROM records_rulebookversion ORDER BY id",
    "SELECT * FROM records_ruleedition ORDER BY number",
]


@pytest.fixture
def elsewhere(tmp_path):
    """No data folder, and an empty database."""
    (tmp_path / "elsewhere").mkdir()
    elsewhere = Server(tmp_path / "elsewhere")
    yield elsewhere
    elsewhere.command("stop")


def test_a_backup_taken_during_a_fight_holds_the_same_characters_areas_and_rules(
    server, elsewhere, tmp_path
):
    owner, uma = Client(server.port), server.angel("Uma", 4)
    owner.send(f"connect owner {server.owner_password}", "build blank Vault", "dig east Annex")
    owner.ask("area export", "Wrote areas/vault.yaml")
    owner.ask("area leave", "No Angel > ")
    owner.send("rules set money.death-luck 7")
    owner.ask("rules apply Dearer.", "is live")
    uma.send("spar")
    uma.ask("defend", "Round 1")
    file = tmp_path / "during.zip"
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(server.must, "backup", file)
        # No faster than the limit on lines a second.
        while wait([backup], timeout=0.03).not_done:
            if "lesson is over" in uma.ask("defend", r"Round \d+.*?> "):
                uma.ask("spar")
    assert str(file) in backup.result()
    assert "already running" in one_line(server.command("restore", file))
    eventually(lambda: "the last was made" in server.must("status"))

    assert "kept" not in elsewhere.must("restore", file)
    for query in KEPT:
        assert elsewhere.query(query) == server.query(query) != []
    for name in ("secret", "areas/vault.yaml"):
        assert (elsewhere.data / name).read_bytes() == (server.data / name).read_bytes()
    # Its steps lead to its state only if both were copied at one instant.
    (tmp_path / "fight.yaml").write_text(elsewhere.must("export-fight"))
    assert game.replay(tmp_path / "fight.yaml").failures == []
    uma.ask("yield", "The lesson is over")

    assert "password" not in elsewhere.must("start", "--port", elsewhere.port)
    Client(elsewhere.port).ask(f"connect Uma {PASSWORD}", "Welcome back, Uma")
    owner = Client(elsewhere.port)
    owner.send(f"connect owner {server.owner_password}", "area edit vault", "map")
    owner.until("Annex")
    owner.ask("rules money.death-luck", "Live 7 Default 5")
    elsewhere.angel("Val")
    assert elsewhere.errors() == []


def test_a_shell_that_names_the_wrong_kind_of_database_backs_up_nothing(server, tmp_path):
    wrong = Server(server.folder, on_postgres=False)
    if not server.database_url:
        wrong.variables["DATABASE_URL"] = f"postgresql:///angels?host={tmp_path}"
    assert "that the game has" in one_line(wrong.command("backup", tmp_path / "kept.zip"))
