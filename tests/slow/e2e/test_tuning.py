"""Tuning the rules on a real server."""

import re

import pytest

from server.cli.make_docs import DOCS
from tests.support.live import Client

PROMPT = r"Luck \d+[^>]*? > "
REFUSAL = b"\x1b[33m"
DUEL = """
fighters:
- {name: Mei, side: a, style: hard, skills: {martial arts: 8}, stats: &stats
    {strength: 5, coordination: 7, health: 5, intellect: 5}}
- {name: thug, side: b, stats: *stats}
rounds:
- orders: {Mei: elbow smash}
"""


@pytest.fixture
def ann(spare, server):
    spare.must("start", "--port", spare.port)
    ann, owner = spare.angel("Ann"), Client(spare.port)
    owner.ask(f"connect owner {server.owner_password}")
    owner.ask("role Ann admin", "Ann is now an admin")
    ann.until("You are now an admin.*?> ")
    yield ann
    assert spare.errors() == []


def spin_kick_is(player):
    """Its modifier, as `why` explains a real one. They may be floored or held, and try again."""
    while True:
        if "lesson is over" in player.ask("spin kick"):
            player.ask("spar", "Practice Mat.*?> ")
        elif found := re.search(r"Your spin kick.*?spin kick (-\d+)", player.ask("why")):
            return int(found[1])


def spar_again(player):
    player.ask("yield", "lesson is over.*?> ")
    player.ask("spar", "Practice Mat.*?> ")


def test_spin_kick_changes_for_the_next_fight_and_is_as_it_was_after_a_revert_and_a_restart(
    spare, ann
):
    ada = spare.angel("Ada")
    ada.ask("spar", "Practice Mat.*?> ")
    ann.ask("rules set techniques.spin-kick.skill -2", "from -1 to -2.*?> ")
    ann.ask("rules preview", r"Fighting out 1 change.*Live Draft Change Wins \d+%.*?95% intervals")
    ann.ask("rules apply It won too often.", "Version 2 is live")
    ada.until("The rules have changed.*?> ")
    assert spin_kick_is(ada) == -1
    assert "Martial Arts -2" in ada.ask("help spin kick")
    spar_again(ada)
    assert spin_kick_is(ada) == -2
    ada.ask("yield", "lesson is over.*?> ")
    assert "Ann: It won too often." in ada.ask("news")

    ann.ask("rules revert 1", "Version 3 is live")
    assert "already running" in spare.command("password", "ada").stderr
    spare.must("stop")
    password = spare.must("password", "ada").split()[-1]
    spare.must("start", "--port", spare.port)
    ada = Client(spare.port)
    ada.ask(f"connect Ada {password}", "Exits: .*?> ")
    assert "Martial Arts -1" in ada.ask("help spin kick")
    ada.ask("spar", "Practice Mat.*?> ")
    assert spin_kick_is(ada) == -1


def test_an_admin_writes_a_technique_and_a_player_lands_it_as_the_guide_shows(spare, ann):
    ada = spare.angel("Ada")
    ann.until("Ada arrives.*?> ")
    blocks = re.findall("```\n(> .*?)```", (DOCS / "admins/admin.md").read_text(), re.DOTALL)
    steps = [step.partition("\n") for step in "".join(blocks).removeprefix("> ").split("\n> ")]
    assert len(steps) > 15
    for command, _, shown in steps:
        # A preview takes seconds and its figures vary, so the other test has it.
        if command != "rules preview":
            assert " ".join(shown.split()) in ann.ask(command, PROMPT), command
    assert REFUSAL not in ann.received

    ada.until("The rules have changed")
    ada.ask("learn elbow smash", "You have learnt Elbow Smash.*?> ")
    ada.ask("spar", "Practice Mat.*?> ")
    while not re.search(
        r"You swing an elbow at Wen, and .*? \(\d+ damage\)", told := ada.ask("elbow")
    ):
        if "lesson is over" in told:
            ada.ask("spar", "Practice Mat.*?> ")

    ann.ask("rules export ours", "Wrote rules/ours.yaml")
    fight = spare.folder / "fight.yaml"
    fight.write_text(DUEL)
    rules = ("--rules", spare.data / "rules" / "ours.yaml")
    assert "elbow" in spare.must("replay", fight, *rules)
    assert "elbow-smash" in spare.must("simulate", fight, "--fights", 5, "--json", *rules)
    assert spare.command("replay", fight).returncode == 2
